import { isInDocker } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

export const etcdOpen = {
  id: 'etcd-open',
  severity: 'error',
  claim: 'An etcd that is told to check the certificates of its clients does so.',
  symptom: "Whoever reaches etcd's port can read and change all of the cluster's data, with no certificate.",
  check: (result, _cluster, report) => {
    for (const member of result.groups.etcd) {
      if (!isInDocker(member, 'etcd') || !member.written.etcd?.clientCertAuth?.startsWith('"')) continue;
      report(member, {
        cause: 'quotes-kept',
        message: 'etcd in Docker asks its clients for no certificate, since its config has that switch in quotes',
        why: 'systemd takes the quotes off a value, but Docker passes them on.',
        remedy: 'Use a later build, or take the quotes off both _CLIENT_CERT_AUTH lines in /etc/etcd/etcd.conf.',
        variable: 'containerized',
      });
    }
  },
} as const satisfies Invariant;
