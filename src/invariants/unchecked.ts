/** What a verdict does not cover. A pass says nothing about these. */
import { lineOf } from '../builds/released.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { registrationOf } from '../cluster/kubelet.ts';
import { wantsMetadata } from '../installer/facts/facts.ts';
import type { Host } from '../installer/runtime/host.ts';
import type { Run } from '../installer/runtime/run.ts';
import { groupBy } from '../support/group-by.ts';
import { isMadeUp } from './invariant.ts';

export interface Unchecked {
  readonly id: string;
  readonly about: string;
  /** The hosts, variables or files that it concerns. Empty if it concerns the whole run. */
  readonly names: readonly string[];
  /** What the answer takes for granted instead. */
  readonly assumed?: string;
  /** What would let it be checked. */
  readonly supply: string;
}

/** Something that the answer takes for granted, and the names that it concerns. */
export interface Assumption {
  readonly about: string;
  readonly names: readonly string[];
}

interface Gap extends Omit<Unchecked, 'names'> {
  /** The names that it concerns, or whether it concerns the whole run. */
  readonly find: (run: Run, cluster: Cluster) => readonly string[] | boolean;
}

function hostsWhere(holds: (host: Host, cluster: Cluster) => unknown): Gap['find'] {
  return ({ groups }, cluster) => groups.all.filter((host) => holds(host, cluster)).map(({ name }) => name);
}

/** A fact file alone is a weak sign, as the prerequisites leave one too. But nothing tells the two apart. */
function mayBeInstalled({ machine, run }: Host): boolean {
  const { installedVersion, bootstrapped, masterConfig, nodeConfig, localFacts } = machine;
  return (
    run.setup.playbook === 'upgrade' ||
    Boolean(installedVersion ?? (bootstrapped || undefined) ?? masterConfig ?? nodeConfig ?? localFacts)
  );
}

const CLOUDS: readonly string[] = ['aws', 'gce', 'openstack'];

const MACHINE_GAPS: readonly Gap[] = [
  {
    id: 'machine',
    about: "the hosts' real names, addresses and MTUs",
    assumed:
      'No machine facts, so taken for a fresh host that calls itself by its inventory name, with MTU 1500 and a made-up address (or, if listed by address, a made-up name)',
    supply: '--machines',
    find: hostsWhere(({ machine }) => machine.assumed.whole),
  },
  {
    id: 'address',
    about: "the hosts' addresses",
    assumed: 'No address given, so it has a made-up one',
    supply: "the machine's ip",
    find: hostsWhere(({ machine: { assumed } }) => assumed.address && !assumed.whole),
  },
  {
    id: 'hostname',
    about: 'what `hostname` prints',
    assumed: 'No hostname given, so taken to be its FQDN or inventory name',
    supply: "the machine's hostname",
    find: hostsWhere(({ machine: { assumed } }) => assumed.names && !assumed.whole),
  },
  {
    id: 'fqdn',
    about: 'what `hostname -f` prints',
    assumed: '`hostname -f` is taken to print the hostname, or ansible_fqdn if that extends a short one',
    supply: "the machine's fqdn, or the installer's own fact cache",
    find: hostsWhere(({ machine: { assumed } }) => assumed.fqdn && !assumed.names),
  },
  {
    id: 'fact-file',
    about: 'what earlier runs have stored',
    assumed: 'The gathered facts may lack the fact file, or part of it, so it is taken to hold no more',
    supply: "facts gathered with --become, or the machine's localFacts",
    find: hostsWhere(({ machine }) => machine.assumed.localFacts),
  },
  {
    id: 'bootstrap-config',
    about: 'whether the node has a bootstrap config',
    assumed: 'Taken to be bootstrapped, as its fact file says',
    supply: "the machine's bootstrapped",
    find: hostsWhere(({ machine, does }) => machine.assumed.bootstrapped && does.storesBootstrapped),
  },
  {
    id: 'dropped-address',
    about: 'whether openshift_ip is the default address',
    assumed: "This build drops openshift_ip for the host's default address, which is not known, so neither is checked",
    supply: "the machine's ip",
    find: hostsWhere((host) => host.definition('openshift_ip') && isMadeUp(host, host.facts?.common.ip)),
  },
  {
    id: 'metadata',
    about: "the names and addresses in the cloud's metadata",
    assumed: 'On a cloud, but with no metadata given, so that is taken to be out of reach',
    supply: "the machine's metadata",
    find: hostsWhere(
      ({ machine, stored, does }) =>
        CLOUDS.includes(machine.platform) && !machine.metadata && wantsMetadata(stored ?? {}, does),
    ),
  },
  {
    id: 'cloud-name',
    about: "the cloud's name for the node",
    supply: "the machine's platform and metadata",
    find: hostsWhere((host, cluster) => cluster.has(host) && registrationOf(host).lacks),
  },
  {
    id: 'stray-machines',
    about: 'machines that no host has',
    assumed: 'Machine facts that belong to no host of the inventory',
    supply: "them under the inventory's names",
    find: ({ setup, inventory }) => [...setup.machines.keys()].filter((name) => !inventory.has(name)),
  },
];

const INSTALLATION_GAPS: readonly Gap[] = [
  {
    id: 'installed-version',
    about: 'the installed version',
    assumed: 'No installed version given, so taken to have none; or, in an upgrade on gathered facts, one that fits',
    supply: "the machine's installedVersion, or --from BUILD",
    find: hostsWhere((host) => mayBeInstalled(host) && host.machine.installedVersion === undefined),
  },
  {
    id: 'master-config',
    about: 'the existing master config, whose networks win',
    assumed: 'May be installed, but with no master config given, so taken to have none',
    supply: "the machine's masterConfig",
    find: hostsWhere((host) => host.run.groups.isMaster(host) && mayBeInstalled(host) && !host.machine.masterConfig),
  },
  {
    id: 'node-config',
    about: "the existing node's name",
    assumed: 'May be installed, but with no node config given, so taken to have no nodeName',
    supply: "the machine's nodeConfig",
    find: hostsWhere((host, cluster) => cluster.has(host) && mayBeInstalled(host) && !host.machine.nodeConfig),
  },
  {
    id: 'cached-images',
    about: 'whether a cached image keeps an old version running',
    assumed: 'May be installed, but with no cached images given, so taken to have none',
    supply: "the machine's images",
    find: hostsWhere((host) => host.run.groups.isMaster(host) && mayBeInstalled(host) && !host.machine.images),
  },
];

const VALUE_GAPS: readonly Gap[] = [
  {
    id: 'environment',
    about: 'values from the environment',
    assumed: 'Environment variables that are read but not set',
    supply: 'those variables; in a table, under env',
    find: ({ unsetEnv }) => [...unsetEnv],
  },
  {
    id: 'unknown-values',
    about: 'values that are vaulted or looked up',
    assumed: 'Set, but with a value that cannot be known here, so taken to pass its checks',
    supply: '-e NAME=VALUE for each',
    find: ({ unchecked }) => [...unchecked],
  },
  {
    id: 'control-host-files',
    about: 'files on the control host, and what depends on them',
    assumed: 'Needs a file that is not read here, so taken to be in order',
    supply: "each file below the inventory's folder, or -e NAME=VALUE",
    find: ({ lackingFiles }) => [...lackingFiles],
  },
  {
    id: 'inventory-warnings',
    about: 'lines of the inventory that Ansible misreads',
    supply: 'those lines mended',
    find: ({ inventory }) => inventory.warnings.map(({ message }) => message),
  },
];

function etcdIsCompared({ setup }: Run, cluster: Cluster): boolean {
  const line = lineOf(setup.registry.etcd ?? '');
  return [...cluster.values()].every(({ etcd }) => !etcd || (etcd.version && lineOf(etcd.version) === line));
}

const RUN_GAPS: readonly Gap[] = [
  {
    id: 'newest-openshift',
    about: 'what floating tags get',
    supply: '--registry openshift=X.Y.Z',
    find: ({ setup, build, does }, cluster) =>
      cluster.size > 0 && does.playbooks !== 'narrow' && lineOf(setup.registry.openshift ?? '') !== build.line,
  },
  {
    id: 'newest-etcd',
    about: 'whether etcd is current',
    supply: '--registry etcd=3.2.Z',
    find: (run, cluster) => !etcdIsCompared(run, cluster),
  },
  {
    id: 'after-refusal',
    about: 'the cluster that would result',
    supply: 'input that is not refused',
    find: ({ refusals }) => refusals.list.length > 0,
  },
  {
    id: 'installer-checks',
    about: "the installer's checks, and all but node names",
    supply: 'a real run',
    find: ({ does }) => does.playbooks === 'narrow',
  },
  {
    id: 'later-steps',
    about: 'prerequisites, and all past the facts',
    supply: 'a real run',
    find: ({ does }) => does.playbooks !== 'narrow',
  },
];

export const GAPS = [...MACHINE_GAPS, ...INSTALLATION_GAPS, ...VALUE_GAPS, ...RUN_GAPS];

export function uncheckedOf(run: Run, cluster: Cluster): Unchecked[] {
  const found: Unchecked[] = [];
  for (const { id, about, assumed, supply, find } of GAPS) {
    const names = find(run, cluster);
    if (names === true) found.push({ id, about, names: [], supply });
    else if (names && names.length > 0) found.push({ id, about, names, assumed, supply });
  }
  return found;
}

/** What every answer says of its own reach. */
export interface Limits {
  readonly assumptions: readonly Assumption[];
  readonly unchecked: readonly Unchecked[];
}

export function limitsOf({ unchecked }: Pick<Limits, 'unchecked'>): Limits {
  return {
    assumptions: unchecked.flatMap(({ assumed, names }) => (assumed ? [{ about: assumed, names }] : [])),
    unchecked,
  };
}

/** One entry for each kind, with the names of all. */
export function mergedUnchecked(unchecked: readonly Unchecked[]): Unchecked[] {
  return [...groupBy(unchecked, ({ id }) => id).values()].map((alike) => ({
    ...(alike[0] as Unchecked),
    names: [...new Set(alike.flatMap(({ names }) => names))],
  }));
}
