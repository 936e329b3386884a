import type { Behaviours } from '../../../builds/behaviours.ts';
import { basePackages } from '../../parts/initialisation.ts';
import { part } from '../../parts/part.ts';
import { checked, reached } from '../../playbooks/scale-up-etcd.ts';
import { hasFacts, isMasterAndNode, isNeitherMasterNorNode } from '../../refusals/new-etcd.ts';
import { NEW_ETCD } from '../../refusals/new-hosts.ts';
import { anyHost, etcd, masters, newEtcd, those, together } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { connect } from '../../steps/connect.ts';
import { listEtcdMembers, readOldGroups, requireCheckedHosts } from '../../steps/scale-up.ts';
import { masterFactsParts } from '../parts/masters.ts';
import { runtimeParts } from '../parts/prerequisites.ts';
import { checkGroups, hostSettings, isContainerized, sanitize } from '../steps/basic-facts.ts';
import { clusterFacts, nameEtcdMembers } from '../steps/cluster-facts.ts';
import { masterFacts } from '../steps/masters.ts';
import { installEtcd } from '../steps/nodes.ts';
import { writeContainerRuntimes } from '../written/container-runtimes.ts';
import { shareEtcdFacts, writeAddedEtcdMembers } from '../written/etcd.ts';
import { rewriteEtcdUrls } from '../written/master.ts';
import { initialise } from './initialise.ts';

const folder = 'playbooks/openshift-etcd';
const members = together(etcd, newEtcd);

/** The prerequisites, in which every task is skipped on masters and nodes. */
function prepareOwnHosts(): Steps {
  const [hosts, added] = [those(reached, isNeitherMasterNorNode), those(newEtcd, isNeitherMasterNorNode)];
  const withRuntime = those(added, isContainerized);
  return [
    readOldGroups,
    connect(hosts),
    sanitize(hosts),
    hostSettings(hosts),
    basePackages(added),
    clusterFacts(hosts),
    ...runtimeParts(added, withRuntime),
    ...writeContainerRuntimes(withRuntime),
  ];
}

/** The etcd role runs only if the cluster takes the new member, so nothing in it is bound to fail. */
export function scaleUpEtcd(does: Behaviours): Steps {
  return [
    checkGroups,
    part(folder, { hosts: anyHost, file: 'scaleup.yml', task: 'fail', rows: NEW_ETCD }),
    ...prepareOwnHosts(),
    ...initialise({ gathers: those(reached, isMasterAndNode), checks: checked, skipsVersion: true }),
    requireCheckedHosts(checked),
    part(folder, { hosts: members, file: 'private/scaleup.yml', task: 'set_fact', rows: [{ check: hasFacts }] }),
    shareEtcdFacts(members),
    installEtcd(newEtcd),
    writeAddedEtcdMembers(newEtcd),
    does.storesEtcdHosts ? nameEtcdMembers(members) : listEtcdMembers,
    ...(does.etcdScaleUpStoresMasterFacts ? [...masterFactsParts(masters), masterFacts(masters)] : []),
    rewriteEtcdUrls,
  ];
}
