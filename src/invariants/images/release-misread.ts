import { asText } from '../../ansible/python/text.ts';
import { hasLostZero } from '../../builds/released.ts';
import type { HostResult } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

/** What was typed, where Ansible read another number. Through a template or JSON, only the lost zero tells. */
function typedInstead(host: HostResult, variable: string, read: string): string | undefined {
  const { typed, source } = host.setting(variable) ?? {};
  if (typed !== undefined) return typed === read ? undefined : typed;
  const isLiteral = typeof source === 'string' && !source.includes('{');
  return !isLiteral && hasLostZero(read) ? `${read}0` : undefined;
}

export const releaseMisread = {
  id: 'release-misread',
  severity: 'error',
  stopsAt: 'health-checks',
  claim: 'The release is the number that was typed: 3.10 is not 3.1.',
  symptom: 'The cluster gets packages and images of another release.',
  evenIfRefused: true,
  check: ({ groups: { firstMaster: host } }, _cluster, report) => {
    if (!host?.facts) return;
    for (const variable of host.account?.forcedRelease
      ? ['openshift_version']
      : ['openshift_release', 'openshift_version']) {
      const read = settingText(host, variable).replace(/^v/, '');
      const typed = read && typedInstead(host, variable, read);
      if (!typed) continue;
      report(host, {
        cause: 'read-as-float',
        message: `${variable}=${typed} is read as ${read}`,
        evidence: {
          'image tag': asText(host.vars.openshift_image_tag),
          packages: asText(host.vars.openshift_pkg_version),
        },
        why: 'Without quotes Ansible takes it for a floating-point number, and drops the zero.',
        remedy: `Write it as "${typed}", in quotes; on an INI host line, as "'${typed}'".`,
        variable,
      });
    }
  },
} as const satisfies Invariant;
