/** etcd.conf, and the names in etcd's certificates. */
import { isTruthy } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { memoLast } from '../../support/memo.ts';
import type { Host } from '../runtime/host.ts';
import { masters } from '../runtime/hosts.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { type Reading, readingsOf, walked } from './reading.ts';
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

const CLIENT_CERT_AUTH: Recipe = {
  why: 'on wherever clients call by https',
  behaviour: 'quotesEtcdSwitches',
  make: (read) => {
    if (around(read, 'client')[0] !== 'https://') return undefined;
    return read.host.does.quotesEtcdSwitches ? '"true"' : 'true';
  },
};

const MEMBER: Recipes<'etcd'> = {
  name: { why: 'etcd_hostname, or else common.hostname', make: nameOf },
  listenClientUrls: urls('etcd_listen_client_urls', 'client'),
  advertiseClientUrls: urls('etcd_advertise_client_urls', 'client'),
  listenPeerUrls: urls('etcd_listen_peer_urls', 'peer'),
  advertisePeerUrls: ADVERTISED_TO_PEERS,
  clientCertAuth: CLIENT_CERT_AUTH,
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

/** The variables that spare a member from listing the others. */
function givenCluster(read: Reading): string | undefined {
  if (standsAlone(read)) return `${nameOf(read)}=${ADVERTISED_TO_PEERS.make(read)}`;
  return isTruthy(read.variable('etcd_initial_cluster')) ? read.text('etcd_initial_cluster') : undefined;
}

function initialCluster(hosts: readonly Host[]): Recipe {
  const members = readingsOf(hosts).map((read) => ({ read, name: nameOf(read), address: addressOf(read) }));
  const lacks = members.find(({ read }) => read.lacks)?.read.lacks;
  // Members share this list, which would otherwise grow with the square of their number.
  const listLike = memoLast((pattern: string) =>
    members.map(({ name, address }) => `${name}=${pattern.replace('*', () => address)}`).join(),
  );
  return {
    why: "etcd_initial_cluster, or else each member's name and address with this host's peer port",
    make: (read) => {
      const given = givenCluster(read);
      if (given !== undefined) return given;
      const pattern = around(read, 'peer').join('*');
      read.inputs?.push(...(members.find((member) => member.read.host === read.host)?.read.inputs ?? []));
      read.lacks ??= lacks;
      return () => listLike(pattern);
    },
  };
}

const CONFIG = { at: 'roles/etcd/tasks/static.yml', task: 'Write etcd global config file' };

const FACTS = { etcd_hostname: nameOf, etcd_ip: addressOf };

/** Makes each member's name and address known to the others, and to the inventory's templates. */
export function shareEtcdFacts(select: Hosts): Step {
  return writing(
    'etcd facts',
    { at: 'roles/etcd/tasks/set_facts.yml', task: 'set etcd host and ip facts' },
    select,
    (hosts) => {
      for (const [variable, usual] of Object.entries(FACTS)) {
        for (const read of readingsOf(hosts.filter(({ vars }) => !vars.definition(variable))))
          read.host.vars.assign(variable, usual(read), {
            why: 'not set, so taken from the facts',
            inputs: read.inputs,
          });
      }
    },
  );
}

/** The masters list the members before those that are no masters have said what they are called. */
function refuseEarlyListing(hosts: readonly Host[]): void {
  const isMaster = (host: Host): boolean => host.run.groups.isMaster(host);
  const isSilent = ({ vars }: Host): boolean => Object.keys(FACTS).some((variable) => !vars.definition(variable));
  if (!hosts.some((host) => !isMaster(host) && isSilent(host))) return;
  const message = 'this build cannot list etcd hosts that are no masters beside ones that are';
  const remedy = 'Set etcd_hostname and etcd_ip for each etcd host that is no master.';
  for (const read of readingsOf(hosts.filter(isMaster))) {
    if (givenCluster(read) === undefined && !read.lacks)
      read.host.run.refuse(read.host, problem('undefined-variable', 'etcd_hostname', message, remedy));
  }
}

/** The members of a new cluster. */
export function writeEtcd(select: Hosts, place = CONFIG): Step {
  return writing('write etcd config', place, select, (hosts) => {
    const does = hosts[0]?.does;
    if (does?.etcdPodOnMastersOnly && !does.sharesEtcdFactsFirst) refuseEarlyListing(hosts);
    toEach('etcd', CERTIFIED)(hosts);
    toEach('etcd', { initialCluster: initialCluster(hosts) })(hosts);
  });
}

/** Members that are added. Their initial cluster is whatever the live one answers. */
export function writeAddedEtcd(select: Hosts, place = CONFIG): Step {
  return writing('write etcd config', place, select, toEach('etcd', CERTIFIED));
}

const staticPods: Hosts = ({ groups, does }) => (does.upgradeWritesEtcdPod ? groups.etcd.filter(groups.isMaster) : []);

/** An upgrade writes the config of each static pod anew, and tells it of no members. */
export const rewriteEtcd: readonly Step[] = [
  shareEtcdFacts(staticPods),
  writing('write etcd config', CONFIG, staticPods, toEach('etcd', { ...MEMBER, initialCluster: initialCluster([]) })),
];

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
