/** What the installer asks the cluster to run, and how it labels the nodes. Both differ by build. */
import { asText } from '../ansible/python/text.ts';
import { isDict, type Value } from '../ansible/python/value.ts';
import type { Checkpoint, InstallerTask } from './checkpoints.ts';

export type Labels = ReadonlyMap<string, string>;

export const ROLES = ['master', 'infra', 'compute'] as const;
export type Role = (typeof ROLES)[number];

export const roleLabel = (role: string): string => `node-role.kubernetes.io/${role}`;

export const NODE_GROUPS = 'openshift_node_groups';
export const INVENTORY_LABELS = 'openshift_node_labels';
export const NODE_GROUP_NAME = 'openshift_node_group_name';

export interface Selector {
  /** Absent if they cannot be known, or if the value is not of its form. */
  readonly labels?: Labels;
  /** The variable that sets it, or that would. Absent if none can. */
  readonly variable?: string;
  /** The inventory gives it. Otherwise it is the build's default. */
  readonly isSet?: true;
  /** How the variable is written: as `key=value` text, or as a dictionary. */
  readonly form: 'pairs' | 'dictionary';
  readonly isMalformed?: true;
}

/** Where a run gives up. `place` names the task if it is not the checkpoint's own. */
export interface Halt {
  readonly stopsAt: Checkpoint;
  readonly place?: InstallerTask;
}

/** The pods of one component that is switched on. */
export interface Workload {
  /** As in `router` or `web-console`. All routers share theirs. */
  readonly kind: string;
  /** As in "the web console". */
  readonly title: string;
  readonly selector: Selector;
  /** Its project's selector, which the cluster adds to the pod's own. */
  readonly project?: Selector;
  /** A daemon set also runs on nodes that are unschedulable. */
  readonly isDaemonSet?: true;
  /** The ports that each of its pods takes on its node. */
  readonly hostPorts?: readonly number[];
  /** Given only where each pod needs a node of its own. `each-match` is one for each node that its selector matches, schedulable or not. */
  readonly replicas?: { readonly count: number | 'each-match'; readonly variable?: string };
  /** The variable that switches it off. */
  readonly toggle?: string;
  /** Where the run stops if it has no node. Absent if nothing checks. */
  readonly unplaced?: Halt;
  /** Where the run stops if its selector is malformed. Absent if that is a refusal. */
  readonly malformed?: Halt;
  /** This run creates it, or replaces it. */
  readonly isDeployed: boolean;
}

export interface NodeGroup {
  readonly name: string;
  /** Each `key=value` as the kubelet gets it. Absent if they cannot be known. */
  readonly labels?: readonly string[];
  /** Those that can be known. */
  readonly edits: readonly Value[];
  readonly areEditsKnown: boolean;
}

export interface NodePlan {
  /** Absent if it cannot be known, or does not exist. */
  readonly group?: NodeGroup;
  /** Those that the installer gives it. Nodes that are labelled alike mostly share this very object. */
  readonly labels: Labels;
  /** It has no others but the kubelet's own. */
  readonly areLabelsKnown: boolean;
  /** Absent if it cannot be known. */
  readonly isSchedulable?: boolean;
}

export interface Plan {
  /** In the order of an install. None if the playbook has nothing to do with them. */
  readonly workloads: readonly Workload[];
  /** Each host that is to be a node, old or new, by name. */
  readonly nodes: ReadonlyMap<string, NodePlan>;
  /** The run builds a whole cluster. */
  readonly isInstall: boolean;
  /** Whether the nodes' configs are made from the inventory's groups by this run, or were before it. */
  readonly groupConfigs?: 'written' | 'found';
  /** The nodes that the run waits for until they have taken their group's config. */
  readonly awaitsSync: { readonly masters: boolean; readonly nodes: boolean };
  /** Labels that an edit sets are replaced by the group's own. */
  readonly dropsEditedLabels: boolean;
  /** The run waits for the service catalogue on every node that has the master label. */
  readonly awaitsEachCatalogPod: boolean;
  /** Every group's config names CRI-O if the first master uses it. */
  readonly crioFollowsFirstMaster: boolean;
}

export const EMPTY_PLAN: Plan = {
  nodes: new Map(),
  workloads: [],
  isInstall: false,
  awaitsSync: { masters: false, nodes: false },
  dropsEditedLabels: false,
  awaitsEachCatalogPod: false,
  crioFollowsFirstMaster: false,
};

const LABEL_WORD = '[A-Za-z0-9](?:[\\w.-]{0,61}[A-Za-z0-9])?';
const LABEL = new RegExp(`^(?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?/)?${LABEL_WORD}=(?:${LABEL_WORD})?$`);

/** Whether Kubernetes takes it for `key=value`. */
export function isNodeLabel(text: string): boolean {
  return LABEL.test(text);
}

export function hasLabels(labels: Labels, wanted: Labels): boolean {
  return [...wanted].every(([key, value]) => labels.get(key) === value);
}

export function editsLabels(edit: Value): boolean {
  return isDict(edit) && asText(edit.key).startsWith('kubeletArguments.node-labels');
}
