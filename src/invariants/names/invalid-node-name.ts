import type { Checkpoint } from '../../contract/checkpoints.ts';
import { HOSTNAME_LABEL } from '../../contract/outcome.ts';
import type { HostResult } from '../../contract/result.ts';
import { hasMasterPods, hasServices } from '../../contract/settings.ts';
import { isDnsName } from '../../support/network.ts';
import { assumingNames, type Invariant, isMadeUp } from '../invariant.ts';

const LONGEST_LABEL = 63;
const OWN_NAME = `a DNS name of its own, of at most ${LONGEST_LABEL} characters`;
const HOSTNAME = 'openshift_hostname';

export const invalidNodeName = {
  id: 'invalid-node-name',
  severity: 'error',
  claim: 'Node names are valid, fit the hostname label, are unique, and are not `localhost` in a cluster of several.',
  symptom: 'A node is missing from `oc get nodes`.',
  check: (result, cluster, report) => {
    const { given, groups } = result;
    const members = new Set(groups.etcd);
    const owners = new Map<string, HostResult>();
    for (const [host, { node, kubelet }] of cluster) {
      const { name, labels, namedBy } = node;
      const isByVariable = hasServices(result) && namedBy === 'node config';
      const unregistered = hasMasterPods(result, host)
        ? 'control-plane'
        : given.callsKubelets()
          ? 'approval'
          : 'registration';
      const fault = (
        cause: string,
        message: string,
        stopsAt: Checkpoint | false = unregistered,
        alsoAt?: Checkpoint[],
      ): void =>
        report(host, {
          cause,
          message,
          why: 'The installer never checks the name under which the kubelet registers.',
          remedy:
            namedBy === 'openstack' && cause !== 'label-too-long'
              ? 'Give the instance a DNS name of its own.'
              : isByVariable
                ? `Set ${HOSTNAME} for the host to ${OWN_NAME}.`
                : `Give the machine ${OWN_NAME} (hostnamectl set-hostname).`,
          stopsAt,
          alsoAt,
          assuming: !(isByVariable && host.setting(HOSTNAME)) && assumingNames(host),
        });
      const label = labels[HOSTNAME_LABEL];
      if (label.length > LONGEST_LABEL)
        fault(
          'label-too-long',
          `the hostname ${label} is over ${LONGEST_LABEL} characters, too long for the node's label`,
        );
      if (isMadeUp(host, name) || kubelet.last.lacks) continue;
      const owner = owners.get(name);
      if (!isDnsName(name)) fault('not-a-dns-name', `the node name ${name} is not a valid DNS name`);
      else if (cluster.size > 1 && /^localhost\d?(\.|$)/.test(name))
        fault(
          'localhost',
          `the node name ${name} means another machine on every host`,
          !host.isMaster && given.callsKubelets() && 'approval',
        );
      // The installer finds a node of that name and goes on, but etcd does not start with two members of one name.
      else if (owner)
        fault(
          'duplicate',
          `the node name ${name} is also that of ${owner.name}`,
          members.has(host) && members.has(owner) && (hasServices(result) ? 'etcd' : 'control-plane'),
          // A master's certificates and URLs go by its name too, which now stands for two machines.
          host.isMaster || owner.isMaster ? ['control-plane'] : [],
        );
      else owners.set(name, host);
    }
  },
} as const satisfies Invariant;
