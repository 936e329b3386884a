import { GIVEN_VERSION, isNeitherMasterNorNode, OLD_GROUPS } from '../refusals/new-etcd.ts';
import { checkRows } from '../refusals/rows.ts';
import { union } from '../runtime/groups.ts';
import { anyHost } from '../runtime/hosts.ts';
import type { Step } from '../runtime/run.ts';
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
