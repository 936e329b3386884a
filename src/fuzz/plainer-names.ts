/** Gives a case's hosts plain names and addresses, wherever in the case they stand. */

import escapeRegExp from 'lodash/escapeRegExp.js';
import { shortName } from '../support/network.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';

const DOMAIN = 'example.com';

/** Only whole labels and whole addresses are replaced. */
function renamed(drawn: DrawnCase, from: string, to: string): DrawnCase {
  const whole = new RegExp(`(?<![\\w-])${escapeRegExp(from)}(?![a-z\\d-])`, 'gi');
  const inCaseOf = (found: string): string => (found === from ? to : to.toUpperCase());
  return JSON.parse(JSON.stringify(drawn).replace(whole, inCaseOf));
}

/** Each is a step towards `master.example.com` at 10.0.0.5, and takes no name that the case already has. */
export function* plainerNames(drawn: DrawnCase): Generator<DrawnCase> {
  const { groups, machines = {}, machine, steps = [] } = drawn;
  if (drawn.inventory !== undefined) return;
  const text = JSON.stringify(drawn);
  const added = steps.flatMap((step) => Object.entries(step.machines ?? {})).filter(([host]) => !(host in machines));
  const specs = machine ? [['master', machine] as const] : [...Object.entries(machines), ...added];
  for (const [position, [host, { hostname, fqdn, ip }]] of specs.entries()) {
    const role = machine || groups?.masters?.includes(host) ? 'master' : 'node';
    const free = [role, `${role}${position + 1}`].find((label) => !new RegExp(`"${label}\\.`, 'i').test(text));
    for (const name of new Set([host, (fqdn ?? hostname ?? host).toLowerCase()])) {
      if (name === ip) continue;
      const [label, domain] = [shortName(name), name.slice(name.indexOf('.') + 1)];
      if (domain.endsWith(`.${DOMAIN}`)) yield renamed(drawn, domain, DOMAIN);
      if (free && !/^[a-z]+\d*$/.test(label)) yield renamed(drawn, label, free);
    }
    const address = `10.0.0.${5 + position}`;
    if (ip && !/^10\.0\.0\.\d$/.test(ip) && !text.includes(address)) yield renamed(drawn, ip, address);
  }
}
