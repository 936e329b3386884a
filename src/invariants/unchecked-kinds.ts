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
      'No --machines file describes these hosts. Each is assumed to be a fresh host named as in the inventory, with MTU 1500 and a made-up address (or a made-up name, if it is listed by address)',
    supply: '--machines',
    find: hostsWhere(({ machine }) => machine.assumed.whole && !machine.observed?.address),
  },
  {
    id: 'node-only',
    about: "the hosts' real names and MTUs",
    assumed:
      'Only a node object describes these hosts, so each is assumed to be named as in the inventory, with MTU 1500',
    supply: 'facts or a sosreport in --machines',
    find: hostsWhere(({ machine }) => machine.assumed.whole && Boolean(machine.observed?.address)),
  },
  {
    id: 'address',
    about: "the hosts' addresses",
    assumed: 'These hosts have a made-up address, as none is given',
    supply: 'ip in --machines',
    find: hostsWhere(({ machine: { assumed } }) => assumed.address && !assumed.whole),
  },
  {
    id: 'hostname',
    about: 'what `hostname` prints',
    assumed: '`hostname` is assumed to print the FQDN or the inventory name on these hosts',
    supply: 'hostname in --machines',
    find: hostsWhere(({ machine: { assumed } }) => assumed.names && !assumed.whole),
  },
  {
    id: 'fqdn',
    about: 'what `hostname -f` prints',
    assumed:
      '`hostname -f` is assumed to print the hostname on these hosts, or ansible_fqdn if that only adds a domain',
    supply: "fqdn in --machines, or the installer's fact cache",
    find: hostsWhere(({ machine: { assumed } }) => assumed.fqdn && !assumed.names),
  },
  {
    id: 'fact-file',
    about: 'the facts that earlier runs stored on the hosts',
    assumed: 'openshift.fact is assumed to hold only what was gathered from these hosts, which may be incomplete',
    supply: 'facts gathered with --become, or localFacts in --machines',
    find: hostsWhere(({ machine }) => machine.assumed.localFacts),
  },
  {
    id: 'bootstrap-config',
    needsModel: true,
    about: 'whether the node has a bootstrap config',
    assumed: 'These nodes are assumed to be bootstrapped, as their openshift.fact says',
    supply: 'bootstrapped in --machines',
    find: hostsWhere(({ machine }) => machine.assumed.bootstrapped),
  },
  {
    id: 'dropped-address',
    needsModel: true,
    about: "whether openshift_ip is the host's default address",
    assumed: 'This build ignores openshift_ip and uses the default address, which is not known for these hosts',
    supply: 'ip in --machines',
    find: hostsWhere((host) => host.setting('openshift_ip') && isMadeUp(host, host.facts?.common.ip)),
  },
  {
    id: 'name-resolution',
    about: 'DNS lookups on the hosts',
    supply: 'dns and searchDomains in --machines',
    find: hostsWithUnknownNames,
  },
  {
    id: 'metadata',
    about: "the names and addresses in the cloud's metadata",
    assumed: 'These cloud hosts are assumed to reach no metadata service, as no metadata is given',
    supply: 'metadata in --machines',
    find: hostsWhere(lacksMetadata),
  },
  {
    id: 'cloud-name',
    about: "the cloud's name for the node",
    supply: 'platform and metadata in --machines',
    find: hostsWhere((host, cluster) => cluster.get(host)?.kubelet.last.lacks),
  },
  {
    id: 'whose-file',
    about: 'which host a file is from',
    assumed:
      'A file that names no host is assumed to be from the only host that fits, or a master config from every master',
    supply: '--machines HOST=PATH',
    find: hostsWhere(({ machine }) => machine.observed?.isInferred),
  },
  {
    id: 'stray-machines',
    about: '--machines entries that match no host',
    assumed: 'These --machines entries match no host of the inventory',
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
      'These hosts are assumed to have no OpenShift installed, or a suitable version in a scale-up or an upgrade from gathered facts',
    supply: 'installedVersion in --machines, or --from BUILD',
    find: installedHostsWhere(({ machine }) => machine.installedVersion === undefined),
  },
  {
    id: 'master-config',
    about: "the existing master config, whose networks override the inventory's",
    assumed: 'These hosts may be installed already, but are assumed to have no master config',
    supply: 'masterConfig in --machines',
    find: installedHostsWhere(({ isMaster, machine }) => isMaster && !machine.masterConfig),
  },
  {
    id: 'node-config',
    needsModel: true,
    about: "the existing node's name",
    assumed: 'These hosts may be installed already, but are assumed to have no nodeName in a node config',
    supply: 'nodeConfig in --machines',
    find: installedHostsWhere((host, cluster) => cluster.has(host) && !host.machine.nodeConfig),
  },
  {
    id: 'cached-images',
    needsModel: true,
    about: 'whether a cached image keeps an old version running',
    assumed: 'These hosts may be installed already, but are assumed to have no cached images',
    supply: 'images in --machines',
    find: installedHostsWhere((host, _, result) => hasMasterPods(result, host) && !host.machine.images),
  },
];

const VALUE_KINDS: readonly UncheckedKind[] = [
  {
    id: 'environment',
    about: 'values that come from environment variables',
    assumed: 'These environment variables are read but not set, so they count as empty',
    supply: 'those variables, or env in a table',
    find: ({ unknown }) => unknown.environment,
  },
  {
    id: 'unknown-values',
    about: 'values that are vaulted or looked up',
    assumed: "These values cannot be read here, and are assumed to pass the installer's checks",
    supply: '-e NAME=VALUE for each',
    find: ({ unknown }) => unknown.values,
  },
  {
    id: 'control-host-files',
    about: 'files on the control host, and what depends on them',
    assumed: 'These variables need files that factsim does not read, which are assumed to be correct',
    supply: "the files inside the inventory's folder, or -e NAME=VALUE",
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
    about: 'whether the repository has the requested version',
    assumed: 'The package repository is assumed to have the version that the inventory asks for',
    supply: '--registry openshift=X.Y.Z',
    find: ({ unknown }) => unknown.versions ?? [],
  },
  {
    id: 'newest-openshift',
    needsModel: true,
    about: 'which version a tag such as v3.11 pulls',
    supply: '--registry openshift=X.Y.Z',
    find: ({ given, release }, cluster) => cluster.size > 0 && lineOf(given.registry.openshift ?? '') !== release.line,
  },
  {
    id: 'newest-etcd',
    needsModel: true,
    about: 'whether a newer etcd is available',
    supply: '--registry etcd=3.2.Z',
    find: (result, cluster) => !etcdIsCompared(result, cluster),
  },
  {
    id: 'new-etcd',
    about: 'the etcd scale-up, which must wait until the new nodes are added',
    supply: 'a second check, with those hosts moved to masters and nodes',
    find: ({ given: { groups } }) => Boolean(groups.get('new_nodes')?.length) && (groups.get('new_etcd') ?? []),
  },
  {
    id: 'after-refusal',
    about: 'the cluster that the run would build',
    supply: 'an inventory that the installer accepts',
    find: ({ hasCluster }) => !hasCluster,
  },
  {
    id: 'installer-checks',
    about: "this build's own checks and tasks",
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
    about: 'every task that does not work out facts',
    supply: 'a run without --only facts or only: facts',
    find: ({ extent, isOutline }) => extent === 'facts' && !isOutline,
  },
  {
    id: 'prerequisites',
    needsModel: true,
    about: 'the prerequisites playbook',
    supply: '--playbook prerequisites',
    find: ({ extent, given }) => extent === 'whole' && given.needsPrerequisites,
  },
  {
    id: 'real-answers',
    about: 'failures that only a live cluster shows',
    supply: 'a real run',
    find: ({ extent, isOutline }) => extent === 'whole' && !isOutline,
  },
];

export const UNCHECKED_KINDS = [...MACHINE_KINDS, ...INSTALLATION_KINDS, ...VALUE_KINDS, ...RUN_KINDS];
