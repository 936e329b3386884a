import type { Behaviours } from '../../builds/behaviours.ts';
import { etcdCertificates } from '../parts/etcd.ts';
import { basePackages, repositoryParts } from '../parts/initialisation.ts';
import { part } from '../parts/part.ts';
import { nameOverrideParts } from '../parts/prerequisites.ts';
import {
  CLIENT_URLS,
  isMasterAndNode,
  isNeitherMasterNorNode,
  NEW_MEMBERS,
  OLD_MEMBERS,
  STABLE_CLUSTER,
} from '../refusals/new-etcd.ts';
import { NEW_ETCD } from '../refusals/new-hosts.ts';
import { anyHost, etcd, loadBalancers, masters, newEtcd, none, those, together } from '../runtime/hosts.ts';
import type { Steps } from '../runtime/run.ts';
import { clusterFacts, nodeFacts } from '../steps/cluster-facts.ts';
import { connect } from '../steps/connect.ts';
import { checkGroups, sanitize } from '../steps/sanitize.ts';
import {
  addEtcdMembers,
  listEtcdMembers,
  readOldGroups,
  requireCheckedHosts,
  shareGivenVersion,
} from '../steps/scale-up.ts';
import { rewriteEtcdUrls, writeAddedEtcd } from '../written/etcd.ts';
import { initialise } from './initialise.ts';

export const reached = together(masters, etcd, loadBalancers, newEtcd);
export const checked = together(newEtcd, masters, etcd);

/** The prerequisites, in which every task is skipped on masters and nodes. */
function prepareOwnHosts(does: Behaviours): Steps {
  const [hosts, added] = [those(reached, isNeitherMasterNorNode), those(newEtcd, isNeitherMasterNorNode)];
  const facts = clusterFacts(hosts);
  return [
    readOldGroups,
    ...nameOverrideParts(does, added),
    connect(hosts),
    sanitize(hosts),
    does.nodeFactsFirst && nodeFacts(hosts),
    ...repositoryParts(added),
    basePackages(added),
    ...(does.versionBeforeFacts ? [shareGivenVersion, facts] : [facts, shareGivenVersion]),
    part('roles/os_firewall', { hosts: added }),
  ];
}

export function scaleUpEtcd(does: Behaviours): Steps {
  const [folder, file] = ['playbooks/openshift-etcd', 'private/scaleup.yml'];
  return [
    checkGroups,
    part(folder, { hosts: anyHost, file: 'scaleup.yml', task: 'fail', rows: NEW_ETCD }),
    ...prepareOwnHosts(does),
    ...initialise(does, true, {
      gathers: those(reached, isMasterAndNode),
      sharesVersion: none,
      checks: checked,
    }),
    requireCheckedHosts(checked),
    part(folder, { hosts: etcd, file, rows: OLD_MEMBERS }),
    part('roles/etcd', { hosts: newEtcd, rows: NEW_MEMBERS }),
    etcdCertificates(newEtcd),
    addEtcdMembers,
    writeAddedEtcd(newEtcd),
    part(folder, { hosts: newEtcd, file, rows: STABLE_CLUSTER }),
    listEtcdMembers,
    part('roles/openshift_control_plane', { hosts: masters, rows: CLIENT_URLS }),
    rewriteEtcdUrls,
  ];
}
