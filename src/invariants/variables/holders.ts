import type { HostResult, Result } from '../../contract/result.ts';
import { memoLast } from '../../support/memo.ts';

const holdersIn = memoLast(({ given, hosts }: Result) => given.review.firstHolders(hosts));

/** The first host of the run that has a variable. What only other hosts have is no business of the installer's. */
export function holderOf(result: Result, variable: string): HostResult | undefined {
  return result.hosts[holdersIn(result).get(variable) ?? -1];
}
