/**
 * What stops an etcd scale-up. It initialises in two rounds: first the hosts that are neither masters nor nodes, and
 * then those that are both. Any other host is left without facts.
 */
import type { Problem } from '../../contract/refusal.ts';
import { problem } from '../runtime/refusal.ts';
import { allOf, type Condition, isSet, not, underAnsible } from './conditions.ts';
import { LATER_BUILD } from './new-hosts.ts';
import type { Row } from './rows.ts';
import { required } from './shapes.ts';
import type { Validator } from './validator.ts';

export const isNeitherMasterNorNode: Condition = (host) =>
  !host.run.groups.isMaster(host) && !host.run.groups.isNode(host);
export const isMasterAndNode: Condition = (host) => host.run.groups.isMaster(host) && host.run.groups.isNode(host);

function lacking(group: string): Problem {
  return problem(
    'undefined-variable',
    undefined,
    `the scale-up reads the ${group} group, which has no hosts`,
    'Add that group.',
  );
}

const hasOldGroups: Validator = ({ run: { groups } }) =>
  groups.everyMaster.length === 0 ? lacking('masters') : groups.nodes.length === 0 && lacking('nodes');

/** The first round's condition reads them, on the first host that it meets and that is no master. */
export const OLD_GROUPS: readonly Row[] = [
  {
    file: 'prerequisites.yml',
    task: 'Gathering Facts',
    when: ({ does, run: { groups } }) => does.refusesNameOverride !== 'never' && !groups.newEtcd.every(groups.isMaster),
    check: hasOldGroups,
  },
  { file: 'init/evaluate_groups.yml', task: 'Load group name mapping variables', check: hasOldGroups },
];

/** On the first master, whose version the first round copies before the second has worked it out. */
export const GIVEN_VERSION: readonly Row[] = ['openshift_version', 'openshift_image_tag'].map((variable) => ({
  variable,
  shape: required('the installed version'),
  remedy:
    'Set openshift_version and openshift_image_tag to the installed version: etcd hosts that are no masters need both.',
}));

export const hasFacts: Validator = (host) => {
  if (isNeitherMasterNorNode(host) || isMasterAndNode(host)) return;
  const { isMaster, newNodes } = host.run.groups;
  const [who, remedy] = isMaster(host)
    ? [
        'a master that is not among the nodes',
        newNodes.length > 0 ? 'Move the hosts of new_nodes to nodes.' : 'List it under nodes too.',
      ]
    : ['an etcd host that is a node but no master', 'Take it out of nodes for this run.'];
  return problem('host-settings', undefined, `the scale-up gathers no facts of ${who}`, remedy);
};

/** What the sanity checks need before they can check a host. */
export const CHECKED_HOSTS: readonly Row[] = [
  {
    check: ({ run: { groups } }) =>
      groups.newEtcd.length === 0 ? lacking('new_etcd') : groups.etcd.length === 0 && lacking('etcd'),
  },
  { check: hasFacts },
];

const setsFactsFirst: Condition = ({ does }) => does.etcdScaleUp !== 'needs-address';

export const OLD_MEMBERS: readonly Row[] = [{ task: 'fail', when: setsFactsFirst, check: hasFacts }];

export const NEW_MEMBERS: readonly Row[] = [
  { file: 'tasks/set_facts.yml', task: 'set etcd host and ip facts', check: hasFacts },
  {
    file: 'tasks/add_new_member.yml',
    task: 'Add new etcd members to cluster',
    when: not(isSet('etcd_ca_host')),
    check: ({ does, run }) => {
      const [first] = run.groups.etcd;
      if (!first) return lacking('etcd');
      const message = "this build's scale-up reads etcd_ip of the first etcd host, but never sets it";
      return (
        does.etcdScaleUp === 'needs-address' &&
        !first.vars.has('etcd_ip') &&
        problem('undefined-variable', undefined, message, LATER_BUILD)
      );
    },
  },
];

/** Later versions of Ansible let a play read the defaults of the roles that it imports. */
const hidesDefaults = underAnsible('2.6');

export const STABLE_CLUSTER: readonly Row[] = [
  {
    task: 'Verify cluster is stable',
    when: allOf(({ does }) => does.etcdScaleUp !== 'works', hidesDefaults),
    check: () =>
      problem(
        'undefined-variable',
        undefined,
        "this build's scale-up reads the etcd role's defaults outside the role",
        LATER_BUILD,
      ),
  },
];

export const CLIENT_URLS: readonly Row[] = [
  { file: 'tasks/update_etcd_client_urls.yml', task: 'Update etcd client URLs', check: hasFacts },
];
