import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { kubeletAddress, nodeSharing } from '../../cluster/addresses.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { joiningNodes } from '../../cluster/listeners.ts';
import { usesSdn } from '../../cluster/networks.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';
import { apiBreaches } from './api-unreachable.ts';
import {
  assumingName,
  assumptionOf,
  brokenCall,
  callFrom,
  type HostBreach,
  moveAddress,
  recordRemedy,
  reportNew,
  whatHappens,
} from './broken-call.ts';
import { etcdBreaches } from './etcd-unreachable.ts';

const PORT = '10250';

/** OpenShift's API prefers a node's hostname to its addresses, unless it is told otherwise. */
function callsByName(master: HostResult): boolean {
  const given = master.setting('osm_api_server_args');
  const types = dictOf(master.facts?.master?.api_server_args ?? given?.value)['kubelet-preferred-address-types'];
  if (types === undefined) return !given || given.value !== undefined;
  return asText([types].flat()[0]).startsWith('Hostname');
}

function callBreach(
  result: Result,
  masters: readonly HostResult[],
  node: HostResult,
  name: string,
): HostBreach | undefined {
  const calls = masters.map((master) => brokenCall(result, callFrom(master, { name, port: PORT }, { host: node })));
  const call = calls.find((broken) => broken !== undefined);
  if (!call) return undefined;
  const stops = !calls.includes(undefined) && result.given.callsKubelets();
  const breach = {
    cause: call.miss.kind,
    message: `the API on ${call.caller.name} calls the kubelet at ${name}:${PORT}, but ${whatHappens(call)}`,
    why: 'The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.',
    remedy: recordRemedy(call, `the address by which the masters reach ${node.name}`),
    stopsAt: stops && ('approval' as const),
    ...(stops && {
      symptom: 'The task retries for minutes, and then names the nodes that are not ready or have no request.',
    }),
    assuming: assumptionOf(call),
  };
  return { host: node, call, breach };
}

function addressBreach(result: Result, cluster: Cluster, node: HostResult, name: string): HostBreach | undefined {
  const { kubelet } = cluster.get(node) ?? {};
  const address = kubelet && node.machine.dns && usesSdn(node) && kubeletAddress(node, kubelet);
  if (!address || !nodeSharing(result, node, address)) return undefined;
  const breach = {
    cause: 'shared-node-address',
    message: `the kubelet takes ${address} for its address, which other nodes have too`,
    why: "A kubelet takes the local address that its name resolves to, or else that of the default route. The SDN sends the pods' traffic there.",
    remedy: hasServices(result)
      ? `${moveAddress(result).slice(0, -1)}, and openshift_set_node_ip=true.`
      : `Have ${name} resolve, on that host too, to the address by which the others reach it.`,
    symptom: 'Pods on different nodes cannot reach each other.',
    assuming: assumingName(node, name),
  };
  return { host: node, call: callFrom(node, { name, port: PORT }, { host: node }), breach };
}

function kubeletBreaches(result: Result, cluster: Cluster): HostBreach[] {
  const masters = result.hosts.filter((host) => host.isMaster && host.machine.dns && callsByName(host));
  const seen = new Set<string>();
  return joiningNodes(result).flatMap((node) => {
    const name = cluster.get(node)?.kubelet.last.hostname;
    // A cloud provider gives the addresses, and a name that is not the node's alone is another invariant's to report.
    if (!name || node.written.kubelet?.provider || name.startsWith('localhost') || seen.has(name)) return [];
    seen.add(name);
    return callBreach(result, masters, node, name) ?? addressBreach(result, cluster, node, name) ?? [];
  });
}

export const kubeletUnreachable = {
  id: 'kubelet-unreachable',
  severity: 'error',
  claim: 'The masters can reach each node by its hostname, and the other nodes can reach it at its node address.',
  symptom: '`oc logs` and `oc exec` fail for the pods of that node, and so do builds.',
  check: (result, cluster, report) => {
    if (!result.hosts.some(({ machine }) => machine.dns)) return;
    reportNew(kubeletBreaches(result, cluster), [...etcdBreaches(result), ...apiBreaches(result)], report);
  },
} as const satisfies Invariant;
