/** The Ansible whose rules templates follow. Evaluation is synchronous, so one variable serves. */
import { type AnsibleRule, type AnsibleVersion, follows, OLDEST_ANSIBLE } from '../versions.ts';
import type { Builtin } from './signature.ts';

let current = OLDEST_ANSIBLE;

export function inDialect<T>(version: AnsibleVersion, evaluate: () => T): T {
  const outer = current;
  current = version;
  try {
    return evaluate();
  } finally {
    current = outer;
  }
}

export function dialect(): AnsibleVersion {
  return current;
}

export function inForce(rule: AnsibleRule): boolean {
  return follows(current, rule);
}

/** A filter that changed with a rule. */
export function since(rule: AnsibleRule, newer: Builtin, older: Builtin): Builtin {
  return (...call) => (inForce(rule) ? newer : older)(...call);
}
