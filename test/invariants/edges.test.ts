/** Where each invariant starts and stops to hold. Each row has a case, and what the invariant finds in it. */
import { describe, expect, test } from 'vitest';
import { MASTER, NODE, PROVIDERS } from '../support/cases.ts';
import { findingsFor, using } from '../support/results.ts';
import {
  CLUSTER_NAME,
  configured,
  ENTERPRISE,
  hostsIn,
  IMAGE,
  MANUAL_PROXY,
  NAMED,
  nodes,
  OVERRIDE,
  onOpenstack,
  PROXY,
  REFUSED,
  SECOND,
  secondMaster,
  USED,
} from './examples.ts';

/** A finding is given by its cause, or by some of its fields. */
function finds(id, rows) {
  describe(id, () => {
    test.each(rows)('%s', (_, given, ...expected) => {
      const found = findingsFor(given).filter((finding) => finding.id === id);
      expect(found).toMatchObject(expected.map((cause) => (typeof cause === 'string' ? { cause } : cause)));
    });
  });
}

const set = (...vars) => ({ vars });
const called = (hostname) => ({ node: { hostname } });
const ETCD_HOST = {
  more: hostsIn(['etcd'], 'e.example.com'),
  others: { 'e.example.com': { hostname: 'e.example.com', ip: '10.0.1.9' } },
};
const NO_FACTS = { alter: { facts: null, localFacts: null } };
const NO_ACCOUNT = { alter: { account: null } };
const ERROR = { severity: 'error' };
const WARNING = { severity: 'warning' };

const instance = (name) => ({ vars: PROVIDERS.openstack, master: onOpenstack(name) });

finds('invalid-node-name', [
  ['localhost on a single host', { master: { hostname: 'localhost' } }],
  ['localhost with a domain', called('localhost.localdomain'), 'localhost'],
  ['localhost with a number', called('localhost4.localdomain4'), 'localhost'],
  ['a name that starts as localhost does', called('localhosting.example.com')],
  ['a name that ends in localhost', called('not-localhost')],
  ['an empty label', called('n..example.com'), 'not-a-dns-name'],
  ['a label that starts with a hyphen', called('-n.example.com'), 'not-a-dns-name'],
  ['a label that ends in a hyphen', called('n-.example.com'), 'not-a-dns-name'],
  ['hyphens and digits within', called('n-1.example.com')],
  ['a name of 253 characters', instance('a'.repeat(253))],
  ['a name of 254 characters', instance('a'.repeat(254)), 'not-a-dns-name'],
  ['a name that is only guessed', { vars: PROVIDERS.openstack, master: { hostname: 'm_1' } }],
  ['a name that is assumed', { more: nodes('n_1.example.com') }, WARNING],
]);

finds('upper-case-hostname', [
  ['a name that is assumed', { vars: PROVIDERS.vsphere, more: nodes('N.example.com') }, WARNING],
]);

const FROM_FQDN = { from: 'fqdn' };
const FROM_VARIABLE = { from: 'variable', variable: 'a' };

finds('node-name-mismatch', [
  ["a cloud's name that is only guessed", { vars: [...PROVIDERS.openstack, OVERRIDE] }],
  ['no task that names the node', { alter: { effects: { nameUses: [] } } }],
  ['a made-up address for a name', { master: { ip: undefined }, alter: using('await', 'started', '240.0.0.1') }],
  [
    'a kubelet that is not known to be there',
    { master: { installedVersion: '3.9.43' }, alter: using('drain', 'found', 'a') },
  ],
  ['a fresh host', { alter: using('await', 'started', 'a', FROM_VARIABLE) }, ERROR],
  ['a host that is met as it was found', { alter: using('drain', 'found', 'a', FROM_VARIABLE) }, WARNING],
  [
    'an installed host',
    { master: { installedVersion: '3.11.146' }, alter: using('await', 'started', 'a', FROM_VARIABLE) },
    WARNING,
  ],
  [
    'a name that no variable gives',
    { master: { bootstrapped: true }, alter: using('await', 'started', 'a', FROM_FQDN) },
    ERROR,
  ],
  ['a name of no known origin', { master: { bootstrapped: true }, alter: using('await', 'started', 'a') }, ERROR],
  ['a config that the run deletes', { build: '3.10.183', vars: [OVERRIDE], master: { bootstrapped: true } }, ERROR],
  [
    'a node that the cloud names',
    { vars: [...PROVIDERS.openstack, OVERRIDE], master: { bootstrapped: true, ...onOpenstack('vm') } },
    ERROR,
  ],
  ['an assumed `hostname -f` that plays no part', { vars: [OVERRIDE], master: { facts: {} } }, ERROR],
  [
    'metadata, from an engine that tells no facts',
    { alter: { ...using('await', 'started', 'a', { from: 'metadata' }), facts: null } },
    'metadata-names-pod',
  ],
  [
    'a name that the node never had',
    { master: NAMED, alter: using('manage', 'synced', 'a', FROM_VARIABLE) },
    'variable-names-pod',
  ],
]);

const NET = 'openshift_portal_net=172.24.0.0/16';
const MASTER_NET = 'openshift_master_portal_net=172.25.0.0/16';
const EXISTING = configured({
  serviceNetworkCIDR: '172.30.0.0/16',
  clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
});
const upgrade = (vars, master = {}) => ({ playbook: 'upgrade', vars, master: { ...USED, ...master } });
const lost = (variable, value, target) => [
  `${variable}, where the fact file is deleted`,
  { build: '3.10.0-0.47.0', vars: [`${variable}=${value}`] },
  { cause: 'fact-file-deleted', variable, message: expect.stringContaining(`ignored: ${target} is`) },
];
const unreached = (line, alter) => ({ vars: [line], alter });

finds('setting-ignored', [
  [
    'settings that all arrive',
    {
      build: '3.10.183',
      node: {},
      vars: [
        NET,
        PROXY,
        'osm_cluster_network_cidr=10.64.0.0/14',
        'osm_host_subnet_length=8',
        'openshift_public_hostname=Console.example.com',
        'openshift_public_ip=10.9.9.9',
        'openshift_ip=10.0.0.9',
        'openshift_https_proxy=http://proxy.example.com:3129',
        'openshift_no_proxy=.example.com',
        'openshift_node_sdn_mtu=1400',
      ],
    },
  ],
  lost('openshift_public_hostname', 'console.example.com', 'common.public_hostname'),
  lost('openshift_public_ip', '10.9.9.9', 'common.public_ip'),
  lost('openshift_https_proxy', 'http://proxy.example.com', 'common.https_proxy'),
  lost('openshift_no_proxy', '.example.com', 'common.no_proxy'),
  [
    'an MTU that does not arrive',
    unreached('openshift_node_sdn_mtu=1400', { facts: { node: { sdn_mtu: '1450' } } }),
    { cause: 'unexplained', evidence: { 'node.sdn_mtu': '1450' } },
  ],
  ['an MTU on a host that is no node', unreached('openshift_node_sdn_mtu=1400', { facts: { node: null } })],
  ['a host without facts', { vars: ['openshift_ip=10.0.0.9'], ...NO_FACTS }],
  ['a list that is not stored', unreached('openshift_no_proxy=a', { localFacts: null, account: null }), 'unexplained'],
  [
    'a template that nothing explains',
    unreached("openshift_public_ip={{ '10.9.9.9' }}", { facts: { common: { public_ip: 'a' } } }),
  ],
  ['a template that is never read', set("openshift_ip={{ '10.0.0.9' }}"), 'openshift-ip-unread'],
  ['a setting of one host', { node: {}, nodeVars: 'openshift_ip=10.0.0.9' }, { hosts: [NODE] }],
  ["an address that may be the host's own", { vars: ['openshift_ip=10.0.0.9'], master: { ip: undefined } }],
  [
    'an address on a host whose name is assumed',
    { vars: ['openshift_ip=10.0.0.9'], master: { hostname: undefined } },
    ERROR,
  ],
  [
    'a name on a host whose name is assumed',
    { build: '3.11.73', vars: ['openshift_hostname=a'], master: { hostname: undefined } },
    WARNING,
  ],
  [
    'an override that the build does not read',
    { build: '3.10.50', vars: [OVERRIDE] },
    {
      cause: 'openshift-kubelet-name-override-unread',
      message: expect.stringContaining('common.hostname is m.example.com'),
    },
  ],
  [
    'an override that the node has anyway',
    { build: '3.10.50', vars: ['openshift_kubelet_name_override=M'], master: { hostname: 'm', fqdn: MASTER } },
  ],
  [
    'a network, which concerns masters alone',
    { vars: [NET], node: {}, master: EXISTING },
    { cause: 'existing-config-wins', hosts: [MASTER] },
  ],
  [
    "the master's own spelling of it",
    { vars: [MASTER_NET], master: EXISTING },
    { cause: 'existing-config-wins', evidence: { serviceNetworkCIDR: '172.30.0.0/16' } },
  ],
  ['that spelling beside the one that beats it', set(NET, MASTER_NET)],
  [
    'a subnet length in an upgrade',
    upgrade(['osm_host_subnet_length=8'], EXISTING),
    { cause: 'existing-config-wins', evidence: { hostSubnetLength: '9' } },
  ],
  ['a network in an upgrade, with no account', { ...upgrade([NET], EXISTING), ...NO_ACCOUNT }, 'existing-config-wins'],
  ['a network in an install, with no account', { vars: [NET], master: EXISTING, ...NO_ACCOUNT }, 'unexplained'],
  [
    'a network in an upgrade, with no config',
    { ...upgrade([NET]), alter: { facts: { common: { portal_net: 'a' } } } },
    'unexplained',
  ],
  [
    'a fact in an upgrade',
    { ...upgrade(['openshift_public_ip=10.9.9.9'], EXISTING), alter: { facts: { common: { public_ip: 'a' } } } },
    'unexplained',
  ],
]);

const cached = (version, build = '3.11.43') => ({
  build,
  playbook: 'upgrade',
  master: { installedVersion: '3.11.16', images: { [IMAGE]: version } },
});

finds('stale-image', [
  [
    'the newest image beside pinned packages',
    {
      ...cached('3.11.43'),
      alter: { vars: { openshift_pkg_version: '-3.11.21' } },
      registry: { openshift: '3.11.43' },
      build: '3.11.0-0.24.0',
    },
  ],
  ['an image that is pulled again', cached('3.11.16', '3.11.146')],
  ['an image of the version of the packages', { ...cached('3.11.43'), registry: { openshift: '3.11.43' } }],
  [
    'an image that a pull would not change',
    { ...cached('3.11.43'), alter: { vars: { openshift_pkg_version: '-3.11.20' } } },
  ],
  ['an old image beside packages as old', { ...cached('3.11.16'), alter: { effects: { packages: 'kept' } } }],
  ['packages that are not known', { ...cached('3.11.16'), alter: { effects: { packages: null } } }],
  [
    'a master that runs nothing',
    { ...cached('3.11.16'), alter: { effects: { isNode: false }, written: { images: null } } },
  ],
]);

const etcd = (image) => ({ registry: { etcd: '3.2.26' }, vars: [`osm_etcd_image=${image}`] });

finds('outdated-etcd', [
  ['a tag that tells no version', etcd('r.example.com/etcd:latest')],
  ['a newer one', etcd('r.example.com/etcd:3.2.28')],
  ['a host that runs etcd alone', { registry: { etcd: '3.2.26' }, ...ETCD_HOST }, { hosts: [MASTER] }],
]);

const release = (...vars) => ({ build: '3.10.50', vars });

finds('release-misread', [
  ['in quotes', release('openshift_release="3.10"')],
  ['3.1 as it was typed', release('openshift_release=3.1')],
  ['3.1 in quotes', release('openshift_release="3.1"')],
  ['3.11 through a template', set('v=3.11', 'openshift_release={{ v }}')],
  [
    '3.10 through a template, after a v',
    release('v=3.10', 'openshift_release=v{{ v }}'),
    { message: 'openshift_release=3.10 is read as 3.1' },
  ],
  ['a number in the extra vars', { ...release(), extraVars: { openshift_release: 3.1 } }, 'read-as-float'],
  ['openshift_version', release('openshift_version=3.10'), { variable: 'openshift_version' }],
  [
    'a release that a task replaces',
    { ...release('openshift_release=3.10', 'openshift_version=3.10'), alter: { account: { forcedRelease: true } } },
    { variable: 'openshift_version' },
  ],
  ['with no account', { ...release('openshift_release=3.10'), ...NO_ACCOUNT }, 'read-as-float'],
  ['before any facts', { ...release('openshift_release=3.10'), ...NO_FACTS }],
  ['in a refused run', release('openshift_release=3.10', 'openshift_deployment_type=x'), 'read-as-float'],
]);

const PODS = 'osm_cluster_network_cidr';

finds('network-overlap', [
  [
    'a pod network over the default services',
    set(`${PODS}=172.28.0.0/14`),
    { cause: 'services-overlap-pods', variable: PODS },
  ],
  ['an overlap in a refused run', set(`${PODS}=172.28.0.0/14`, REFUSED), 'services-overlap-pods'],
  ['no network in a refused run', set(`${PODS}=none`, REFUSED)],
  ['too small a network in a refused run', set(`${PODS}=10.128.0.0/24`, REFUSED)],
  ['a network with spaces round it', set(`${PODS}=" 10.128.0.0/14 "`)],
  [
    'a service network that is none',
    { alter: { written: { masterConfig: { serviceNetworkCIDR: 'none' } } } },
    { cause: 'not-a-network', variable: 'openshift_portal_net' },
  ],
  [
    'a node in the pod network',
    { node: { ip: '10.128.0.9' } },
    { cause: 'host-inside-cluster-network', hosts: [NODE], variable: PODS },
  ],
  ['a made-up address in the pod network', { vars: [`${PODS}=240.0.0.0/14`], master: { ip: undefined } }],
  ['a subnet as large as the network, for one node', set(`${PODS}=10.128.0.0/23`)],
  ['a length that only starts as a number', set('osm_host_subnet_length="9.0"'), 'subnet-length'],
  ['a length that only ends as a number', set('osm_host_subnet_length="+9"'), 'subnet-length'],
  ['an upgrade with no length given', upgrade([`${PODS}=10.128.0.0/24`]), 'subnet-length'],
  ['before any facts', { vars: [`${PODS}=172.28.0.0/14`], ...NO_FACTS }],
]);

const onSecondInterface = (mtu) => ({
  build: '3.10.183',
  vars: ['openshift_ip=192.168.0.5'],
  master: {
    interfaces: [
      { name: 'eth1', ip: '192.168.9.5', mtu: 9000 },
      { name: 'eth2', ip: '192.168.0.5', mtu },
    ],
  },
});

finds('mtu-too-large', [
  [
    "on the interface that has the node's address",
    onSecondInterface(1400),
    { ...ERROR, remedy: 'Set openshift_node_sdn_mtu=1350.' },
  ],
  ['with room on that interface', onSecondInterface(1500)],
  [
    'on a host of which nothing is known',
    { vars: ['openshift_node_sdn_mtu=9000'], master: { hostname: undefined, ip: undefined } },
    WARNING,
  ],
  ['with jumbo frames', { vars: ['openshift_node_sdn_mtu=8950'], master: { mtu: 9000 } }],
  ['with an interface that was found', { alter: { machine: { mtu: 1400 }, localFacts: null } }, 'unexplained'],
  ['before any facts', { vars: ['openshift_node_sdn_mtu=9000'], ...NO_FACTS }],
]);

const proxy = (url, ...causes) => [url, set(`openshift_http_proxy=${url}`), ...causes];

finds('malformed-proxy', [
  proxy('https://proxy.example.com'),
  proxy('socks5://proxy.example.com:65535'),
  proxy('socks5h://proxy.example.com:/a/b'),
  proxy('http://proxy.example.com:65536', 'not-a-url'),
  proxy('http://proxy.example.com:http', 'not-a-url'),
  proxy('xhttp://proxy.example.com', 'not-a-url'),
  proxy('proxy example', 'not-a-url'),
  proxy('""'),
  ...['builddefaults_http', 'builddefaults_git_https'].map((scope) => [
    scope,
    set(`openshift_${scope}_proxy=a b`),
    { variable: `openshift_${scope}_proxy` },
  ]),
  ['in a refused run', set('openshift_http_proxy=a b', REFUSED), 'not-a-url'],
  ['before any facts', { vars: ['openshift_http_proxy=a b'], ...NO_FACTS }],
]);

const installed = (installedVersion, ...vars) => ({ playbook: 'upgrade', vars, master: { installedVersion } });
const UNLIKE = 'images-unlike-packages';

finds('version-skew', [
  ['an upgrade within the line', installed('3.11.43')],
  ['an upgrade from the line before', installed('3.10.83')],
  [
    'a release that has lost its zero',
    { build: '3.10.50', vars: ['openshift_release=3.10'], master: { installedVersion: '3.10.14' } },
  ],
  [
    "a line that is the build's default",
    { alter: { vars: { openshift_version: '3.10' }, account: { defaultRelease: '3.10' } } },
  ],
  ["the build's own line, with no account", NO_ACCOUNT],
  ['another line, with no account', { alter: { vars: { openshift_version: '3.10' }, account: null } }, 'other-line'],
  [
    'another line in openshift_version',
    { vars: ['openshift_version=3.11.43'], alter: { vars: { openshift_version: '3.9' } } },
    { cause: 'other-line', variable: 'openshift_version' },
  ],
  ['an exact release', set('openshift_release=3.11.43')],
  ['an exact release with a floating tag', set('openshift_release=3.11.146', `osm_image=${IMAGE}`)],
  [
    'an exact release with a tag that tells nothing',
    set('openshift_release=3.11.146', 'osm_image=r.example.com/ose:latest'),
  ],
  [
    'an exact release that the clients pass',
    installed('3.11.43', 'openshift_release=3.11.98'),
    { cause: 'clients-pull-newest', variable: 'openshift_release' },
  ],
  ['packages that are past the pattern already', installed('3.11.146', 'openshift_pkg_version=-3.11.135')],
  ['packages that are not known', set('openshift_pkg_version=-3.11.2*')],
  ['packages that are not known, in an upgrade', installed('3.11.16', 'openshift_pkg_version=-3.11.2*')],
  ['pinned packages', set('openshift_pkg_version=-3.11.98'), { cause: UNLIKE, variable: 'openshift_pkg_version' }],
  ["the line's first version in the enterprise product", set(...ENTERPRISE, 'openshift_image_tag=v3.11.0'), UNLIKE],
  ['an image that is stale', cached('3.11.16')],
  ['a build with no control plane pods', { build: '3.0.7' }],
]);

/** The list is exactly this, without what the installer adds. */
const manual = (list, more = {}) => ({
  vars: MANUAL_PROXY,
  alter: { openshift: { common: { no_proxy: list } }, written: { master: { noProxy: list }, node: { noProxy: list } } },
  ...more,
});
const misses = (names, hosts = [MASTER]) => ({
  hosts,
  message: `no_proxy misses ${names}, so that traffic goes through the proxy`,
});
const TWO_MASTERS = (list) => manual(list, { ...secondMaster(), vars: [...MANUAL_PROXY, CLUSTER_NAME] });

finds('no-proxy-gap', [
  ["an etcd host's name and address", manual(`${MASTER},10.0.0.5`, ETCD_HOST), misses('e.example.com, 10.0.1.9')],
  ['addresses that are listed', manual('.example.com,10.0.0.5,10.0.1.9', ETCD_HOST)],
  ['addresses in a listed network', manual('.example.com,10.9.0.0/16,10.0.0.0/16', ETCD_HOST)],
  ['an address outside the listed network', manual('.example.com,10.0.0.0/24', ETCD_HOST), misses('10.0.1.9')],
  ['a name, which no network covers', manual('0.0.0.0/0'), misses(MASTER)],
  ['a made-up address', manual('.example.com,10.0.0.5', { more: ETCD_HOST.more })],
  ['the other master', TWO_MASTERS('.example.com,10.0.0.5'), misses('10.0.0.7', [MASTER, SECOND])],
  ["the cluster's name", TWO_MASTERS(`${MASTER},${SECOND},10.0.0.0/24`), misses('api.example.com', [MASTER, SECOND])],
  [
    'three names, and the master for a node',
    manual('a', { node: {} }),
    misses(`${MASTER}, 10.0.0.5, ${NODE}`),
    misses(MASTER, [NODE]),
  ],
  [
    'a name that is only guessed',
    manual(`${MASTER},10.0.0.5`, { vars: [...MANUAL_PROXY, ...PROVIDERS.openstack], node: {} }),
  ],
  [
    'an https proxy alone',
    manual('a', { vars: ['openshift_https_proxy=http://proxy.example.com'] }),
    { variable: 'openshift_https_proxy' },
  ],
  ['no proxy', manual('a', { vars: [] })],
]);

const urls = (...vars) => set(...vars.map((line) => `openshift_master_${line}`));

finds('url-mismatch', [
  ['443 written out', urls('api_port=443', 'console_port=443', 'public_api_url=https://m.example.com:443')],
  [
    '80 written out',
    urls('api_port=80', 'console_port=80', 'console_use_ssl=False', 'public_api_url=http://m.example.com:80'),
  ],
  [
    '443 on another host',
    urls('api_port=443', 'console_port=443', 'public_api_url=https://a.example.com:443'),
    'console-set-apart',
  ],
  [
    'two URLs that are both given',
    urls('public_api_url=https://a.example.com', 'public_console_url=https://b.example.com/console'),
  ],
  ["the API's alone", urls('public_api_url=https://a.example.com'), { variable: 'openshift_master_public_api_url' }],
  [
    "the console's alone",
    urls('public_console_url=https://b.example.com/console'),
    { variable: 'openshift_master_public_console_url' },
  ],
  ['a port that only starts alike', urls('public_api_url=https://m.example.com:844'), 'console-set-apart'],
  ['capitals and a path', urls('public_api_url=https://M.example.com:8443/api')],
  ['the port that https implies', urls('api_port=443', 'console_port=443', 'public_api_url=https://m.example.com')],
  [
    'the port that http implies',
    urls(
      'api_port=80',
      'console_port=80',
      'api_use_ssl=False',
      'console_use_ssl=False',
      'public_api_url=http://m.example.com',
    ),
  ],
  ['an API without SSL', urls('api_use_ssl=False'), { variable: 'openshift_master_api_use_ssl' }],
  ['a console without SSL', urls('console_use_ssl=False'), { variable: 'openshift_master_console_use_ssl' }],
  ['before any facts', { ...urls('api_port=443'), ...NO_FACTS }],
]);

const stored = (localFacts, ...vars) => ({ vars, master: { localFacts } });
const stale = (fact) => ({ message: expect.stringContaining(`stored ${fact};`) });
const OLD_LISTS = { common: { no_proxy_master_ips: '10.0.0.5', no_proxy_internal_hostnames: 'old.example.com' } };
const OLD_NET = { common: { portal_net: '172.24.0.0/16' } };

finds('stale-fact', [
  [
    'only the part that is no longer set',
    stored({ master: { controller_args: { a: ['1'], b: ['1'] } } }, "osm_controller_args={'b': ['2']}"),
    stale('master.controller_args.a'),
  ],
  ['another address', stored({ common: { ip: '10.0.0.9' } }), stale('common.ip=10.0.0.9')],
  ['an address that is still set', stored({ common: { ip: '10.0.0.9' } }, 'openshift_ip=10.0.0.9')],
  [
    'a certificate that is still set, by its file',
    stored({ master: { ldap_ca: '<the text of /root/ca.crt>' } }, 'openshift_master_ldap_ca_file=/root/ca.crt'),
  ],
  ['another DNS domain', stored({ common: { dns_domain: 'old.local' } }), stale('common.dns_domain=old.local')],
  ['the default DNS domain', stored({ common: { dns_domain: 'cluster.local' } })],
  [
    "another section's keys of those names",
    stored({ other: { ip: 'a', dns_domain: 'b', no_proxy_master_ips: 'c' } }, ...MANUAL_PROXY),
  ],
  ['old lists without a proxy', stored(OLD_LISTS)],
  ['old lists that are made anew', stored(OLD_LISTS, PROXY)],
  [
    'old lists that are made anew for an https proxy',
    stored(OLD_LISTS, 'openshift_https_proxy=http://proxy.example.com'),
  ],
  [
    'old lists that are not made anew',
    stored(OLD_LISTS, ...MANUAL_PROXY),
    stale('common.no_proxy_master_ips=10.0.0.5'),
    stale('common.no_proxy_internal_hostnames=old.example.com'),
  ],
  ['old lists beside a list of its own', stored(OLD_LISTS, 'openshift_no_proxy=a'), 'never-erased', 'never-erased'],
  ["a master's fact on a plain node", { node: { localFacts: { master: { controller_args: { a: ['1'] } } } } }],
  [
    "another section's fact on a plain node",
    { node: { localFacts: { cloudprovider: { kind: 'aws' } } } },
    { hosts: [NODE] },
  ],
  ['a fact that is still set', stored({ cloudprovider: { kind: 'openstack' } }, ...PROVIDERS.openstack)],
  [
    'a fact that the run changes',
    { ...stored({ cloudprovider: { kind: 'aws' } }), alter: { localFacts: { cloudprovider: { kind: 'gce' } } } },
  ],
  [
    'a fact that the run erases',
    { ...stored({ cloudprovider: { kind: 'aws' } }), alter: { localFacts: { cloudprovider: null } } },
  ],
  ['a fact file that is gone', { ...stored({ cloudprovider: { kind: 'aws' } }), ...NO_FACTS }],
  ['a stored fact, with no account', { ...stored({ cloudprovider: { kind: 'aws' } }), ...NO_ACCOUNT }, 'never-erased'],
  [
    'a service network that is kept',
    { ...stored(OLD_NET), alter: { localFacts: OLD_NET } },
    stale('common.portal_net=172.24.0.0/16'),
  ],
  [
    'one that a task sets',
    {
      ...stored(OLD_NET),
      alter: { localFacts: OLD_NET, account: { replaced: { openshift_portal_net: 'existing-config' } } },
    },
  ],
  ['one that a task may have set', { ...stored(OLD_NET), alter: { localFacts: OLD_NET, account: null } }],
]);

test('hosts share a finding only if the very same can be said of them', () => {
  const given = { vars: ['openshift_node_sdn_mtu=9000'], node: {}, more: nodes('o.example.com') };
  expect(findingsFor(given)).toMatchObject([
    { severity: 'error', host: MASTER, hosts: [MASTER, NODE] },
    { severity: 'warning', hosts: ['o.example.com'] },
  ]);
});

test('a refused run is held only to the invariants that read the inventory', () => {
  expect(findingsFor(set('openshift_ip=10.0.0.9', REFUSED)).map(({ id }) => id)).toEqual(['dead-variable']);
});

test('nothing is blamed on a variable whose file is not read', () => {
  const given = {
    vars: ["openshift_node_sdn_mtu={{ lookup('file', '/root/mtu') }}"],
    alter: { machine: { mtu: 1400 } },
  };
  expect(findingsFor(given)).toEqual([]);
});
