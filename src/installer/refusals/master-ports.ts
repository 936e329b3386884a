import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { allOf, not, on } from './conditions.ts';
import type { Row } from './rows.ts';
import { LIST, type Shape } from './shapes.ts';

const REMEDY = 'Write it as [{"service": NAME, "port": "NUMBER/tcp"}].';
const isEnabled = on('os_firewall_enabled', true);
const usesFirewalld = on('os_firewall_use_firewalld');

/** A rule whose `cond` is off is skipped. */
function rulesWith(wants: string, fits: (rule: Readonly<Record<string, Value>>) => boolean): Shape {
  const passes = (rule: Value): boolean => isDict(rule) && (('cond' in rule && !isTruthy(rule.cond)) || fits(rule));
  return {
    wants: `a list of rules, each with ${wants}`,
    fits: (rules) => !Array.isArray(rules) || rules.flat().every(passes),
  };
}

const FOR_IPTABLES = rulesWith(
  'a service, and a port with its protocol',
  ({ service, port }) => service !== undefined && typeof port === 'string' && port.includes('/'),
);
const FOR_FIREWALLD = rulesWith('a port', ({ port }) => port !== undefined);

/** The ports that a variable adds to a role's own. The lists are joined even if the firewall is off. */
export function firewallRows(variable: string): Row[] {
  const need = { file: 'tasks/firewall.yml', task: 'Add iptables allow rules', variable, remedy: REMEDY };
  return [
    { ...need, shape: LIST },
    { ...need, when: allOf(isEnabled, not(usesFirewalld)), shape: FOR_IPTABLES },
    { ...need, task: 'Add firewalld allow rules', when: allOf(isEnabled, usesFirewalld), shape: FOR_FIREWALLD },
  ];
}
