import { asText } from '../../../ansible/python/text.ts';
import { deploymentTypeIsKnown, deploymentTypeIsSet } from '../../refusals/services.ts';
import { validateInTurn } from '../../refusals/validator.ts';
import { installedVersionOf } from '../../refusals/versions.ts';
import { commonFacts } from '../../runtime/groups.ts';
import type { Host } from '../../runtime/host.ts';
import { etcd } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Run, Step } from '../../runtime/run.ts';
import { generatesNoProxyHosts, storeNoProxyHosts } from '../../steps/cluster-facts.ts';
import { assignEtcdVariables } from '../../steps/etcd-members.ts';
import { storeVariables } from '../../tasks/call.ts';
import { isEnterprise } from '../../tasks/images.ts';
import { configureProvider } from '../../tasks/node-name.ts';
import { callsOf } from '../facts/bindings.ts';

const at = 'playbooks/init/cluster_facts.yml';
const NO_NODES = problem(
  'undefined-variable',
  undefined,
  'no_proxy is to list the nodes, and there are none',
  'Add a nodes group.',
);

function cliImageVariable({ vars }: Host): string | undefined {
  return ['openshift_cli_image', 'osm_image'].find((name) => vars.has(name));
}

/** Without its tag. */
export function cliImage(host: Host): string {
  const variable = cliImageVariable(host);
  return variable ? asText(host.vars.get(variable)) : isEnterprise(host) ? 'openshift3/ose' : 'openshift/origin';
}

function takesDefaultImage(host: Host): boolean {
  return host.does.storesCliImage && !cliImageVariable(host);
}

/** The default image and the search for a version both go by the type, and so trip before the check meant for that. */
function needsType(host: Host): boolean {
  const isSearched = (host.machine.localFacts?.common?.version ?? installedVersionOf(host)) === undefined;
  // The module drops a blank type, and takes origin.
  return takesDefaultImage(host) || (isSearched && asText(host.vars.get('openshift_deployment_type')) !== '');
}

function storeCommonFacts(hosts: readonly Host[], run: Run): void {
  const { common } = callsOf(run.does);
  run.place = common.place;
  validateInTurn(hosts, [deploymentTypeIsSet]);
  validateInTurn(hosts.filter(needsType), [deploymentTypeIsKnown]);
  for (const host of hosts) {
    const extra = takesDefaultImage(host) ? { openshift_cli_image: cliImage(host) } : undefined;
    storeVariables(host, common, extra, 'by the default for the deployment type');
    configureProvider(host);
  }
}

/** Tells the masters the members' names. The first build leaves that to the plays that need them. */
export function nameEtcdMembers(members: Hosts): Step {
  const perform = (run: Run): void => {
    const names = commonFacts(members(run), 'hostname');
    for (const { vars } of run.groups.masters)
      vars.assign('openshift_master_etcd_hosts', names.length > 0 ? names : '');
  };
  return { name: 'list etcd members', perform };
}

function shareEtcdHosts(run: Run): void {
  if (run.does.storesEtcdHosts) {
    const addresses = commonFacts(etcd(run), 'ip').join(',');
    for (const { vars } of run.groups.masters) vars.assign('openshift_no_proxy_etcd_host_ips', addresses);
    return;
  }
  nameEtcdMembers(etcd).perform(run);
  assignEtcdVariables(run);
}

export function clusterFacts(select: Hosts): Step {
  return {
    name: 'cluster facts',
    perform: (run) => {
      const hosts = select(run);
      storeCommonFacts(hosts, run);
      run.place = { at, task: 'Set fact of no_proxy_internal_hostnames' };
      if (run.groups.nodes.length === 0) validateInTurn(hosts, [(host) => generatesNoProxyHosts(host) && NO_NODES]);
      storeNoProxyHosts(hosts, run);
      for (const host of hosts) storeVariables(host, callsOf(run.does).node);
      run.place = { at, task: 'set_fact' };
      shareEtcdHosts(run);
    },
  };
}
