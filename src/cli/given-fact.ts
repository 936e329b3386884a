import { normalisePath } from '../contract/paths.ts';
import { requireKnownPath } from '../simulation/look-up.ts';
import type { Arguments } from './options.ts';

export function givenFact(args: Arguments): string | undefined {
  const [fact] = args.all('fact').slice(-1).map(normalisePath);
  if (fact !== undefined) requireKnownPath(fact);
  return fact;
}
