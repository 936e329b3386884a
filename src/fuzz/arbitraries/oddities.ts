/**
 * Machines and values that are too odd to say much about a real cluster, but take the installer's rarer branches.
 * They serve to compare two installers, and count as mistakes in the search for defects.
 */

import merge from 'lodash/merge.js';
import type { Dict, Value } from '../../ansible/python/value.ts';
import type { MachineSpec, Platform, Stored } from '../../contract/machine.ts';
import { bindingsOf } from '../../installer/playbooks/registry.ts';
import { type DraftHost, type Feature, features, hostVariable, variable, variables } from './draft.ts';
import { addressOf } from './machines.ts';

type Change = (host: DraftHost) => MachineSpec;

/** Lays each change over every machine, key by key. */
function machines(...changes: Change[]): Feature[] {
  return changes.map((change) => (draft) => {
    for (const host of draft.hosts) Object.assign(host.machine, merge({}, host.machine, change(host)));
  });
}

function nameOfLength(length: number, { label }: DraftHost): string {
  return `${label.padEnd(length - '.example.com'.length, 'x')}.example.com`;
}

const ODD_NAMES: readonly ((host: DraftHost) => string)[] = [
  (host) => nameOfLength(63, host),
  (host) => nameOfLength(64, host),
  (host) => addressOf(host, '10.0.2'),
  ({ label }) => `localhost-${label}.example.com`,
  ({ label }) => `${label}.localdomain`,
  ({ label }) => `${label.toUpperCase()}.Example.com`,
];

function oddNames(): Feature[][] {
  const hiddenBy = (name: string): MachineSpec => ({ hostname: name, fqdn: name });
  return [
    machines(...ODD_NAMES.map((name) => (host: DraftHost) => ({ fqdn: name(host) }))),
    machines(
      ...ODD_NAMES.map((name) => (host: DraftHost) => hiddenBy(name(host))),
      ({ label }) => ({ ...hiddenBy('localhost'), facts: { ansible_fqdn: `${label}.gathered.example.com` } }),
      ({ label }) => ({ fqdn: null, facts: { ansible_fqdn: `${label}.gathered.example.com` } }),
    ),
  ];
}

/** Changes the machines whose cloud serves metadata. */
function metadata(variants: Partial<Record<Platform, Change[]>>): Feature[] {
  const most = Math.max(...Object.values(variants).map(({ length }) => length));
  return Array.from({ length: most }, (_, at) =>
    machines((host) => {
      const changes = (host.machine.metadata && variants[host.machine.platform ?? 'none']) || [];
      return changes[at % changes.length]?.(host) ?? {};
    }),
  ).flat();
}

function oddMetadata(): [usual: Feature[], odd: Feature[]] {
  const [second, outside] = [
    (host: DraftHost) => addressOf(host, '10.0.1'),
    (host: DraftHost) => addressOf(host, '203.0.113'),
  ];
  const ec2 = (ec2_compat: Dict, dns: MachineSpec['dns'] = {}): MachineSpec => ({ metadata: { ec2_compat }, dns });
  const nics = (...networkInterfaces: Dict[]): MachineSpec => ({ metadata: { instance: { networkInterfaces } } });
  const awsNic = (host: DraftHost): Dict => ({
    'device-number': '1',
    'local-ipv4s': [second(host), addressOf(host, '10.0.2')],
    'public-ipv4s': outside(host),
  });
  const gceNic = (host: DraftHost): Dict => ({
    ip: second(host),
    network: 'projects/1/networks/second',
    accessConfigs: [],
    forwardedIps: [addressOf(host, '198.51.100')],
  });
  return [
    metadata({
      aws: [
        () => ({ facts: { ansible_system_vendor: 'Amazon EC2', ansible_virtualization_type: 'kvm' } }),
        (host) => ({ metadata: { network: { interfaces: { macs: { '02:00:00:00:00:00': awsNic(host) } } } } }),
        () => ({ metadata: { 'public-keys': { '0=demo': 'a key' } } }),
      ],
      gce: [
        () => ({
          metadata: { project: { attributes: { sshKeys: 'a key' } }, instance: { serviceAccounts: { default: {} } } },
        }),
        (host) => nics({}, gceNic(host)),
        (host) => nics({ forwardedIps: [second(host)] }),
      ],
      openstack: [
        () => ({ metadata: { public_keys: { demo: 'a key' }, random_seed: 'seed' } }),
        (host) => ec2({ 'public-hostname': `${host.label}-out` }, { [`${host.label}-out`]: outside(host) }),
        (host) => ec2({}, { [host.label]: second(host) }),
      ],
    }),
    metadata({
      aws: [
        (host) => ({ metadata: { 'local-ipv4': second(host) } }),
        ...ODD_NAMES.map((name) => (host: DraftHost) => ({ metadata: { 'local-hostname': name(host) } })),
      ],
      gce: [
        (host) => nics({ ip: second(host) }),
        ({ label }) => ({ metadata: { instance: { hostname: `vm-${label}.c.example.com` } } }),
      ],
      openstack: [
        (host) => ec2({ 'local-ipv4': second(host) }),
        (host) => ec2({ 'public-ipv4': `${outside(host)},${addressOf(host, '198.51.100')}` }),
        (host) => ec2({ hostname: `${host.label}-in` }, { [`${host.label}-in`]: host.machine.ip ?? null }),
      ],
    }),
  ];
}

const CERTIFICATE = { certfile: '/etc/origin/master/named_certificates/a.crt', names: ['a.example.com'] };
const DERIVED = ['loopback_api_url', 'loopback_cluster_name', 'loopback_context_name', 'loopback_user'];

/** What earlier runs, older builds and hands have left in the fact file. */
const LEFTOVERS: readonly Stored[][] = [
  [
    { common: { config_base: '/etc/openshift', dns_domain: 'old.local' } },
    { common: { http_proxy: 'http://old.example.com', no_proxy: 'old.example.com', public_ip: '198.51.100.1' } },
    { common: { no_proxy_etcd_host_ips: '10.7.7.8,10.7.7.9', no_proxy_master_ips: '10.7.7.7' } },
    { common: { no_proxy_internal_hostnames: 'gone.example.com,lost.example.com', raw_hostname: 'Old' } },
    { common: { ip: '127.0.0.1' } },
    { node: { sdn_mtu: '1300', nodename: 'old', labels: { blank: '', none: null, list: [''], empty: [] } } },
    { hosted: { router: { replicas: 2 } }, docker: {} },
    ...['aws', 'azure', 'vsphere'].map((kind) => ({ cloudprovider: { kind } })),
  ],
  [
    { master: { named_certificates: [CERTIFICATE] } },
    { master: { named_certificates: [CERTIFICATE, { ...CERTIFICATE, names: [] }, CERTIFICATE] } },
    { master: { etcd_port: '4001', etcd_use_ssl: true, etcd_hosts: ['old.example.com'] } },
    { master: Object.fromEntries(DERIVED.map((key) => [key, `old-${key}`])) },
    { master: { cluster_hostname: 'old-api.example.com', portal_net: '172.19.0.0/16' } },
  ],
  [
    { master: { kube_admission_plugin_config: { Old: { a: 1 } } } },
    {
      master: {
        kube_admission_plugin_config: { Old: { a: 1, b: 1 } },
        admission_plugin_config: { Old: { a: 2, c: 2 } },
      },
    },
    {
      master: Object.fromEntries(
        ['controller_args', 'api_server_args', 'audit_config', 'image_policy_config', 'admission_plugin_config'].map(
          (key) => [key, { old: [key] }],
        ),
      ),
    },
    { builddefaults: { http_proxy: 'http://old.example.com' }, buildoverrides: { old: true } },
  ],
];

/** Passes a blank for one of the variables that feed a fact. */
function blanks(blank: Value): Feature[] {
  const PLACES = 60;
  return Array.from({ length: PLACES }, (_, at) => ({ vars, build }) => {
    const names = [...bindingsOf(build.does).values()].flatMap(({ variables }) => variables);
    vars[names[at % names.length] as string] = blank;
  });
}

/** Each host but the first has a value of its own, which the first master's may or may not replace. */
function laterHosts(name: string, choice: (line: string, position: number) => string): Feature {
  return ({ hosts, build }) => {
    for (const { vars, position } of hosts.slice(1)) vars[name] = choice(build.line, position);
  };
}

/** Of these, what real clouds do serve: further interfaces, newer instances, keys and names that resolve. */
export function richerMetadata(): Feature {
  return features(oddMetadata()[0]);
}

export function oddities(): Feature {
  return features(
    ...oddNames(),
    ...oddMetadata(),
    ...LEFTOVERS.map((files) => machines(...files.map((localFacts) => () => ({ localFacts })))),
    [...blanks(''), ...blanks(null)],
    [
      ...['openshift_no_proxy', 'osm_disabled_features'].flatMap((name) => variable(name, [''], [])),
      ...variables({ osm_disabled_features: null, openshift_deployment_subtype: 'registry' }),
      ...variable('openshift_is_bootstrapped', true),
      ...hostVariable(
        'openshift_public_hostname',
        (host) => nameOfLength(63, host),
        ({ label }) => label.toUpperCase(),
      ),
    ],
    [
      laterHosts('openshift_image_tag', (line, position) => `v${line}.${position}`),
      laterHosts('openshift_pkg_version', (line, position) => `-${line}.${position}`),
      laterHosts('openshift_version', (line, position) => `${line}.${position}`),
      laterHosts('openshift_portal_net', (_, position) => `172.${16 + position}.0.0/16`),
    ],
  );
}
