import { asText } from '../../ansible/python/text.ts';
import { equal, isDict, type Value } from '../../ansible/python/value.ts';
import { DEFAULT_DNS_DOMAIN } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, isOn } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

const GENERATED = ['no_proxy_master_ips', 'no_proxy_internal_hostnames'];

/** With proxy settings, but no generation, the lists of an earlier run stay in `no_proxy`. */
function usesOldLists(host: HostResult): boolean {
  const { http_proxy, https_proxy, no_proxy } = host.localFacts?.common ?? {};
  const hasProxy = firstSet(host, 'openshift_http_proxy', 'openshift_https_proxy') !== undefined;
  return (
    (http_proxy ?? https_proxy ?? no_proxy) !== undefined &&
    !(hasProxy && isOn(host, 'openshift_generate_no_proxy_hosts', true))
  );
}

/** The variables that could have set a stored fact; undefined for one that a user never sets, or that has a default. */
function variablesOf(
  { given, groups }: Result,
  host: HostResult,
  role: string,
  key: string,
): readonly string[] | undefined {
  if (role === 'common' && key === 'ip') return ['openshift_ip'];
  if (role === 'common' && key === 'dns_domain') return [];
  if (role === 'common' && GENERATED.includes(key)) return usesOldLists(host) ? [] : undefined;
  // Only masters act on their `master` section.
  if (role === 'master' && !groups.masters.includes(host)) return undefined;
  const feeder = given.feeders.get(`${role}.${key}`);
  return !feeder || feeder.hasDefault ? undefined : feeder.variables.concat(feeder.file ?? []);
}

/** The parts of a stored value that are still there though the inventory does not set them. */
function leftovers(result: Result, host: HostResult, role: string, key: string, before: Value): string[] {
  const after = host.localFacts?.[role]?.[key];
  const variables = after === undefined ? undefined : variablesOf(result, host, role, key);
  if (!variables) return [];
  const setting = variables.map((name) => host.setting(name)).find((found) => found !== undefined);
  const given = setting?.value;
  if (isDict(given) && isDict(before) && isDict(after)) {
    return Object.keys(before)
      .filter((part) => part in after && !(part in given))
      .map((part) => `${role}.${key}.${part}`);
  }
  const isHarmless = (before === host.machine.ip || before === DEFAULT_DNS_DOMAIN) && !key.startsWith('no_proxy');
  // Without an account, a task may have set it.
  const isSet =
    setting !== undefined ||
    (key === 'portal_net' && (!host.account || 'openshift_portal_net' in host.account.replaced));
  return isSet || isHarmless || !equal(before, after) ? [] : [`${role}.${key}=${asText(before)}`];
}

export const staleFact = {
  id: 'stale-fact',
  severity: 'warning',
  claim: 'No stored fact stays in force once the inventory has stopped setting it.',
  symptom: 'The cluster keeps a value that the inventory no longer gives.',
  check: (result, _cluster, report) => {
    for (const host of result.hosts) {
      if (!host.machine.localFacts) continue;
      for (const [role, section] of Object.entries(host.machine.localFacts)) {
        for (const fact of Object.entries(section).flatMap(([key, value]) =>
          leftovers(result, host, role, key, value),
        )) {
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
} as const satisfies Invariant;
