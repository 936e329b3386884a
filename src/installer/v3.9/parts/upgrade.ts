/** The plays of an upgrade that resolve no facts. Masters older than 3.8 are first taken to that, in a round of its own. */
import { compareVersions } from '../../../ansible/python/loose-version.ts';
import { asText } from '../../../ansible/python/text.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import type { Behaviours } from '../../../builds/behaviours.ts';
import { manageIq, projectRequestTemplate } from '../../parts/additional-config.ts';
import { webConsoleRole } from '../../parts/consoles.ts';
import { canCombine } from '../../parts/control-plane-role.ts';
import { DNSMASQ } from '../../parts/node-role.ts';
import { part } from '../../parts/part.ts';
import { glusterAfterNode, MASTER_PLAYS, masterHooks, nodeHooks, upgradeRouters } from '../../parts/upgrade.ts';
import { allOf, type Condition, not, on } from '../../refusals/conditions.ts';
import { managesRouter } from '../../refusals/hosted/router.ts';
import { NO_MASTERS } from '../../refusals/nodes.ts';
import type { Row } from '../../refusals/rows.ts';
import { MAPPING, type Shape } from '../../refusals/shapes.ts';
import { isUpgradedFrom, NAMED_ROUTERS } from '../../refusals/upgrade.ts';
import type { Validator } from '../../refusals/validator.ts';
import { notInstalled } from '../../refusals/versions.ts';
import type { Host } from '../../runtime/host.ts';
import { anyHost, firstMaster, masters } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { nodesToUpgrade, UPGRADES } from '../../steps/upgrade.ts';
import { isEnterprise } from '../../tasks/images.ts';
import { versionIsComparable, vsphereTask } from './compared-version.ts';
import { EXAMPLE_PARTS } from './masters.ts';
import { ansibleBrokerRole, serviceCatalogRole, templateBrokerRole } from './service-catalog.ts';

const [OLDEST, INTERMEDIATE] = ['3.7', '3.8'];

function versionOn({ facts }: Host): string | undefined {
  return facts?.common.version === undefined ? undefined : asText(facts.common.version);
}

function isOlderThan(host: Host | undefined, line: string): boolean {
  const version = host && versionOn(host);
  return version !== undefined && compareVersions(version, line) < 0;
}

const goesTwice: Condition = ({ run }) => isOlderThan(run.groups.firstMaster, INTERMEDIATE);

/** A host without facts has been refused for that. */
const isInstalled: Validator = (host) => host.facts && versionOn(host) === undefined && notInstalled();

export const readInstalledVersion = part(UPGRADES, {
  hosts: (run) => (run.groups.firstMaster ? firstMaster : anyHost)(run),
  file: 'init.yml',
  task: 'set currently installed version',
  rows: [{ check: (host) => (host.run.groups.firstMaster ? isInstalled(host) : NO_MASTERS) }],
});

function isRecentEnough(oldest: string): Validator {
  return (host) => {
    const message = `the installed ${versionOn(host)} is older than ${oldest}`;
    const isTooOld = !isEnterprise(host) && isOlderThan(host, oldest);
    return isTooOld && problem('upgrade-version', undefined, message, `Upgrade to ${oldest} first.`);
  };
}

function installations(hosts: Hosts, oldest: string, when?: Condition): Step {
  return part(UPGRADES, {
    hosts,
    when,
    file: 'pre/verify_upgrade_targets.yml',
    rows: [
      { task: 'Fail when OpenShift is not installed', check: isInstalled },
      {
        task: 'Fail when openshift version does not meet minimum requirement for Origin upgrade',
        check: isRecentEnough(oldest),
      },
    ],
  });
}

export const verifyMasters = installations(masters, INTERMEDIATE, not(goesTwice));

export const verifyNodes = (hosts: Hosts): Step => installations(hosts, OLDEST);

const FIXED_RELEASE = problem(
  'upgrade-version',
  'openshift_release',
  `openshift_release is an extra var, but the masters must go to ${INTERMEDIATE} and then on`,
  'Drop the extra var.',
);

const releaseCanChange: Validator = ({ run, vars }) =>
  run.inventory.extraVar('openshift_release') &&
  compareVersions(asText(vars.get('openshift_release')), INTERMEDIATE) !== 0 &&
  FIXED_RELEASE;

/** The first round. Which version of 3.8 it finds is not known, and the second round overwrites it. */
export const INTERMEDIATE_PARTS: Steps = [
  part(UPGRADES, {
    hosts: firstMaster,
    when: goesTwice,
    rows: [{ file: 'pre/verify_cluster.yml', task: 'fail', check: releaseCanChange }],
  }),
  installations(masters, OLDEST, goesTwice),
];

export const checkMastersAreUpgraded = part(UPGRADES, {
  hosts: masters,
  rows: [{ file: 'pre/config.yml', task: 'fail', check: isUpgradedFrom(versionOn) }],
});

export function labelNodes(hosts: Hosts): Step {
  const shape: Shape = { ...MAPPING, fits: (labels) => canCombine(rendered(labels)) };
  const rows = [{ file: 'tasks/config.yml', task: 'Label nodes', variable: 'openshift_node_labels', shape }];
  return part('roles/openshift_manage_node', { hosts, reason: 'host-settings', rows });
}

const AFTER_MASTERS: readonly Row[] = [
  {
    task: 'Post master upgrade - Upgrade clusterpolicies storage',
    when: on('openshift_upgrade_post_storage_migration_enabled', true),
    check: versionIsComparable,
  },
  { task: 'Reconcile Cluster Roles', check: versionIsComparable },
];

/** `playbooks/openshift-master/private/upgrade.yml` */
export const MASTER_UPGRADE_PARTS: Steps = [
  part(MASTER_PLAYS, { hosts: firstMaster, file: 'upgrade.yml', rows: [vsphereTask('include_role')] }),
  masterHooks('pre_hook', 'hook', 'post_hook'),
  part(MASTER_PLAYS, { hosts: firstMaster, file: 'upgrade.yml', rows: AFTER_MASTERS }),
];

export function nodeRoleUpgrade(hosts: Hosts): Step {
  return part('roles/openshift_node', { hosts, reason: 'host-settings', file: 'tasks/dnsmasq.yml', rows: DNSMASQ });
}

const awaitRouters = part('roles/openshift_hosted', {
  hosts: firstMaster,
  rows: [
    {
      ...NAMED_ROUTERS,
      file: 'tasks/wait_for_pod.yml',
      task: 'Determine the latest version of the OpenShift pod deployment',
      when: allOf(
        managesRouter,
        on('openshift_hosted_router_wait', true),
        on('openshift_hosted_manage_registry', true),
      ),
    },
  ],
});

export const COMPONENT_UPGRADE_PARTS: Steps = [
  webConsoleRole,
  upgradeRouters,
  manageIq,
  projectRequestTemplate(true),
  ...EXAMPLE_PARTS,
  awaitRouters,
  serviceCatalogRole,
  ansibleBrokerRole,
  templateBrokerRole,
];

export function nodeUpgradeParts(does: Behaviours): Steps {
  const hooks = (stage: string): Step | false => does.hasNodeHooks && nodeHooks(stage);
  return [
    does.hasPreDrainHook && nodeHooks('pre_drain_hook'),
    hooks('pre_hook'),
    nodeRoleUpgrade(nodesToUpgrade),
    hooks('hook'),
    labelNodes(nodesToUpgrade),
    hooks('post_hook'),
    glusterAfterNode(nodesToUpgrade),
  ];
}
