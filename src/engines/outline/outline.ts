/** For a build whose playbooks are not modelled: what the inventory and the machines settle, whatever the installer does. */
import type { Build } from '../../builds/build.ts';
import { outlineRules } from '../../builds/outline-rules.ts';
import type { HostResult, QuickFacts, Result, Written } from '../../contract/result.ts';
import { namingOn } from '../../installer/facts/naming.ts';
import { Inputs } from './inputs.ts';
import { outlinedNetworks } from './networks.ts';

const [API_PORT, STATS_PORT] = ['openshift_master_api_port', '9000'];

/** Where these are set, haproxy's ports are not known. */
const FRONTENDS = /^(haproxy|openshift_loadbalancer)_.*front/;

/** `named` has the hosts and their settings, and on the oldest builds what the naming of nodes has left. */
export function outlined(named: Result, build: Build): Result {
  const { given, groups } = named;
  const [inputs, naming, rules] = [new Inputs(given), namingOn(build), outlineRules(build.tag)];
  const members = (...names: string[]): Set<string> => new Set(names.flatMap((name) => given.groups.get(name) ?? []));
  const [nodes, balancers] = [members('nodes', 'new_nodes'), members('lb')];
  const isBalanced =
    members('masters', 'new_masters').size >= rules.mastersForBalancer &&
    ![...given.variables].some((name) => FRONTENDS.test(name));

  const ofMaster = (host: HostResult, hostname: string | undefined): Written => {
    const networks = outlinedNetworks(host, inputs, given, rules);
    const [port, address] = [
      inputs.text(host, API_PORT, '8443'),
      inputs.text(host, 'openshift_master_bind_addr', '0.0.0.0'),
    ];
    if (!port || !address) return { networks, leftOut: new Map([['written.master', API_PORT]]) };
    const name = inputs.text(host, 'openshift_master_cluster_hostname', hostname);
    const apiUrl = inputs.text(host, 'openshift_master_api_url', name && `https://${name}:${port}`);
    return { networks, master: { bindAddress: `${address}:${port}`, apiUrl } };
  };

  const ofBalancer = (host: HostResult): Written => {
    const { firstMaster } = groups;
    const [own, masters] = [host, firstMaster ?? host].map((one) => inputs.text(one, API_PORT, '8443'));
    // Some builds take the port from the load balancer's own variables, and some from the first master's.
    return own && own === masters ? { loadBalancer: { allBinds: [`:${STATS_PORT}`, `*:${own}`] } } : {};
  };

  const outlinedHost = (host: HostResult): HostResult => {
    const { name, location, machine, isMaster, openshift, localFacts, vars, account } = host;
    const detected = naming(machine);
    const [hostname, ip, public_ip] = (['hostname', 'ip', 'public_ip'] as const).map((key) =>
      inputs.text(host, `openshift_${key}`, detected[key]),
    );
    const node = { sdn_mtu: inputs.text(host, 'openshift_node_sdn_mtu', undefined) };
    const provider = inputs.text(host, 'openshift_cloudprovider_kind', undefined);
    const isNode = nodes.has(name) && hostname !== undefined;
    return {
      ...{ name, location, machine, isMaster, openshift, localFacts, vars, account },
      setting: (variable) => host.setting(variable),
      facts: { common: { hostname, ip, public_ip }, node } as QuickFacts,
      written: {
        nodeConfig: host.written.nodeConfig,
        kubelet: isNode ? { provider, config: { nodeName: hostname.toLowerCase() } } : undefined,
        ...(isMaster && ofMaster(host, hostname)),
        ...(isBalanced && balancers.has(name) && ofBalancer(host)),
      },
      effects: { isNode, pulls: [], nameUses: [] },
    };
  };

  const hosts = new Map(named.hosts.map((host) => [host, outlinedHost(host)]));
  const among = (some: readonly HostResult[]): HostResult[] => some.map((host) => hosts.get(host) as HostResult);
  return Object.freeze({
    ...named,
    isOutline: true,
    hosts: [...hosts.values()],
    groups: {
      masters: among(groups.masters),
      nodes: among(groups.nodes),
      etcd: among(groups.etcd),
      firstMaster: groups.firstMaster && hosts.get(groups.firstMaster),
    },
    unknown: { ...named.unknown, values: [...new Set([...named.unknown.values, ...inputs.unknown])] },
  });
}
