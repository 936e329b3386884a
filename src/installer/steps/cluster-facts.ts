import { type Dict, isTruthy, type Value } from '../../python/value.ts';
import { rendered } from '../../templates/result.ts';
import { callsOf } from '../bindings.ts';
import { settledFacts, storeFacts, storeVariables } from '../call.ts';
import { union } from '../groups.ts';
import { type Host, printed } from '../host.ts';
import { hasNodeConfig, nodeKeepsItsName } from '../refusals/nodes.ts';
import { deploymentTypeIsKnown, deploymentTypeIsSet } from '../refusals/services.ts';
import { validateInTurn } from '../refusals/validator.ts';
import { releaseHasSchedulerDefaults } from '../refusals/versions.ts';
import type { Hosts, Run, Step } from '../run.ts';

const OVERRIDE = 'openshift_kubelet_name_override';

/** A `common` fact of each host that has facts so far. */
function collect(hosts: readonly Host[], key: string): string[] {
  return hosts.filter((host) => host.facts).map((host) => printed(host.facts?.common[key]));
}

export function isBootstrapped(host: Host): boolean {
  return host.machine.bootstrapped === true || isTruthy(host.get('openshift_is_bootstrapped'));
}

function detectVersion(hosts: readonly Host[]): void {
  validateInTurn(hosts, [deploymentTypeIsSet]);
  // Without the binary, detection goes by the deployment type, and so trips before the check meant for that.
  validateInTurn(
    hosts.filter(({ machine }) => machine.installedVersion === undefined),
    [deploymentTypeIsKnown],
  );
  for (const host of hosts) {
    const installed = host.machine.installedVersion?.split(/[-+]/)[0];
    if (installed === undefined) continue;
    host.assign('openshift_current_version', installed, { why: 'what `openshift version` prints' });
  }
}

function spreadPortalNet(hosts: readonly Host[], { groups: { firstMaster } }: Run): void {
  const network = firstMaster?.get('openshift_portal_net');
  if (network === undefined) return;
  for (const host of hosts) {
    host.assigned.set('openshift_portal_net', rendered(network));
    if (host === firstMaster) continue;
    host.note?.('vars.openshift_portal_net', rendered(network), {
      why: 'copied from the first master',
      inputs: ['vars.openshift_portal_net'],
      source: firstMaster?.name,
      behaviour: 'spreadsPortalNet',
    });
  }
}

export function generatesNoProxyHosts(host: Host): boolean {
  const hasProxy = host.has('openshift_http_proxy') || host.has('openshift_https_proxy');
  return hasProxy && host.flag('openshift_generate_no_proxy_hosts', true);
}

const NO_PROXY_SOURCES = {
  no_proxy_internal_hostnames: { why: 'as the names of all nodes, masters and etcd hosts' },
  no_proxy_master_ips: { why: "as the masters' addresses" },
};

function storeNoProxyHosts(hosts: readonly Host[], { groups, does }: Run): void {
  const proxied = hosts.filter(generatesNoProxyHosts);
  if (proxied.length === 0) return;
  const values: Dict = {
    no_proxy_internal_hostnames: collect(union(groups.nodes, groups.masters, groups.etcd), 'hostname').join(','),
  };
  if (does.noProxyHasMasterIps) values.no_proxy_master_ips = collect(groups.masters, 'ip').join(',');
  for (const host of proxied) storeFacts(host, 'common', values, { sources: NO_PROXY_SOURCES });
}

function storeNodeFacts(hosts: readonly Host[]): void {
  for (const host of hosts) {
    const extra = host.does.storesBootstrapped ? { bootstrapped: isBootstrapped(host) } : undefined;
    storeVariables(host, callsOf(host.does).node, extra, 'by whether the host has a bootstrap config');
    if (!host.does.fixesNodeNameAtInit) continue;
    const override = host.does.hostnameVariable === OVERRIDE ? host.get(OVERRIDE) : undefined;
    const name = override === undefined ? host.facts?.node?.nodename : rendered(override);
    if (name === undefined) continue;
    host.assign('l_kubelet_node_name', name, {
      why: `${override === undefined ? 'node.nodename' : OVERRIDE}, fixed from here on`,
      inputs: [override === undefined ? 'node.nodename' : `vars.${OVERRIDE}`],
      behaviour: 'fixesNodeNameAtInit',
    });
  }
}

/** The etcd hosts in the order in which a master lists them. */
function etcdHostsOf(master: Host): readonly Host[] {
  const { etcd } = master.run.groups;
  if (!master.does.listsOwnEtcdFirst || !etcd.includes(master)) return etcd;
  // The installer subtracts a string from a list, which drops every name that the string contains.
  return [master, ...etcd.filter((host) => !master.name.includes(host.name))];
}

function assignEtcdVariables(master: Host): void {
  const etcd = etcdHostsOf(master);
  const scheme = master.flag('openshift_master_etcd_use_ssl', true) ? 'https' : 'http';
  const port = printed(master.get('etcd_client_port') ?? '2379');
  const urls: Value = collect(etcd, 'hostname').map((name) => `${scheme}://${name}:${port}`);
  master.assigned.set('openshift_no_proxy_etcd_host_ips', collect(etcd, 'ip').join(','));
  const why = "each etcd host's common.hostname, with the client port";
  master.assign('openshift_master_etcd_urls', urls, {
    why,
    inputs: ['vars.etcd_client_port'],
    behaviour: 'listsOwnEtcdFirst',
  });
}

function storeMasterFactsEarly(masters: readonly Host[]): void {
  for (const host of masters) {
    storeVariables(host, callsOf(host.does).master);
    settledFacts(host);
  }
  validateInTurn(masters, [releaseHasSchedulerDefaults]);
}

export function nodeFacts(select: Hosts): Step {
  return { name: 'node facts', perform: (run) => storeNodeFacts(select(run)) };
}

export function clusterFacts(select: Hosts): Step {
  return {
    name: 'cluster facts',
    perform: (run) => {
      const { does, groups } = run;
      const hosts = select(run);
      detectVersion(hosts);
      if (does.spreadsPortalNet) spreadPortalNet(hosts, run);
      for (const host of hosts) storeVariables(host, callsOf(does).common);
      if (does.initStoresMasterFacts) storeMasterFactsEarly(hosts.filter((host) => groups.everyMaster.includes(host)));
      storeNoProxyHosts(hosts, run);
      if (!does.nodeFactsFirst) storeNodeFacts(hosts);
      for (const master of groups.masters) assignEtcdVariables(master);
    },
  };
}

export function checkNodeNames(select: Hosts): Step {
  return {
    name: 'check node names',
    perform: (run) => {
      const selected = new Set(select(run));
      validateInTurn(
        run.groups.nodes.filter((host) => selected.has(host)),
        [hasNodeConfig, nodeKeepsItsName],
      );
    },
  };
}
