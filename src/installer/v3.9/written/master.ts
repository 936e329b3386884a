/** master-config.yaml, the environment of the master's services, and the names in its certificate. */
import { toBool } from '../../../ansible/templates/bool.ts';
import { masters } from '../../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { ETCD_URLS } from '../../written/etcd.ts';
import {
  configWriter,
  corsOrigins,
  listening,
  MASTER_CONFIG,
  writeCertificates,
  writeEnvironment,
} from '../../written/master.ts';
import { podNetworkOf } from '../../written/networks.ts';
import { type Reading, walked } from '../../written/reading.ts';
import { type Splices, unquoted } from '../../written/spliced.ts';
import { type Recipes, toEach, writing } from '../../written/writing.ts';
import { isContainerized } from '../steps/basic-facts.ts';

const embeds = (read: Reading, part: 'kube' | 'dns'): boolean =>
  toBool(read.fact('master', `embedded_${part}`) ?? false);

/** Much that later lines take from variables comes from the facts here. */
const CONFIG: Recipes<'master'> = {
  ...MASTER_CONFIG,
  etcdUrls: {
    why: 'written from openshift_master_etcd_urls, or in the first build from master.etcd_urls',
    behaviour: 'storesEtcdHosts',
    make: (read) => (read.host.does.storesEtcdHosts ? walked(read.fact('master', 'etcd_urls')) : ETCD_URLS.make(read)),
  },
  ip: {
    why: 'written from common.ip',
    make: (read) => (embeds(read, 'kube') ? unquoted(read.factText('common', 'ip')) : null),
  },
  clusterNetwork: {
    why: 'the pod network, unless the host has a version before 3.7',
    make: (read) => (read.fact('common', 'version_gte_3_7') ? unquoted(podNetworkOf(read)) : null),
  },
  bindAddress: {
    why: 'master.bind_addr with master.api_port',
    make: (read) => unquoted(`${read.factText('master', 'bind_addr')}:${read.factText('master', 'api_port')}`),
  },
  dnsBindAddress: {
    why: 'master.bind_addr with the DNS port, unless master.embedded_dns is off',
    make: (read) => (embeds(read, 'dns') ? listening(read, 'openshift_master_dns_port', '8053') : null),
  },
  corsOrigins: corsOrigins('master.custom_cors_origins', (read) => read.fact('master', 'custom_cors_origins')),
};

const SPLICES: Splices = {
  unquoted: [
    'oreg_url_master',
    'openshift_master_oauth_grant_method',
    'openshift_master_session_secrets_file',
    'openshift_node_ips',
  ],
  embedsKubernetes: (read) => embeds(read, 'kube'),
  followsControllerArguments: ({ host }) => host.does.setsFlexVolumeFolder && isContainerized(host),
};

/** The API and the controllers get the same. An upgrade writes them anew. */
export function writeMasterServices(select: Hosts): Step {
  const at = 'roles/openshift_master/tasks/systemd_units.yml';
  return writeEnvironment({ at, task: 'Create the master api service env file' }, select);
}

export const rewriteEtcdUrls = writing(
  'update etcd URLs',
  { at: 'roles/openshift_master/tasks/update_etcd_client_urls.yml', task: 'yedit' },
  masters,
  toEach('master', { etcdUrls: CONFIG.etcdUrls }),
);

const writeConfig = configWriter(CONFIG, SPLICES);

/** They follow the configuration of the masters, whose facts are by then those that the files are made of. */
export function writeMasters(select: Hosts, includesConfig: boolean): Steps {
  const at = `roles/openshift_master/tasks/${includesConfig ? 'master_config' : 'main'}.yml`;
  return [
    writeCertificates,
    writeMasterServices(select),
    writing('write master config', { at, task: 'Create master config' }, select, (hosts) => hosts.forEach(writeConfig)),
  ];
}
