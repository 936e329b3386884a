/** A healthy cluster of two hosts, as the files that its owner might send. Each secret holds SECRET. */
import { stringify } from 'yaml';

export const [MASTER, NODE] = ['m.example.com', 'n.example.com'];
export const ADDRESSES = { [MASTER]: '10.0.0.5', [NODE]: '10.0.0.6' };
export const SECRET = 'hunter2';
export const IMAGE = 'docker.io/openshift/origin-control-plane:v3.11';

export const factFile = (host = MASTER) => ({
  common: {
    config_base: '/etc/origin',
    portal_net: '172.30.0.0/16',
    http_proxy: `http://user:${SECRET}@proxy.example.com:3128`,
  },
  node: { bootstrapped: true },
  ...(host === MASTER && {
    master: {
      api_port: '8443',
      session_auth_secrets: [`${SECRET}-session`],
      htpasswd_users: { admin: SECRET },
      ldap_ca: SECRET,
      identity_providers: [{ name: 'ldap', bindPassword: SECRET }],
    },
  }),
});

export const masterConfig = (host = MASTER) => ({
  kind: 'MasterConfig',
  admissionConfig: { pluginConfig: { BuildDefaults: { configuration: { env: [{ name: 'TOKEN', value: SECRET }] } } } },
  etcdClientInfo: { urls: [`https://${host}:2379`], keyFile: 'master.etcd-client.key' },
  kubernetesMasterConfig: { masterIP: ADDRESSES[MASTER], schedulerConfigFile: '/etc/origin/master/scheduler.json' },
  masterPublicURL: `https://${host}:8443`,
  networkConfig: {
    clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
    networkPluginName: 'redhat/openshift-ovs-subnet',
    serviceNetworkCIDR: '172.30.0.0/16',
  },
  oauthConfig: {
    masterURL: `https://${host}:8443`,
    identityProviders: [{ name: 'ldap', provider: { bindPassword: SECRET } }],
  },
  routingConfig: { subdomain: 'router.default.svc.cluster.local' },
  servingInfo: { bindAddress: '0.0.0.0:8443' },
});

export const nodeConfig = () => ({
  kind: 'NodeConfig',
  dnsDomain: 'cluster.local',
  kubeletArguments: { 'node-labels': ['node-role.kubernetes.io/compute=true'], 'cloud-config': [`/etc/${SECRET}`] },
  networkConfig: { mtu: 1450, networkPluginName: 'redhat/openshift-ovs-subnet' },
});

export function nodeObject(
  host,
  {
    name = host,
    address = ADDRESSES[host],
    version = 'v1.11.0+d4cacc0',
    roles = host === MASTER ? ['master', 'infra', 'compute'] : ['compute'],
  } = {},
) {
  const labels = Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, 'true']));
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { labels: { ...labels, 'kubernetes.io/hostname': name, team: 'blue' }, name },
    status: {
      addresses: [
        { address, type: 'InternalIP' },
        { address: name, type: 'Hostname' },
      ],
      nodeInfo: { kubeletVersion: version },
    },
  };
}

export const nodeList = (items = [nodeObject(MASTER), nodeObject(NODE)]) => ({ apiVersion: 'v1', items, kind: 'List' });

/** The installer's files, by their paths on the host. */
export function hostFiles(host = MASTER) {
  return {
    'etc/ansible/facts.d/openshift.fact': JSON.stringify(factFile(host)),
    'etc/origin/node/node-config.yaml': stringify(nodeConfig()),
    'etc/origin/node/bootstrap-node-config.yaml': stringify(nodeConfig()),
    ...(host === MASTER && { 'etc/origin/master/master-config.yaml': stringify(masterConfig()) }),
  };
}

export const IMAGE_TABLE = `REPOSITORY                                 TAG      IMAGE ID       CREATED       SIZE
docker.io/openshift/origin-control-plane   v3.11    0123456789ab   2 weeks ago   826 MB
registry.example.com/shop/${SECRET}        latest   ba9876543210   2 weeks ago   100 MB
<none>                                     <none>   aaaaaaaaaaaa   3 weeks ago   826 MB
`;

export const INSPECTION = JSON.stringify([
  {
    Id: `sha256:0123456789ab${'0'.repeat(52)}`,
    RepoTags: [IMAGE],
    Config: { Env: [`TOKEN=${SECRET}`], Labels: { version: 'v3.11.98' } },
  },
]);

/** As sos 3.6 and later lay it out. `links` gives each link's target. */
export function sosreport(host = MASTER) {
  const ip = ADDRESSES[host];
  const files = {
    ...hostFiles(host),
    'sos_commands/host/hostname': `${host}\n`,
    'sos_commands/host/hostname_-f': `${host}\n`,
    'sos_commands/kernel/uname_-a': `Linux ${host} 3.10.0-957.el7.x86_64 #1 SMP x86_64 GNU/Linux\n`,
    'sos_commands/hardware/dmidecode':
      'BIOS Information\n\tVersion: 6.00\n\nSystem Information\n\tManufacturer: VMware, Inc.\n\tProduct Name: VMware Virtual Platform\n',
    'sos_commands/networking/ip_-d_address': `1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536 qdisc noqueue state UNKNOWN
    inet 127.0.0.1/8 scope host lo
2: eth1: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP
    inet ${ip.replace('10.0.0', '192.168.7')}/24 brd 192.168.7.255 scope global eth1
3: eth0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc mq state UP
    inet ${ip}/24 brd 10.0.0.255 scope global noprefixroute eth0
4: docker0: <NO-CARRIER,BROADCAST,MULTICAST,UP> mtu 1500 qdisc noqueue state DOWN
    inet 172.17.0.1/16 scope global docker0
5: tun0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1450 qdisc noqueue state UNKNOWN
    inet 10.128.0.1/23 brd 10.128.1.255 scope global tun0
`,
    'sos_commands/networking/ip_route_show_table_all':
      'default via 192.168.7.1 dev eth1 table 7\ndefault via 10.0.0.1 dev eth0 proto static metric 100\n',
    'sos_commands/rpm/sh_-c_rpm_--nodigest_-qa_--qf_NAME_-_VERSION_-_RELEASE_._ARCH':
      'origin-3.11.0-1.el7.git.0.62803d0.x86_64   Mon Jan  7 10:00:00 2019\norigin-clients-3.10.0-1.el7.x86_64   Mon Jan  7 10:00:00 2019\n',
    'sos_commands/docker/docker_images': IMAGE_TABLE,
    'sos_commands/docker/docker_inspect_0123456789ab': INSPECTION,
    'etc/hosts': `127.0.0.1 localhost localhost.localdomain\n# 10.9.9.9 ${MASTER}\n10.0.0.5 ${MASTER} m\n10.0.0.6 ${NODE}\n`,
    'etc/redhat-release': 'CentOS Linux release 7.6.1810 (Core)\n',
    'run/NetworkManager/resolv.conf': `search cluster.local example.com\nnameserver ${ip}\n`,
    'var/log/messages': 'nothing of note\n',
  };
  const links = {
    hostname: 'sos_commands/host/hostname',
    'installed-rpms': Object.keys(files).find((path) => path.includes('/rpm/')),
    'etc/resolv.conf': '../run/NetworkManager/resolv.conf',
  };
  return { files, links };
}
