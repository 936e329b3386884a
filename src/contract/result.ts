/** What an engine gives. The cluster, the invariants, expectations and reports read nothing else. */
import type { Value } from '../ansible/python/value.ts';
import type { AnsibleVersion } from '../ansible/versions.ts';
import type { Location } from '../support/errors.ts';
import type { Account, NameOrigin } from './account.ts';
import type { Artefacts } from './artefacts.ts';
import type { Checkpoint, InstallerTask } from './checkpoints.ts';
import type { ComponentRules } from './components.ts';
import type { Openshift, Section, Service, ServiceValues } from './facts.ts';
import type { Layout } from './layout.ts';
import type { Machine, Stored } from './machine.ts';
import type { Plan } from './placement.ts';
import type { Refusal } from './refusal.ts';
import type { Review } from './review.ts';
import type { Registry } from './setup.ts';

/** One release of the installer. */
export interface Release {
  /** As in `3.10.50-1`. */
  readonly tag: string;
  /** As in `3.10`. */
  readonly line: string;
  /** The OpenShift version that it shipped with, as in `3.10.50`. */
  readonly version: string;
}

/** Some parts are worked out when they are first read. Reading never throws, and changes nothing. */
export interface Result {
  readonly release: Release;
  /** How much of the playbook it is about: the fact steps, or all of it. */
  readonly extent: 'facts' | 'whole';
  /** No engine has run that playbook. The hosts have only what the inventory and the machines settle. */
  readonly isOutline?: true;
  readonly given: Given;
  /** Every host that the playbook runs on, masters first. */
  readonly hosts: readonly HostResult[];
  readonly groups: Groups;
  /** The real run stops at the first. */
  readonly refusals: readonly Refusal[];
  /** The facts are sound, and so say what cluster would result. Only the model goes on past a later refusal. */
  readonly hasCluster: boolean;
  /** The names of what the run read but could not know. */
  readonly unknown: Readonly<Record<'environment' | 'values' | 'files', readonly string[]>> & {
    /** Those of `files` whose values were needed, and not only checked. */
    readonly takenForUnset?: readonly string[];
    /** The versions that the repository was taken to have. */
    readonly versions?: readonly string[];
  };
  /** What a checkout's run went on without. A check that needed it has neither passed nor failed. */
  readonly gaps?: readonly { readonly kind: string; readonly subject: string; readonly message: string }[];
}

export interface Given {
  /** False if the release's playbooks are not modelled. Then only `planFor`, `review` and the case's own parts hold. */
  readonly isModelled: boolean;
  /** The hosts of each of the inventory's groups. */
  readonly groups: ReadonlyMap<string, readonly string[]>;
  /** The variables that any host has. Most are set for none, and this is the quick way to tell. */
  readonly variables: ReadonlySet<string>;
  readonly review: Review;
  /** By fact, as in `common.ip`: what is meant to set it on this release. */
  readonly feeders: ReadonlyMap<string, Feeder>;
  /** Where this release shows a fault that others show at that checkpoint. */
  readonly checkpointFor: (checkpoint: Checkpoint) => Checkpoint;
  /** What this release calls the task of a checkpoint. */
  readonly taskAt: (checkpoint: Checkpoint) => InstallerTask;
  /** What this release is to run on these hosts, by their settings. */
  readonly planFor: (firstMaster: HostResult, hosts: readonly HostResult[]) => Plan;
  /** The approval of the nodes' requests fails unless the API can call each kubelet. */
  readonly callsKubelets: () => boolean;
  readonly layout: () => Layout;
  readonly components: () => ComponentRules;
  /** The images that this release names, and how it looks for them. */
  readonly artefacts: Artefacts<HostResult>;
  /** A table has left the groups to factsim, so no error may rest on what they lack. */
  readonly hasDefaultGroups: boolean;
  /** The Ansible that the user says they run. A checkout's is only the simulation's, and is not given. */
  readonly ansible: AnsibleVersion | undefined;
  readonly registry: Registry;
  /** The playbook is meant for hosts that are installed already. */
  readonly isInstalled: boolean;
  /** It is meant to upgrade the nodes that are no masters. */
  readonly upgradesNodes: boolean;
  /** It takes for granted that the prerequisites have been run. */
  readonly needsPrerequisites: boolean;
  /** It is meant to find that host installed, as a scale-up is for the old ones. */
  readonly expectsInstalled: (host: string) => boolean;
  /** The machines that are no host of the inventory. */
  readonly strayMachines: readonly string[];
  /** What Ansible misreads in the inventory. */
  readonly warnings: readonly string[];
}

export interface Feeder {
  /** The first of them that is set gives the value. */
  readonly variables: readonly string[];
  /** Failing those, a variable that names a file with the value. */
  readonly file: string | undefined;
  readonly hasDefault: boolean;
}

export interface Groups {
  /** The masters to configure: the new ones alone if any are being added. Likewise the nodes. */
  readonly masters: readonly HostResult[];
  readonly nodes: readonly HostResult[];
  readonly etcd: readonly HostResult[];
  readonly firstMaster: HostResult | undefined;
}

export interface HostResult {
  readonly name: string;
  /** Where the inventory lists it. */
  readonly location: Location;
  readonly machine: Machine;
  /** It is a master, old or new. */
  readonly isMaster: boolean;
  /** What the inventory or an extra var gives it, whatever tasks have set since. */
  setting(variable: string): Setting | undefined;

  /** The facts at the end of the run. With a proxy they name every host, so reading them for each host is slow. */
  readonly openshift: Openshift;
  /** Those that are quick to read. Absent if the facts module never ran. */
  readonly facts: QuickFacts | undefined;
  /** The fact file at the end of the run. */
  readonly localFacts: Stored | undefined;
  readonly vars: Section<'vars'>;

  readonly written: Written;
  readonly effects: Effects;
  /** How it all came about. Only the model can tell. */
  readonly account?: Account;
}

export interface Setting extends Location {
  /** With its templates evaluated. Absent if they fail, or cannot be known. */
  readonly value?: Value;
  /** As written. */
  readonly source: Value;
  readonly isTemplate: boolean;
  /** The text of a value that was read as a number: `3.10` for 3.1. */
  readonly typed?: string;
}

export interface QuickFacts extends Pick<Openshift, 'master' | 'node' | 'provider'> {
  readonly common: Omit<Openshift['common'], 'no_proxy' | 'all_hostnames' | 'internal_hostnames'>;
}

/** Only a whole run has these. Some name every host, so each service is worked out when it is first read. */
export type Services = { readonly [Name in Service]?: ServiceValues<Name> };

export interface Networks {
  readonly services: string;
  readonly pods: string;
  /** Absent where nothing tells. */
  readonly subnetLength?: string;
  /** The variable that sets `services`, where that may be another than the usual one. */
  readonly serviceVariable?: string;
}

export interface Written extends Services {
  /** Only in an outline: those that a master is to serve. One that cannot be known is empty. */
  readonly networks?: Networks;
  readonly masterConfig?: Section<'masterConfig'>;
  /** Where the run writes a node config that stays. */
  readonly nodeConfig?: Section<'nodeConfig'>;
  /** The images of the static pods. */
  readonly images?: Section<'images'>;
  readonly kubelet?: KubeletFiles;
  /** Only a checkout tells. By path, each file's last text, in which `<unknown>` stands for what is not known. */
  readonly files?: Readonly<Record<string, string>>;
  /** By path, as in `written.etcd.name`: the variable for want of which the model leaves a value out. */
  readonly leftOut?: ReadonlyMap<string, string>;
}

/** What tells a kubelet its name. */
export interface KubeletFiles {
  /** The cloud provider in its config. */
  readonly provider?: string;
  /** node-config.yaml is deleted, or written with this `nodeName`. Otherwise it stays as it is found. */
  readonly config?: 'deleted' | { readonly nodeName: string };
  /** The `nodeName` of the bootstrap config, which counts only while there is no node-config.yaml. */
  readonly bootstrapName?: string;
  /** What /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE is set to. */
  readonly override?: string;
  /** How the sync daemon set replaces node-config.yaml. Absent on a node that it leaves alone. */
  readonly sync?: 'plain' | 'with-override';
}

/** By the name of its service. */
export type Runtime = 'docker' | 'cri-o';

export interface Effects {
  /** The run has set it up or upgraded it as a node. */
  readonly isNode: boolean;
  /** The images that were pulled ahead. */
  readonly pulls: readonly string[];
  /** Installed packages that match `openshift_pkg_version` are kept, upgraded, or upgraded with the clients first. */
  readonly packages?: 'kept' | 'upgraded' | 'clients-first';
  /** The patterns of the packages that are installed. Only a checkout tells. */
  readonly installs?: readonly string[];
  /** The container runtimes whose services an upgrade is bound to stop or start. The model tells on 3.10 and later. */
  readonly restartedRuntimes?: readonly Runtime[];
  /** The static pods that must become ready, each by the part of its name between `master-` and the node's. */
  readonly awaitedPods?: readonly string[];
  /** The names by which tasks address its node, in order. */
  readonly nameUses: readonly NameUse[];
}

/** A task that fails or times out unless the node has that name. */
export interface NameUse {
  /** It waits for the static pods, approves certificate requests, drains the node, or edits its object. */
  readonly task: 'await' | 'approve' | 'drain' | 'manage';
  readonly name: string;
  /** Of the pod that it waits for, if that is not the API's. */
  readonly podPrefix?: string;
  /** It meets the kubelet as the run finds it, as the run starts it, or once the sync daemon set has restarted it. */
  readonly meets: 'found' | 'started' | 'synced';
  /** Only the model can tell. */
  readonly origin?: NameOrigin;
}
