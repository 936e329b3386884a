import { equal, isDict, type Value } from '../ansible/python/value.ts';
import { DEFAULT_DNS_DOMAIN } from '../installer/facts/common.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import { generatesNoProxyHosts } from '../installer/steps/cluster-facts.ts';
import { bindingOf } from '../installer/tasks/bindings.ts';
import { ROLE_DEFAULTS } from '../installer/tasks/role-defaults.ts';
import type { Invariant } from './invariant.ts';

/** The variables that could have set a stored fact; undefined for one that a user never sets. */
function variablesOf(host: Host, role: string, key: string): readonly string[] | undefined {
  if (role === 'common' && key === 'ip') return ['openshift_ip'];
  if (role === 'common' && key === 'dns_domain') return [];
  if (role === 'common' && ['no_proxy_master_ips', 'no_proxy_internal_hostnames'].includes(key)) {
    return host.facts?.noProxyParts && !generatesNoProxyHosts(host) ? [] : undefined;
  }
  // Only masters act on their `master` section.
  if (role === 'master' && !host.run.groups.masters.includes(host)) return undefined;
  const binding = bindingOf(`${role}.${key}`, host.does);
  return binding?.key === key ? binding.variables : undefined;
}

/** The parts of a stored value that are still there though the inventory does not set them. */
function leftovers(host: Host, role: string, key: string, before: Value): string[] {
  const after = host.stored?.[role]?.[key];
  const variables = after === undefined ? undefined : variablesOf(host, role, key);
  if (!variables || variables.some((name) => ROLE_DEFAULTS.has(name))) return [];
  const given = variables.map((name) => host.get(name)).find((value) => value !== undefined);
  if (isDict(given) && isDict(before) && isDict(after)) {
    return Object.keys(before)
      .filter((part) => part in after && !(part in given))
      .map((part) => `${role}.${key}.${part}`);
  }
  const isHarmless = before === host.machine.ip || before === DEFAULT_DNS_DOMAIN;
  const isSet = given !== undefined || (key === 'portal_net' && host.assigned('openshift_portal_net') !== undefined);
  return isSet || (isHarmless && !key.startsWith('no_proxy')) || !equal(before, after)
    ? []
    : [`${role}.${key}=${printed(before)}`];
}

export const staleFact: Invariant = {
  id: 'stale-fact',
  severity: 'warning',
  claim: 'No stored fact stays in force once the inventory has stopped setting it.',
  check: (run, _cluster, report) => {
    for (const host of run.groups.all) {
      if (!host.machine.localFacts) continue;
      for (const [role, section] of Object.entries(host.machine.localFacts)) {
        for (const fact of Object.entries(section).flatMap(([key, value]) => leftovers(host, role, key, value))) {
          report(host, {
            cause: 'never-erased',
            message: `an earlier run stored ${fact}; the inventory does not set it, but it is still in force`,
            why: 'A stored fact goes only when a call passes a blank for it, and no call of this run does.',
            remedy: 'Remove it from /etc/ansible/facts.d/openshift.fact.',
          });
        }
      }
    }
  },
};
