import type { Place } from '../../contract/refusal.ts';
import { truthy } from '../refusals/conditions.ts';
import {
  CHECKED_HOSTS,
  GIVEN_VERSION,
  isMasterAndNode,
  isNeitherMasterNorNode,
  OLD_GROUPS,
} from '../refusals/new-etcd.ts';
import { checkRows } from '../refusals/rows.ts';
import { union } from '../runtime/groups.ts';
import { anyHost } from '../runtime/hosts.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';
import { writeEtcdPod } from '../tasks/images.ts';
import { assignEtcdVariables } from './etcd-members.ts';
import { shareVersion } from './version.ts';

export const readOldGroups: Step = {
  name: 'evaluate groups',
  perform: (run) => checkRows(OLD_GROUPS, anyHost(run), { folder: 'playbooks' }),
};

/** The first master takes no part yet, so it has no version but the inventory's. */
export const shareGivenVersion: Step = {
  name: 'version',
  perform: (run) => {
    const { firstMaster, etcd } = run.groups;
    const hosts = etcd.filter(isNeitherMasterNorNode);
    if (!firstMaster || hosts.length === 0) return;
    const place = { folder: 'playbooks/init', file: 'version.yml', task: 'set_fact' };
    checkRows(GIVEN_VERSION, [firstMaster], { ...place, reason: 'undefined-variable' });
    shareVersion(firstMaster, hosts);
  },
};

export function requireCheckedHosts(select: Hosts): Step {
  const place = { folder: 'playbooks/init', file: 'sanity_checks.yml', task: 'Run variable sanity checks' };
  return {
    name: 'sanity checks',
    perform: (run) => {
      const { firstMaster } = run.groups;
      if (firstMaster && isMasterAndNode(firstMaster) && !truthy('skip_sanity_checks')(firstMaster))
        checkRows(CHECKED_HOSTS, select(run), place);
    },
  };
}

/** While masters are being added, the old ones are not among the masters to configure. */
function refuseWithoutFirstMaster(run: Run, select: Hosts, place: Place): void {
  const { firstMaster, newMasters } = run.groups;
  if (!firstMaster || newMasters.length === 0 || select(run).includes(firstMaster)) return;
  run.place = place;
  const message = 'with hosts in new_masters, this run leaves out the first master, which it needs';
  const remedy = 'Move hosts that have been added to masters. To add them, use a later build.';
  run.refuse(firstMaster, problem('undefined-variable', undefined, message, remedy));
}

export function requireFirstMaster(gathers: Hosts): Step {
  const place = { at: 'playbooks/init/basic_facts.yml', task: 'set_fact' };
  return {
    name: 'connect',
    perform: (run) => run.groups.firstMaster?.facts || refuseWithoutFirstMaster(run, gathers, place),
  };
}

export function requireTargetOnFirstMaster(targets: Hosts): Step {
  const place = {
    at: 'roles/openshift_version/tasks/first_master.yml',
    task: 'assert openshift_release in openshift_image_tag',
  };
  return { name: 'version', perform: (run) => refuseWithoutFirstMaster(run, targets, place) };
}

export const addEtcdMembers: Step = {
  name: 'etcd',
  roles: ['openshift_facts', 'etcd'],
  perform: ({ groups, does }) => {
    for (const host of groups.newEtcd) if (!does.etcdPodOnMastersOnly || groups.isMaster(host)) writeEtcdPod(host);
  },
};

export const listEtcdMembers: Step = {
  name: 'list etcd members',
  isPastFacts: true,
  perform: (run) => assignEtcdVariables(run, union(run.groups.etcd, run.groups.newEtcd)),
};
