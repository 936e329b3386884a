/** What the scale-ups ask of the `new_*` groups. */
import type { Problem } from '../../contract/refusal.ts';
import { problem } from '../runtime/refusal.ts';
import type { Row } from './rows.ts';
import type { Validator } from './validator.ts';

export const LATER_BUILD = 'Use a later build; `factsim bisect` finds the first that works.';

function misgrouped(message: string, remedy: string): Problem {
  return problem('missing-group', undefined, message, remedy);
}

export const NEW_NODES: readonly Row[] = [
  {
    check: ({ run: { groups } }) =>
      groups.newNodes.length === 0 &&
      misgrouped('the new_nodes group has no hosts', 'List the nodes to add under new_nodes.'),
  },
  {
    check: ({ run: { groups } }) =>
      groups.newNodes.length > 0 &&
      groups.newMasters.length > 0 &&
      misgrouped('this playbook adds no masters, but new_masters has hosts', 'Run scaleup-master, which adds both.'),
  },
];

export const NEW_MASTERS: readonly Row[] = [
  {
    check: ({ run: { groups } }) =>
      groups.newMasters.length === 0 &&
      misgrouped(
        'the new_masters group has no hosts',
        'List the masters to add under new_masters and new_nodes. For nodes alone, run scaleup-node.',
      ),
  },
];

/** For each new master. */
export const NEW_MASTER_IS_NEW_NODE: readonly Row[] = [
  {
    check: (host) =>
      !(host.run.groups.newNodes.length > 0 && host.run.groups.isNode(host)) &&
      misgrouped('a host of new_masters is not in new_nodes', 'List each new master in both groups.'),
  },
];

export const NEW_ETCD: readonly Row[] = [
  {
    check: ({ run: { groups } }) =>
      groups.newEtcd.length === 0 &&
      misgrouped('the new_etcd group has no hosts', 'List the members to add under new_etcd.'),
  },
];

/** Ansible looks for imported files before it runs anything. */
export const GLUSTER_TASKS_EXIST: readonly Row[] = [
  {
    file: 'roles/openshift_storage_glusterfs/tasks/update_topology.yml',
    task: 'import_tasks',
    check: ({ does }) =>
      does.scaleUpImportsMissingFile &&
      problem('unsupported-release', undefined, "this build's scale-up imports a file that it lacks", LATER_BUILD),
  },
];

/** A run with new masters may leave the first one alone, so its URLs can come only from what an earlier run stored. */
export const firstMasterHasUrls: Validator = ({ facts, machine: { assumed } }) =>
  facts !== undefined &&
  facts.master === undefined &&
  !(assumed.whole || assumed.localFacts) &&
  misgrouped(
    'new_masters has hosts, but the first master has no stored facts of an install',
    'Run the install first, with new_masters empty.',
  );
