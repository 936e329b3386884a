/** How builds differ in where pods run. No recording can show it, since simulated hosts have no scheduler. */

import { memo } from '../support/memo.ts';
import type { Build } from './build.ts';
import { checkpointTask } from './checkpoint-tasks.ts';
import { isWithin, THREE_NINE } from './variables/spans.ts';

const SPANS = {
  /** Before, a node has no group, and infra nodes have no role but the label `region=infra`. */
  hasNodeGroups: '3.10.0-0.27.0..',
  /** The run waits for the router and the registry unless it is told not to. */
  awaitsHosted: THREE_NINE,
  /** With CRI-O, a daemon set cleans up after Docker, on nodes that its user has to label. */
  collectsDockerGarbage: THREE_NINE,
  /** The catalogue runs on the first master, which a task labels for it, and the template broker on the infra nodes. */
  labelsCatalogNode: THREE_NINE,
  /** A task gives each node its `openshift_node_labels`, and each master the master role. */
  appliesInventoryLabels: '..3.10.0-0.64.0',
  /** A task gives the infra role to the nodes of the old infra selector, and the compute role to those with none. */
  appliesDefaultRoles: '..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0',
  /** A group's labels are written after its edits, and so replace any that an edit sets. */
  labelsOverrideEdits: '3.10.0-0.52.0..',
  awaitsMasterSync: '3.10.52..3.10.183 3.11.2..',
  awaitsNodeSync: '3.10.52..3.10.183 3.11.4..',
  /** The template of every group's config names CRI-O if the first master uses it. */
  crioFollowsFirstMaster: '3.10.0-0.27.0..3.10.79 3.11.0-0.0.0..3.11.44',
  awaitsCatalogRollout: '3.10.89..3.10.183 3.11.45..',
  brokerSelectsRegion: '..3.10.0-0.63.0',
  /** The Ansible broker's project is left with the cluster's default selector. */
  brokerInheritsSelector: '..3.9.27 3.10.0-0.27.0..3.10.0-0.32.0',
  registryConsoleSelectsMasters: '3.10.36..3.10.183 3.11.0-0.15.0..',
  monitoringHasSelector: '3.10.28..3.10.183 3.11.0-0.8.0..',
  metricsServerHasSelector: '3.11.116..',
  deschedulerSelectsType: '..3.11.44',
};

export type PlacementRules = Readonly<Record<keyof typeof SPANS, boolean>>;

export const placementRules = memo(
  ({ tag }: Build) =>
    Object.fromEntries(Object.entries(SPANS).map(([name, spans]) => [name, isWithin(spans, tag)])) as PlacementRules,
);

/** The file with the task that checks a selector. */
export const selectionFile = memo(({ tag }: Build) => checkpointTask('node-selection', tag).at);
