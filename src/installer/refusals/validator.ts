import type { Value } from '../../ansible/python/value.ts';
import type { Problem } from '../../contract/refusal.ts';
import type { Host } from '../runtime/host.ts';

/** A check that changes nothing, so the run can go on and list every refusal. */
export type Validator = (host: Host) => Problem | readonly Problem[] | false | undefined;

export function validate(host: Host, validator: Validator): void {
  const found = validator(host);
  if (found) for (const problem of 'reason' in found ? [found] : found) host.run.refuse(host, problem);
}

/** One task for each validator: it runs on every host before the next begins. */
export function validateInTurn(hosts: readonly Host[], validators: readonly Validator[]): void {
  for (const validator of validators) for (const host of hosts) validate(host, validator);
}

const YES: readonly Value[] = [true, 1, ...'1 True true TRUE Yes yes YES Y y On on ON'.split(' ')];

/** The sanity checks have a list of their own, not quite that of Ansible's `bool`. */
export function isYes(value: Value | undefined): boolean {
  return value !== undefined && YES.includes(value);
}
