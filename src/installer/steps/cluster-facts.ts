import { type Dict, isTruthy } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { combined } from '../../support/combined.ts';
import { oneCopyOf } from '../../support/memo.ts';
import { hasNodeConfig, NO_MASTERS, nodeKeepsItsName } from '../refusals/nodes.ts';
import { deploymentTypeIsKnown, deploymentTypeIsSet } from '../refusals/services.ts';
import { validate, validateInTurn } from '../refusals/validator.ts';
import { installedVersionOf, releaseHasSchedulerDefaults } from '../refusals/versions.ts';
import { commonFacts, union } from '../runtime/groups.ts';
import type { Host } from '../runtime/host.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeFacts, storeVariables } from '../tasks/call.ts';
import { configureProvider, fixNodeName } from '../tasks/node-name.ts';
import { assignEtcdVariables } from './etcd-members.ts';

const at = 'playbooks/init/cluster_facts.yml';

export function isBootstrapped(host: Host): boolean {
  return host.machine.bootstrapped === true || isTruthy(host.vars.get('openshift_is_bootstrapped'));
}

function detectVersion(hosts: readonly Host[]): void {
  validateInTurn(hosts, [deploymentTypeIsSet]);
  // Without the binary, detection goes by the deployment type, and so trips before the check meant for that.
  validateInTurn(
    hosts.filter((host) => installedVersionOf(host) === undefined),
    [deploymentTypeIsKnown],
  );
  for (const host of hosts) {
    const installed = installedVersionOf(host)?.split(/[-+]/)[0];
    if (installed === undefined) continue;
    const why = host.machine.installedVersion ? 'what `openshift version` prints' : "taken to be of this build's line";
    host.vars.assign('openshift_current_version', installed, { why });
  }
}

function spreadPortalNet(hosts: readonly Host[], { groups: { firstMaster } }: Run): void {
  const network = firstMaster?.vars.get('openshift_portal_net');
  if (network === undefined) return;
  for (const host of hosts) {
    host.vars.assign('openshift_portal_net', rendered(network));
    if (host === firstMaster) continue;
    host.account.replaced = combined({ openshift_portal_net: 'first-master' as const }, host.account.replaced);
    host.note?.('vars.openshift_portal_net', rendered(network), {
      why: 'copied from the first master',
      inputs: ['vars.openshift_portal_net'],
      source: firstMaster?.name,
      behaviour: 'spreadsPortalNet',
    });
  }
}

export function generatesNoProxyHosts(host: Host): boolean {
  const hasProxy = host.vars.has('openshift_http_proxy') || host.vars.has('openshift_https_proxy');
  return hasProxy && host.vars.flag('openshift_generate_no_proxy_hosts', true);
}

const NO_PROXY_SOURCES = {
  no_proxy_internal_hostnames: { why: 'as the names of all nodes, masters and etcd hosts' },
  no_proxy_master_ips: { why: "as the masters' addresses" },
};

export function storeNoProxyHosts(hosts: readonly Host[], { groups, does }: Run): void {
  const proxied = hosts.filter(generatesNoProxyHosts);
  if (!proxied[0]) return;
  if (!groups.firstMaster) proxied[0].run.refuse(proxied[0], NO_MASTERS);
  const names = commonFacts(union(groups.nodes, groups.masters, groups.etcd), 'hostname');
  const values: Dict = { no_proxy_internal_hostnames: oneCopyOf(names.join(',')) };
  if (does.noProxyHasMasterIps) values.no_proxy_master_ips = commonFacts(groups.masters, 'ip').join(',');
  for (const host of proxied) storeFacts(host, 'common', values, { sources: NO_PROXY_SOURCES });
}

function storeNodeFacts(hosts: readonly Host[]): void {
  for (const host of hosts) {
    const extra = host.does.storesBootstrapped ? { bootstrapped: isBootstrapped(host) } : undefined;
    storeVariables(host, callsOf(host.does).node, extra, 'by whether the host has a bootstrap config');
    if (host.does.fixesNodeNameAtInit) fixNodeName(host);
  }
}

function storeMasterFactsEarly(masters: readonly Host[]): void {
  for (const host of masters) storeVariables(host, callsOf(host.does).master);
  for (const host of masters) {
    host.run.place = { ...callsOf(host.does).master.place, task: 'Set Default scheduler predicates and priorities' };
    validate(host, releaseHasSchedulerDefaults);
  }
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
      run.place = { at, task: 'get openshift_current_version' };
      detectVersion(hosts);
      run.place = { at, task: 'set_fact openshift_portal_net if present on masters' };
      if (does.spreadsPortalNet) spreadPortalNet(hosts, run);
      for (const host of hosts) storeVariables(host, callsOf(does).common);
      for (const host of hosts) configureProvider(host);
      if (does.initStoresMasterFacts) storeMasterFactsEarly(hosts.filter((host) => groups.isMaster(host)));
      run.place = { at, task: 'Set fact of no_proxy_internal_hostnames' };
      storeNoProxyHosts(hosts, run);
      if (!does.nodeFactsFirst) storeNodeFacts(hosts);
      run.place = { at, task: 'set_fact' };
      assignEtcdVariables(run);
    },
  };
}

export function checkNodeNames(select: Hosts): Step {
  return {
    name: 'check node names',
    perform: (run) => {
      const selected = new Set(select(run));
      const nodes = run.groups.nodes.filter((host) => selected.has(host));
      run.place = { at, task: 'Read node config' };
      validateInTurn(nodes, [hasNodeConfig]);
      run.place = { at, task: 'Fail when nodeName is wrong' };
      validateInTurn(nodes, [nodeKeepsItsName]);
    },
  };
}
