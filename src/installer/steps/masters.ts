import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { FactPath, Section } from '../../contract/facts.ts';
import { API_POD_PREFIX, DEFAULT_CLUSTER_NETWORK, DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import type { Mutable } from '../../support/mutable.ts';
import type { Facts } from '../facts/facts.ts';
import type { Host } from '../runtime/host.ts';
import { masters } from '../runtime/hosts.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { subnetLengthPrefix } from '../runtime/template-defaults.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeFacts, storeValue, storeVariables } from '../tasks/call.ts';
import { prePullComponent, writeControlPlanePods, writeEtcdPod } from '../tasks/images.ts';
import { completeNamedCertificates, NAMED_CERTIFICATES } from '../tasks/named-certificates.ts';
import { addressNode, startSyncing, writeBootstrapConfig } from '../tasks/node-name.ts';
import { storeBuildSettings } from './build-settings.ts';
import { storeBootstrapped, storeCloudProvider } from './nodes.ts';

const CONTROL_PLANE_TASKS = 'roles/openshift_control_plane/tasks/main.yml';
const FROM_CERTIFICATES = { why: `from ${NAMED_CERTIFICATES}`, inputs: [`vars.${NAMED_CERTIFICATES}`] };
const WITHOUT_CERTIFICATES = { why: 'as the fact steps read no certificates' };

export const installEtcd: Step = {
  name: 'etcd',
  roles: ['openshift_facts', 'etcd'],
  perform: ({ groups, does }) => {
    for (const host of groups.etcd) if (!does.etcdPodOnMastersOnly || groups.isMaster(host)) writeEtcdPod(host);
  },
};

export function onEach(name: string, select: Hosts, perform: (host: Host) => void): Step {
  return { name, perform: (run) => select(run).forEach(perform) };
}

export function masterFacts(select: Hosts): Step {
  return onEach('master facts', select, (host) => storeVariables(host, callsOf(host.does).master));
}

export const endpointFacts = onEach('master endpoints', masters, (host) => {
  storeVariables(host, callsOf(host.does).endpoints);
  if (host.does.masterPlayStoresBootstrapped) storeBootstrapped(host);
});

export const namedCertificateFacts: Step = {
  name: 'named certificates',
  perform: (run) => {
    const [first] = run.groups.masters;
    const completed = first && run.isWhole ? completeNamedCertificates(first) : [];
    const values = { named_certificates: Array.isArray(completed) ? completed : [] };
    const sources = { named_certificates: run.isWhole ? FROM_CERTIFICATES : WITHOUT_CERTIFICATES };
    run.place = { at: 'roles/openshift_named_certificates/tasks/main.yml', task: 'openshift_facts' };
    for (const host of run.groups.masters) {
      const overwriteCertificates = host.vars.flag('openshift_master_overwrite_named_certificates');
      storeFacts(host, 'master', values, { overwriteCertificates, sources });
    }
  },
};

export const masterCloudFacts = onEach('master facts', masters, storeCloudProvider);

/** `at` is the role that goes on to store the etcd hosts' addresses. */
export const buildSettingsIn = (at: string): Step =>
  onEach('master facts', masters, (host) => {
    storeBuildSettings(host);
    host.run.place = { at, task: 'Set fact of all etcd host IPs' };
    const addresses = host.vars.get('openshift_no_proxy_etcd_host_ips') ?? '';
    storeValue(host, 'common', 'no_proxy_etcd_host_ips', addresses, { why: "as the etcd hosts' addresses" });
  });

export const buildSettings = buildSettingsIn(CONTROL_PLANE_TASKS);

function sourceOf(host: Host, input: string): string {
  if (!input.startsWith('vars.')) return input;
  const variable = input.slice('vars.'.length);
  return host.vars.has(variable) ? variable : `the default of ${variable}`;
}

export function writeMasterConfig(host: Host, { common, master }: Facts): void {
  const config: Mutable<Section<'masterConfig'>> = {};
  const write = (key: keyof typeof config, value: Value | undefined, input: FactPath | `vars.${string}`): void => {
    config[key] = asText(value);
    host.note?.(`masterConfig.${key}`, asText(value), {
      why: `written from ${sourceOf(host, input)}`,
      inputs: [input],
    });
  };
  write('masterIP', common.ip, 'common.ip');
  write('masterURL', master?.api_url, 'master.api_url');
  write('masterPublicURL', master?.public_api_url, 'master.public_api_url');
  write('serviceNetworkCIDR', common.portal_net, 'common.portal_net');
  write('servicesSubnet', common.portal_net, 'common.portal_net');
  if (host.does.podNetworkFrom === 'facts') {
    write('clusterNetworkCIDR', master?.sdn_cluster_network_cidr, 'master.sdn_cluster_network_cidr');
    write('hostSubnetLength', master?.sdn_host_subnet_length, 'master.sdn_host_subnet_length');
  } else {
    // A role default reads the older variable, and so gives way to the newer one.
    const setting = (key: keyof typeof config, newer: string, older: string, fallback: string, prefix = ''): void => {
      if (host.vars.has(newer)) write(key, host.vars.get(newer), `vars.${newer}`);
      else write(key, prefix + asText(host.vars.has(older) ? host.vars.get(older) : fallback), `vars.${older}`);
    };
    setting(
      'clusterNetworkCIDR',
      'openshift_cluster_network_cidr',
      'osm_cluster_network_cidr',
      DEFAULT_CLUSTER_NETWORK,
    );
    setting(
      'hostSubnetLength',
      'openshift_host_subnet_length',
      'osm_host_subnet_length',
      DEFAULT_SUBNET_LENGTH,
      subnetLengthPrefix(host),
    );
  }
  host.written.masterConfig = config;
}

function podsToBeReady(host: Host): string[] {
  const first = host.run.groups.etcd.includes(host) ? ['etcd'] : host.does.awaitsOmittedPod ? ['omit'] : [];
  return [...first, 'api', 'controllers'];
}

function awaitPods(host: Host): void {
  if (host.run.isWhole) host.effects.awaitedPods = podsToBeReady(host);
  const isFixed = host.does.fixesNodeNameAtInit;
  addressNode(host, 'await', 'started');
  host.note?.('awaitedPod', API_POD_PREFIX + host.effects.nameUses.at(-1)?.name, {
    why: "the API pod, under the node's name as the installer has it",
    inputs: [isFixed ? 'vars.l_kubelet_node_name' : 'node.nodename'],
    behaviour: host.does.nodeNameFollowsBootstrap ? 'masterPlayStoresBootstrapped' : undefined,
  });
}

export const startControlPlane: Step = {
  name: 'control plane',
  roles: ['openshift_facts', 'openshift_control_plane'],
  perform: ({ groups, does }) => {
    for (const host of groups.masters) {
      const { facts } = host;
      if (!facts) continue;
      if (does.installPullsImages) prePullComponent(host, 'control-plane');
      writeBootstrapConfig(host);
      startSyncing(host);
      host.effects.packages = 'kept';
      host.run.place = { at: CONTROL_PLANE_TASKS, task: 'Create master config' };
      writeMasterConfig(host, facts);
      writeControlPlanePods(host);
      if (does.awaitsPodsByName) awaitPods(host);
    }
  },
};
