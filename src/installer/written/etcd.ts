/** etcd.conf, and the names in etcd's certificates. */
import { isTruthy } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { memoLast } from '../../support/memo.ts';
import type { Host } from '../runtime/host.ts';
import { masters } from '../runtime/hosts.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { Reading, walked } from './reading.ts';
import { type Recipe, type Recipes, toEach, writing } from './writing.ts';

const nameOf = (read: Reading): string => read.text('etcd_hostname') ?? read.factText('common', 'hostname');
const addressOf = (read: Reading): string => read.text('etcd_ip') ?? read.factText('common', 'ip');

const SIDES = {
  client: { scheme: 'etcd_url_scheme', port: 'etcd_client_port', usualPort: '2379' },
  peer: { scheme: 'etcd_peer_url_scheme', port: 'etcd_peer_port', usualPort: '2380' },
};

/** What stands before an address in a URL, and what after. */
function around(read: Reading, side: keyof typeof SIDES): [string, string] {
  const { scheme, port, usualPort } = SIDES[side];
  return [`${read.text(scheme) ?? 'https'}://`, `:${read.text(port) ?? usualPort}`];
}

function urls(variable: string, side: keyof typeof SIDES): Recipe {
  return {
    why: `${variable}, or else etcd_ip with the ${side} port; etcd_ip is by default common.ip`,
    make: (read) => read.text(variable) ?? around(read, side).join(addressOf(read)),
  };
}

const ADVERTISED_TO_PEERS = urls('etcd_initial_advertise_peer_urls', 'peer');

const CERTIFICATE_NAMES: Recipe = {
  why: "etcd_ip and etcd_hostname, which are by default the host's address and name",
  make: (read) => `IP:${addressOf(read)},DNS:${nameOf(read)}`.split(','),
};

const MEMBER: Recipes<'etcd'> = {
  name: { why: 'etcd_hostname, or else common.hostname', make: nameOf },
  listenClientUrls: urls('etcd_listen_client_urls', 'client'),
  advertiseClientUrls: urls('etcd_advertise_client_urls', 'client'),
  listenPeerUrls: urls('etcd_listen_peer_urls', 'peer'),
  advertisePeerUrls: ADVERTISED_TO_PEERS,
};

const CERTIFIED: Recipes<'etcd'> = {
  ...MEMBER,
  certificateNames: CERTIFICATE_NAMES,
  peerCertificateNames: CERTIFICATE_NAMES,
};

function standsAlone(read: Reading): boolean {
  const value = read.variable('etcd_is_thirdparty') ?? false;
  return read.host.does.thirdPartyEtcdIsSwitch ? toBool(value) : isTruthy(value);
}

function initialCluster(hosts: readonly Host[]): Recipe {
  const members = hosts.flatMap((host) => {
    if (!host.facts) return [];
    const read = new Reading(host, host.facts);
    return { host, name: nameOf(read), address: addressOf(read), lacks: read.lacks, inputs: read.inputs };
  });
  const lacks = members.find((member) => member.lacks)?.lacks;
  // Members share this list, which would otherwise grow with the square of their number.
  const listLike = memoLast((pattern: string) =>
    members.map(({ name, address }) => `${name}=${pattern.replace('*', () => address)}`).join(),
  );
  return {
    why: "etcd_initial_cluster, or else each member's name and address with this host's peer port",
    make: (read) => {
      if (standsAlone(read)) return `${nameOf(read)}=${ADVERTISED_TO_PEERS.make(read)}`;
      if (isTruthy(read.variable('etcd_initial_cluster'))) return read.text('etcd_initial_cluster');
      const pattern = around(read, 'peer').join('*');
      read.inputs?.push(...(members.find(({ host }) => host === read.host)?.inputs ?? []));
      read.lacks ??= lacks;
      return () => listLike(pattern);
    },
  };
}

const CONFIG = { at: 'roles/etcd/tasks/static.yml', task: 'Write etcd global config file' };

/** The members of a new cluster. */
export function writeEtcd(select: Hosts): Step {
  return writing('write etcd config', CONFIG, select, (hosts) => {
    toEach('etcd', CERTIFIED)(hosts);
    toEach('etcd', { initialCluster: initialCluster(hosts) })(hosts);
  });
}

/** Members that are added. Their initial cluster is whatever the live one answers. */
export function writeAddedEtcd(select: Hosts): Step {
  return writing('write etcd config', CONFIG, select, toEach('etcd', CERTIFIED));
}

const staticPods: Hosts = ({ groups, does }) => (does.upgradeWritesEtcdPod ? groups.etcd.filter(groups.isMaster) : []);

/** An upgrade writes the config of each static pod anew, and tells it of no members. */
export const rewriteEtcd = writing(
  'write etcd config',
  CONFIG,
  staticPods,
  toEach('etcd', { ...MEMBER, initialCluster: initialCluster([]) }),
);

export const ETCD_URLS: Recipe = {
  why: 'written from openshift_master_etcd_urls',
  make: (read) => {
    const listed = walked(read.variable('openshift_master_etcd_urls'));
    return listed.length > 0 ? listed : null;
  },
};

/** It follows the step that sets `openshift_master_etcd_urls` anew. */
export const rewriteEtcdUrls = writing(
  'update etcd URLs',
  { at: 'roles/openshift_control_plane/tasks/update_etcd_client_urls.yml', task: 'Update etcd client URLs' },
  masters,
  toEach('master', { etcdUrls: ETCD_URLS }),
);
