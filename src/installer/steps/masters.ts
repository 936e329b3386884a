import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { FactPath, Section } from '../../contract/facts.ts';
import { API_POD_PREFIX, DEFAULT_CLUSTER_NETWORK, DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import type { Mutable } from '../../support/mutable.ts';
import type { Facts } from '../facts/facts.ts';
import type { Host } from '../runtime/host.ts';
import type { Step } from '../runtime/run.ts';
import { subnetLengthPrefix } from '../runtime/template-defaults.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeFacts, storeValue, storeVariables } from '../tasks/call.ts';
import { prePullComponent, writeControlPlanePods, writeEtcdPod } from '../tasks/images.ts';
import { addressNode, startSyncing, writeBootstrapConfig } from '../tasks/node-name.ts';
import { storeBuildSettings } from './build-settings.ts';
import { storeBootstrapped, storeCloudProvider } from './nodes.ts';

const CERTIFICATE_SOURCES = { named_certificates: { why: 'as named certificates are not modelled' } };

export const installEtcd: Step = {
  name: 'etcd',
  roles: ['openshift_facts', 'etcd'],
  perform: ({ groups, does }) => {
    for (const host of groups.etcd) if (!does.etcdPodOnMastersOnly || groups.isMaster(host)) writeEtcdPod(host);
  },
};

export const masterCertificates: Step = {
  name: 'master certificates',
  perform: ({ groups, does }) => {
    for (const host of does.refreshesAllMasters ? groups.everyMaster : groups.masters)
      storeVariables(host, callsOf(does).master);
    for (const host of groups.masters) {
      const overwriteCertificates = host.vars.flag('openshift_master_overwrite_named_certificates');
      storeFacts(host, 'master', { named_certificates: [] }, { overwriteCertificates, sources: CERTIFICATE_SOURCES });
    }
  },
};

export const masterFacts: Step = {
  name: 'master facts',
  perform: ({ groups, does }) => {
    for (const host of groups.masters) {
      storeVariables(host, callsOf(does).endpoints);
      if (does.masterPlayStoresBootstrapped) storeBootstrapped(host);
      storeVariables(host, callsOf(does).master);
      storeCloudProvider(host);
      storeBuildSettings(host);
      const addresses = host.vars.get('openshift_no_proxy_etcd_host_ips') ?? '';
      storeValue(host, 'common', 'no_proxy_etcd_host_ips', addresses, { why: "as the etcd hosts' addresses" });
    }
  },
};

function sourceOf(host: Host, input: string): string {
  if (!input.startsWith('vars.')) return input;
  const variable = input.slice('vars.'.length);
  return host.vars.has(variable) ? variable : `the default of ${variable}`;
}

function writeMasterConfig(host: Host, { common, master }: Facts): void {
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
    const setting = (name: string, fallback: string): string =>
      asText(host.vars.has(name) ? host.vars.get(name) : fallback);
    const length = subnetLengthPrefix(host) + setting('osm_host_subnet_length', DEFAULT_SUBNET_LENGTH);
    write(
      'clusterNetworkCIDR',
      setting('osm_cluster_network_cidr', DEFAULT_CLUSTER_NETWORK),
      'vars.osm_cluster_network_cidr',
    );
    write('hostSubnetLength', length, 'vars.osm_host_subnet_length');
  }
  host.written.masterConfig = config;
}

function awaitPods(host: Host): void {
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
      writeMasterConfig(host, facts);
      writeControlPlanePods(host);
      if (does.awaitsPodsByName) awaitPods(host);
    }
  },
};
