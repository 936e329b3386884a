/** The firewall tasks, which several roles repeat. */
import { isDict, isTruthy } from '../../ansible/python/value.ts';
import { allOf, not, on } from './conditions.ts';
import { eachTurn } from './loops.ts';
import type { Row } from './rows.ts';
import type { Shape } from './shapes.ts';

const IS_ENABLED = on('os_firewall_enabled', true);
const PREFERS_FIREWALLD = on('os_firewall_use_firewalld');

export const USES_FIREWALLD = allOf(IS_ENABLED, PREFERS_FIREWALLD);

function rules(isComplete: (service: unknown, port: unknown) => boolean): Shape {
  return eachTurn({
    wants: "a dictionary such as {'service': 'web', 'port': '8080/tcp'}",
    fits: (rule) =>
      isDict(rule) && ((rule.cond !== undefined && !isTruthy(rule.cond)) || isComplete(rule.service, rule.port)),
  });
}

const FOR_IPTABLES = rules((service, port) => service !== undefined && typeof port === 'string' && port.includes('/'));
const FOR_FIREWALLD = rules((_, port) => port !== undefined);

/** `variable` lists the ports to open. */
export function openPorts(variable: string, file = 'tasks/firewall.yml'): Row {
  return {
    file,
    reason: 'host-settings',
    when: ({ run }) => run.mentioned.has(variable),
    rows: [
      {
        task: 'Add iptables allow rules',
        when: allOf(IS_ENABLED, not(PREFERS_FIREWALLD)),
        variable,
        shape: FOR_IPTABLES,
      },
      { task: 'Add firewalld allow rules', when: USES_FIREWALLD, variable, shape: FOR_FIREWALLD },
    ],
  };
}
