import { around, splitLines } from '../../ansible/python/strings.ts';
import { asText } from '../../ansible/python/text.ts';
import { isDict } from '../../ansible/python/value.ts';
import type { Given, HostResult } from '../../contract/result.ts';
import { firstSet, isInPlay, isOn, mayMention, settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

const [USERS, FILE] = ['openshift_master_htpasswd_users', 'openshift_master_htpasswd_file'];
/** How the hashes start that OpenShift can check: Apache's MD5, bcrypt and SHA-1. */
const CHECKABLE = ['$apr1$', '$2y$', '$2a$', '{SHA}'];
const OTHER_HASH = /^\$\w{1,6}\$/;

function entriesOf(master: HostResult, variable: string, { review }: Given): string[] {
  const value = master.setting(variable)?.value;
  if (variable === USERS) return isDict(value) ? Object.values(value).map(asText) : [];
  const path = settingText(master, FILE);
  return splitLines((path && review.fileText(path)) || '').flatMap((line) => around(line, ':')[1] ?? []);
}

export const unhashedPassword = {
  id: 'unhashed-password',
  severity: 'warning',
  evenIfRefused: true,
  claim: 'Each entry that the installer writes to the htpasswd file is a hash that OpenShift can check.',
  symptom: 'The cluster comes up, but those users cannot log in.',
  check: (result, _cluster, report) => {
    const { extent, given, groups } = result;
    const sources = [USERS, FILE].filter((variable) => isInPlay(result, variable));
    if (extent !== 'whole' || sources.length === 0) return;
    for (const master of groups.masters) {
      const variable = firstSet(master, ...sources);
      const isWritten =
        isOn(master, 'openshift_master_manage_htpasswd', true) &&
        mayMention(master, 'openshift_master_identity_providers', 'HTPasswd');
      if (!variable || !isWritten) continue;
      const unusable = entriesOf(master, variable, given).filter(
        (entry) => !CHECKABLE.some((start) => entry.trim().startsWith(start)),
      );
      if (unusable.length === 0) continue;
      const isPlain = !unusable.every((entry) => OTHER_HASH.test(entry));
      const count = unusable.length === 1 ? 'one user' : `${unusable.length} users`;
      report(master, {
        cause: isPlain ? 'plain-text' : 'other-hash',
        message: `${variable} gives ${count} ${isPlain ? 'a password that is not hashed' : 'a hash that OpenShift cannot check'}`,
        why: 'The installer writes each entry as it is, and OpenShift accepts only MD5, bcrypt and SHA-1 as htpasswd makes them.',
        remedy: 'Use the hash that `htpasswd -nB USER` prints.',
        variable,
      });
    }
  },
} as const satisfies Invariant;
