import { asText } from '../../ansible/python/text.ts';
import { hasLostZero } from '../../builds/released.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';
import { runsCheck } from './stops.ts';

/** What was typed, where Ansible read another number. Through a template or JSON, only the lost zero tells. */
function typedInstead(host: HostResult, variable: string, read: string): string | undefined {
  const { typed, source } = host.setting(variable) ?? {};
  if (typed !== undefined) return typed === read ? undefined : typed;
  const isLiteral = typeof source === 'string' && !source.includes('{');
  return !isLiteral && hasLostZero(read) ? `${read}0` : undefined;
}

/** yum's `3.1*` matches 3.10, so without the health checks nothing fails until an image is needed. */
function stopOf(result: Result, host: HostResult): Checkpoint | false {
  if (runsCheck(result, host, 'package_version') || runsCheck(result, host, 'docker_image_availability'))
    return 'health-checks';
  return host.written.images?.controlPlane !== undefined && 'control-plane';
}

export const releaseMisread = {
  id: 'release-misread',
  severity: 'error',
  claim: 'The release is the number that was typed: 3.10 is not 3.1.',
  symptom: 'The cluster gets packages and images of another release.',
  evenIfRefused: true,
  check: (result, _cluster, report) => {
    const host = result.groups.firstMaster;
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
        stopsAt: stopOf(result, host),
      });
    }
  },
} as const satisfies Invariant;
