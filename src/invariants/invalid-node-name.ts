import type { Host } from '../installer/host.ts';
import { assumingNames, type Invariant, isMadeUp } from './invariant.ts';

const LABEL = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';
const DNS_NAME = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);

export const invalidNodeName: Invariant = {
  id: 'invalid-node-name',
  severity: 'error',
  claim: 'Node names are valid, unique and not `localhost` in a cluster of several.',
  check: (_run, cluster, report) => {
    const owners = new Map<string, Host>();
    for (const [host, { name }] of cluster) {
      if (isMadeUp(host, name)) continue;
      const fault = (cause: string, problem: string): void =>
        report(host, {
          cause,
          message: `the node name ${name} ${problem}`,
          why: 'The installer never checks the name under which the kubelet registers.',
          remedy: 'Give the machine a DNS name of its own (hostnamectl set-hostname).',
          assuming: assumingNames(host),
        });
      const owner = owners.get(name);
      if (name.length > 253 || !DNS_NAME.test(name)) fault('not-a-dns-name', 'is not a valid DNS name');
      else if (cluster.size > 1 && /^localhost\d?(\.|$)/.test(name))
        fault('localhost', 'means another machine on every host');
      else if (owner) fault('duplicate', `is also that of ${owner.name}`);
      else owners.set(name, host);
    }
  },
};
