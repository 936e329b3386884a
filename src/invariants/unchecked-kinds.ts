/** Everything that a verdict may leave unchecked, and how to tell. */

import { lineOf } from '../builds/released.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { showsInstallation } from '../contract/machine.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { hasMasterPods } from '../contract/settings.ts';
import { isMadeUp } from './invariant.ts';
import { hostsWithUnknownNames } from './names/unknown-names.ts';

export interface UncheckedKind {
  readonly id: string;
  readonly about: string;
  /** What the answer takes for granted instead. */
  readonly assumed?: string;
  /** What would let it be checked. */
  readonly supply: string;
  /** It is about invariants that only a modelled build is held to. */
  readonly needsModel?: true;
  /** The names that it concerns, or whether it concerns the whole run. */
  readonly find: (result: Result, cluster: Cluster) => readonly string[] | boolean;
}

function hostsWhere(holds: (host: HostResult, cluster: Cluster, result: Result) => unknown): UncheckedKind['find'] {
  return (result, cluster) => result.hosts.filter((host) => holds(host, cluster, result)).map(({ name }) => name);
}

/** The prerequisites leave a fact file too, and only a host that is known not to be bootstrapped tells the two apart. */
function installedHostsWhere(
  holds: (host: HostResult, cluster: Cluster, result: Result) => boolean,
): UncheckedKind['find'] {
  return hostsWhere(
    (host, cluster, result) =>
      (result.given.expectsInstalled(host.name) || showsInstallation(host.machine)) && holds(host, cluster, result),
  );
}

const CLOUDS: readonly string[] = ['aws', 'gce', 'openstack'];

export function lacksMetadata({ machine, account }: HostResult): boolean {
  return CLOUDS.includes(machine.platform) && !machine.metadata && (account?.wantedMetadata ?? true);
}

const MACHINE_KINDS: readonly UncheckedKind[] = [
  {
    id: 'machine',
    about: "the hosts' real names, addresses and MTUs",
    assumed:
      'No machine is given for these hosts. Each is taken to be fresh and to call itself by its inventory name, with MTU 1500 and a made-up address (or a made-up name, if it is listed by address)',
    supply: '--machines',
    find: hostsWhere(({ machine }) => machine.assumed.whole && !machine.observed?.address),
  },
  {
    id: 'node-only',
    about: "the hosts' real names and MTUs",
    assumed: 'Only its node gives its address, so it is taken to call itself by its inventory name, with MTU 1500',
    supply: "the machine's facts or sosreport",
    find: hostsWhere(({ machine }) => machine.assumed.whole && Boolean(machine.observed?.address)),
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
    needsModel: true,
    about: 'whether the node has a bootstrap config',
    assumed: 'Taken to be bootstrapped, as its fact file says',
    supply: "the machine's bootstrapped",
    find: hostsWhere(({ machine }) => machine.assumed.bootstrapped),
  },
  {
    id: 'dropped-address',
    needsModel: true,
    about: 'whether openshift_ip is the default address',
    assumed: "This build drops openshift_ip for the host's default address, which is not known, so neither is checked",
    supply: "the machine's ip",
    find: hostsWhere((host) => host.setting('openshift_ip') && isMadeUp(host, host.facts?.common.ip)),
  },
  {
    id: 'name-resolution',
    about: 'what names resolve to',
    supply: "the machine's dns and searchDomains",
    find: hostsWithUnknownNames,
  },
  {
    id: 'metadata',
    about: "the names and addresses in the cloud's metadata",
    assumed: 'On a cloud, but with no metadata given, so that is taken to be out of reach',
    supply: "the machine's metadata",
    find: hostsWhere(lacksMetadata),
  },
  {
    id: 'cloud-name',
    about: "the cloud's name for the node",
    supply: "the machine's platform and metadata",
    find: hostsWhere((host, cluster) => cluster.get(host)?.kubelet.last.lacks),
  },
  {
    id: 'whose-file',
    about: 'which host a file is from',
    assumed:
      'A file does not clearly name its host, so it is matched to the only host that fits, or a master config to every master',
    supply: '--machines HOST=PATH',
    find: hostsWhere(({ machine }) => machine.observed?.isInferred),
  },
  {
    id: 'stray-machines',
    about: 'machines that match no host',
    assumed: 'Machines that belong to no host of the inventory',
    supply: 'the host names that the inventory uses',
    find: ({ given }) => given.strayMachines,
  },
];

const INSTALLATION_KINDS: readonly UncheckedKind[] = [
  {
    id: 'installed-version',
    needsModel: true,
    about: 'the installed version',
    assumed:
      'No installed version given, so taken to have none; or, in a scale-up or an upgrade on gathered facts, one that fits',
    supply: "the machine's installedVersion, or --from BUILD",
    find: installedHostsWhere(({ machine }) => machine.installedVersion === undefined),
  },
  {
    id: 'master-config',
    about: 'the existing master config, whose networks win',
    assumed: 'May be installed, but with no master config given, so taken to have none',
    supply: "the machine's masterConfig",
    find: installedHostsWhere(({ isMaster, machine }) => isMaster && !machine.masterConfig),
  },
  {
    id: 'node-config',
    needsModel: true,
    about: "the existing node's name",
    assumed: 'May be installed, but with no node config given, so taken to have no nodeName',
    supply: "the machine's nodeConfig",
    find: installedHostsWhere((host, cluster) => cluster.has(host) && !host.machine.nodeConfig),
  },
  {
    id: 'cached-images',
    needsModel: true,
    about: 'whether a cached image keeps an old version running',
    assumed: 'May be installed, but with no cached images given, so taken to have none',
    supply: "the machine's images",
    find: installedHostsWhere((host, _, result) => hasMasterPods(result, host) && !host.machine.images),
  },
];

const VALUE_KINDS: readonly UncheckedKind[] = [
  {
    id: 'environment',
    about: 'values from the environment',
    assumed: 'Environment variables that are read but not set',
    supply: 'those variables; in a table, under env',
    find: ({ unknown }) => unknown.environment,
  },
  {
    id: 'unknown-values',
    about: 'values that are vaulted or looked up',
    assumed: 'Set, but with a value that cannot be known here, so taken to pass its checks',
    supply: '-e NAME=VALUE for each',
    find: ({ unknown }) => unknown.values,
  },
  {
    id: 'control-host-files',
    about: 'files on the control host, and what depends on them',
    assumed: 'Needs a file that is not read here, so taken to be in order',
    supply: "each file below the inventory's folder, or -e NAME=VALUE",
    find: ({ unknown }) => unknown.files,
  },
  {
    id: 'inventory-warnings',
    about: 'lines of the inventory that Ansible misreads',
    supply: 'corrections to those lines',
    find: ({ given }) => given.warnings,
  },
];

function etcdIsCompared({ given }: Result, cluster: Cluster): boolean {
  const line = lineOf(given.registry.etcd ?? '');
  return [...cluster.values()].every(({ node: { etcd } }) => !etcd || (etcd.version && lineOf(etcd.version) === line));
}

const RUN_KINDS: readonly UncheckedKind[] = [
  {
    id: 'pinned-version',
    about: 'whether the repository has the version',
    assumed: "The repository's version is not given, so taken to be the one that is asked for",
    supply: '--registry openshift=X.Y.Z',
    find: ({ unknown }) => unknown.versions ?? [],
  },
  {
    id: 'newest-openshift',
    needsModel: true,
    about: 'what floating tags get',
    supply: '--registry openshift=X.Y.Z',
    find: ({ given, release }, cluster) => cluster.size > 0 && lineOf(given.registry.openshift ?? '') !== release.line,
  },
  {
    id: 'newest-etcd',
    needsModel: true,
    about: 'whether etcd is current',
    supply: '--registry etcd=3.2.Z',
    find: (result, cluster) => !etcdIsCompared(result, cluster),
  },
  {
    id: 'new-etcd',
    about: 'the adding of etcd hosts, which must wait for the new nodes',
    supply: 'a second check, once those have moved to masters and nodes',
    find: ({ given: { groups } }) => Boolean(groups.get('new_nodes')?.length) && (groups.get('new_etcd') ?? []),
  },
  {
    id: 'after-refusal',
    about: 'the cluster that would result',
    supply: 'input that is not refused',
    find: ({ hasCluster }) => !hasCluster,
  },
  {
    id: 'installer-checks',
    about: "the installer's checks, and all else that this build does",
    supply: 'a real run, or --installer on 3.6 or later',
    find: ({ isOutline = false }) => isOutline,
  },
  {
    id: 'model-claims',
    about: 'versions, images, configs, placement and components',
    supply: 'a modelled build',
    find: ({ given, isOutline }) => !given.isModelled && !isOutline,
  },
  {
    id: 'later-steps',
    about: 'all past the fact steps',
    supply: 'a run without only: facts',
    find: ({ extent, isOutline }) => extent === 'facts' && !isOutline,
  },
  {
    id: 'prerequisites',
    needsModel: true,
    about: 'the prerequisites',
    supply: '--playbook prerequisites',
    find: ({ extent, given }) => extent === 'whole' && given.needsPrerequisites,
  },
  {
    id: 'real-answers',
    about: 'what only real hosts and their cluster show',
    supply: 'a real run',
    find: ({ extent, isOutline }) => extent === 'whole' && !isOutline,
  },
];

export const UNCHECKED_KINDS = [...MACHINE_KINDS, ...INSTALLATION_KINDS, ...VALUE_KINDS, ...RUN_KINDS];
