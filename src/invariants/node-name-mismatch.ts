import type { ClusterNode } from '../cluster/cluster.ts';
import { type Host, printed } from '../installer/host.ts';
import { AWAITED_POD_PREFIX } from '../installer/steps/masters.ts';
import { assumingNames, type Invariant, isMadeUp, type Violation } from './invariant.ts';

function diagnose(
  host: Host,
  node: ClusterNode,
  awaited: string,
): Pick<Violation, 'cause' | 'why' | 'remedy' | 'variable'> {
  const is = (name: unknown): boolean => typeof name === 'string' && name.toLowerCase() === awaited;
  const kubelet = `The kubelet goes by ${node.namedBy === 'hostname' ? '`hostname`' : `the name in the ${node.namedBy === 'node config' ? 'node config' : `${node.namedBy} metadata`}`}`;
  const variable = host.does.hostnameVariable;
  if (variable !== 'none' && is(printed(host.get(variable)))) {
    const why = `${kubelet}, but the installer goes by ${variable}.`;
    return { cause: 'variable-names-pod', why, remedy: `Remove ${variable}, or set it to ${node.name}.`, variable };
  }
  if (is(host.machine.hostname)) {
    const remedy = `Set the machine's hostname to ${node.name}.`;
    return { cause: 'cloud-names-node', why: `${kubelet}, but the installer goes by \`hostname\`.`, remedy };
  }
  const rename = `Make \`hostname\` print ${awaited} (hostnamectl set-hostname)`;
  if (is(host.provider?.network.hostname)) {
    const isConfigured = host.has('openshift_cloudprovider_kind');
    const why = `${kubelet}, but the installer takes a name from the ${host.provider?.name} metadata${isConfigured ? '' : ', although no cloud provider is configured'}.`;
    const cause = host.stored?.cloudprovider?.kind === 'gce' ? 'gce-shortens-name' : 'metadata-names-pod';
    return { cause, why, remedy: `${rename}, or use a build that waits for the kubelet's own name.` };
  }
  const why = `${kubelet}. The installer goes by \`hostname -f\` until it has stored that the node is bootstrapped, which this build does only after the wait.`;
  return { cause: 'fqdn-names-pod', why, remedy: `${rename}, or use a build that waits for the kubelet's own name.` };
}

export const nodeNameMismatch: Invariant = {
  id: 'node-name-mismatch',
  severity: 'error',
  claim: 'The installer waits for the name that the kubelet registers.',
  check: (run, cluster, report) => {
    for (const host of run.groups.masters) {
      const [node, awaited] = [cluster.get(host), host.awaitedPod?.slice(AWAITED_POD_PREFIX.length)];
      if (!node || awaited === undefined || awaited === node.name || isMadeUp(host, awaited)) continue;
      const running = AWAITED_POD_PREFIX + node.name;
      report(host, {
        message: `the installer waits for ${host.awaitedPod}, but the pod is ${running}, so the install times out`,
        evidence: {
          hostname: host.machine.hostname,
          'hostname -f': host.machine.fqdn ?? '(fails)',
          'awaited pod': host.awaitedPod as string,
          'pod that exists': running,
        },
        assuming: assumingNames(host),
        ...diagnose(host, node, awaited),
      });
    }
  },
};
