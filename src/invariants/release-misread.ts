import { hasLostZero } from '../builds/released.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import type { Invariant } from './invariant.ts';

/** What was typed, where Ansible read another number. Through a template or JSON, only the lost zero tells. */
function typedInstead(host: Host, variable: string, read: string): string | undefined {
  const { typed, value } = host.definition(variable) ?? {};
  if (typed !== undefined) return typed === read ? undefined : typed;
  const isLiteral = typeof value === 'string' && !value.includes('{');
  return !isLiteral && hasLostZero(read) ? `${read}0` : undefined;
}

export const releaseMisread: Invariant = {
  id: 'release-misread',
  severity: 'error',
  claim: 'The release is the number that was typed: 3.10 is not 3.1.',
  evenIfRefused: true,
  check: ({ groups: { firstMaster: host }, setup, does }, _cluster, report) => {
    if (!host?.facts) return;
    const isOverwritten = setup.playbook === 'upgrade' && !does.upgradeStartsWithInit;
    for (const variable of isOverwritten ? ['openshift_version'] : ['openshift_release', 'openshift_version']) {
      const read = printed(host.given(variable)).replace(/^v/, '');
      const typed = read && typedInstead(host, variable, read);
      if (!typed) continue;
      report(host, {
        cause: 'read-as-float',
        message: `${variable}=${typed} is read as ${read}`,
        evidence: {
          'image tag': printed(host.get('openshift_image_tag')),
          packages: printed(host.get('openshift_pkg_version')),
        },
        why: 'Without quotes Ansible takes it for a floating-point number, and drops the zero.',
        remedy: `Write it as "${typed}", in quotes; on an INI host line, as "'${typed}'".`,
        variable,
      });
    }
  },
};
