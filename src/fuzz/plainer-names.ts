/** Gives a case's hosts plain names and addresses, wherever in the case they stand. */

import escapeRegExp from 'lodash/escapeRegExp.js';
import mapKeys from 'lodash/mapKeys.js';
import mapValues from 'lodash/mapValues.js';
import { shortName } from '../support/network.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';

const DOMAIN = 'example.com';
const SUBDOMAINS = /(?<=[\w-]\.)(?:[a-z\d-]+\.)+example\.com/g;

/** As in the names that EC2 gives. */
const dashed = (address: string): string => `ip-${address.replaceAll('.', '-')}`;

/** Only whole labels and whole addresses are replaced. */
function renamed(drawn: DrawnCase, from: string, to: string): DrawnCase {
  const whole = new RegExp(`(?<![\\w-])${escapeRegExp(from)}(?![a-z\\d-])`, 'gi');
  const inCaseOf = (found: string): string => (found === from ? to : to.toUpperCase());
  return JSON.parse(JSON.stringify(drawn).replace(whole, inCaseOf));
}

/** Changes what the inventory calls a host, and nothing else. */
function listedAs(drawn: DrawnCase, from: string, to: string): DrawnCase {
  const { groups, machines, hostVars } = drawn;
  const named = (host: string): string => (host === from ? to : host);
  return {
    ...drawn,
    ...(groups && { groups: mapValues(groups, (hosts) => hosts.map(named)) }),
    machines: mapKeys(machines, (_, host) => named(host)),
    ...(hostVars && { hostVars: mapKeys(hostVars, (_, host) => named(host)) }),
  };
}

function* renamings(drawn: DrawnCase): Generator<DrawnCase> {
  const { groups, machines = {}, machine, steps = [] } = drawn;
  if (drawn.inventory !== undefined) return;
  const text = JSON.stringify(drawn);
  const added = steps.flatMap((step) => Object.entries(step.machines ?? {})).filter(([host]) => !(host in machines));
  const specs = machine ? [['master', machine] as const] : [...Object.entries(machines), ...added];
  for (const domain of new Set(text.match(SUBDOMAINS))) yield renamed(drawn, domain, DOMAIN);
  for (const [position, [host, { hostname, fqdn, ip }]] of specs.entries()) {
    const role = machine || groups?.masters?.includes(host) ? 'master' : 'node';
    const free = [role, `${role}${position + 1}`].find((label) => !new RegExp(`"${label}\\.`, 'i').test(text));
    for (const name of new Set([host, (fqdn ?? hostname ?? host).toLowerCase()])) {
      if (name === ip || (ip && name.startsWith(dashed(ip)))) continue;
      const label = shortName(name);
      const isPlain = /^[a-z]+\d*$/.test(label) && !(free === role && label.startsWith(role));
      if (free && !isPlain) yield renamed(drawn, label, free);
    }
    const listed = `${shortName(fqdn ?? hostname ?? role).toLowerCase()}.${DOMAIN}`;
    if (!machine && !drawn.steps && !host.endsWith(DOMAIN) && !(listed in machines))
      yield listedAs(drawn, host, listed);
    const address = `10.0.0.${5 + position}`;
    if (ip && ip !== address && (specs.length === 1 || !/^10\.0\.0\.\d$/.test(ip)) && !text.includes(address))
      yield renamed(renamed(drawn, ip, address), dashed(ip), dashed(address));
  }
}

/** Each is a step towards `master.example.com` at 10.0.0.5, and takes no host's name that the case already has. */
export function* plainerNames(drawn: DrawnCase): Generator<DrawnCase> {
  const text = JSON.stringify(drawn).toLowerCase();
  for (const plainer of renamings(drawn)) if (JSON.stringify(plainer).toLowerCase() !== text) yield plainer;
}
