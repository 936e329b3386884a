import { type Draft, type DraftHost, type Feature, fileBeside, hostIn, type Subject, variable } from '../draft.ts';
import { addressOf } from '../machines.ts';

const NAT_ADDRESS = '10.0.2.15';
const PRIVATE_SUBNET = '192.168.56';
const WILDCARD_ADDRESS = '192.0.2.80';
const PUBLIC_NAME = 'console.example.com';

type Records = Record<string, string | null>;

/** Gives each host a record of every host, and then those that `further` makes for it. */
function resolving(further: (host: DraftHost, draft: Draft) => Records = () => ({})): Feature {
  return (draft) => {
    const all = draft.hosts.flatMap(({ name, machine: { ip } }) => (ip ? [[name, ip]] : []));
    for (const host of draft.hosts)
      host.machine.dns = { ...Object.fromEntries(all), ...host.machine.dns, ...further(host, draft) };
  };
}

function searching(domain: string, wildcard: string): Feature {
  return (draft) => {
    resolving(() => ({ [wildcard]: WILDCARD_ADDRESS }))(draft);
    for (const { machine } of draft.hosts) machine.searchDomains = [domain];
  };
}

/** Each host has the same address on its default route, and its name leads to a second interface. */
function behindNat(movesEtcd: boolean): Feature {
  return ({ hosts }) => {
    const dns = Object.fromEntries(hosts.map((host) => [host.name, addressOf(host, PRIVATE_SUBNET)]));
    for (const host of hosts) {
      const ip = addressOf(host, PRIVATE_SUBNET);
      Object.assign(host.machine, { ip: NAT_ADDRESS, interfaces: [{ name: 'eth1', ip }], dns });
      if (movesEtcd) host.vars.etcd_ip = ip;
    }
  };
}

function lacking(name: string, value: string, record = value): Feature {
  return (draft) => {
    draft.vars[name] = value;
    resolving(() => ({ [record]: null }))(draft);
  };
}

function certifying(...names: string[]): Feature[] {
  return variable(
    'openshift_master_named_certificates',
    ...names.map((name) => (draft: Draft) => [
      { certfile: fileBeside(draft, 'site.crt'), keyfile: fileBeside(draft, 'site.key'), names: [name] },
    ]),
  );
}

/** Each host's own file names it, and no DNS has it. */
const knownOnlyToThemselves: Feature = (draft) => {
  hostIn(draft, 'node', 'nodes');
  resolving((host, { hosts }) =>
    Object.fromEntries(hosts.filter((other) => other !== host).map(({ name }) => [name, null])),
  )(draft);
};

export const NAMES_DRAWS: Subject = {
  settings: [[resolving(), searching('example.com', '*.apps.example.com')]],
  mistakes: [
    [behindNat(false), behindNat(true)],
    [knownOnlyToThemselves],
    [
      resolving(({ name }) => ({ [name]: '127.0.0.1' })),
      resolving((_, { hosts }) => Object.fromEntries(hosts.slice(-1).map(({ name }) => [name, null]))),
    ],
    [
      lacking('openshift_master_cluster_hostname', 'api.example.com'),
      lacking('openshift_master_cluster_public_hostname', PUBLIC_NAME),
      lacking('openshift_master_default_subdomain', 'apps.example.com', '*.apps.example.com'),
    ],
    [searching('example.com', '*.example.com')],
    certifying('*.example.com', PUBLIC_NAME),
  ],
};
