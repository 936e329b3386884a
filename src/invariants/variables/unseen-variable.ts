import type { Result } from '../../contract/result.ts';
import type { Invariant, Report } from '../invariant.ts';
import { holderOf } from './holders.ts';

const CLUSTER_GROUP = 'OSEv3';

function checkMasters(result: Result, report: Report): void {
  const { given, groups, hosts } = result;
  const { firstMaster } = groups;
  if (!firstMaster || hosts.length === 1) return;
  for (const variable of given.variables) {
    if (!given.review.isClusterWide(variable) || firstMaster.setting(variable)) continue;
    const host = holderOf(result, variable);
    if (!host || hosts.some((other) => other.isMaster && other.setting(variable))) continue;
    report(host, {
      cause: 'not-on-masters',
      message: `${variable} is set for ${host.name}, but for no master`,
      why: "The installer configures this for the whole cluster, from a master's variables.",
      remedy: `Set it for all hosts, as under [${CLUSTER_GROUP}:vars].`,
      variable,
    });
  }
}

function checkHosts({ given, hosts }: Result, report: Report): void {
  const members = given.groups.get(CLUSTER_GROUP) ?? [];
  const isPartial = members.length > 0 && members.length < (given.groups.get('all')?.length ?? 0);
  const inside = isPartial ? new Set(members) : undefined;
  for (const host of hosts) {
    if (host.name.includes('='))
      report(host, {
        cause: 'read-as-host',
        message: 'this line stands in a section of hosts, so Ansible takes it for a host and sets no variable',
        why: 'A section runs up to the next header.',
        remedy: `Move the line under [${CLUSTER_GROUP}:vars].`,
        symptom: 'Ansible cannot reach a host of that name.',
      });
    else if (inside && !inside.has(host.name) && given.review.setsVariables(CLUSTER_GROUP))
      report(host, {
        cause: 'outside-the-group',
        message: `the host is not in ${CLUSTER_GROUP}, and so has none of that group's variables`,
        why: `None of its groups is a child of ${CLUSTER_GROUP}.`,
        remedy: `List its group under [${CLUSTER_GROUP}:children].`,
      });
  }
}

export const unseenVariable = {
  id: 'unseen-variable',
  severity: 'warning',
  evenIfRefused: true,
  claim: 'A variable is set for the hosts on which it is read.',
  symptom: 'The run goes on there as if the variable were not set.',
  check: (result, _cluster, report) => {
    if (result.extent !== 'whole' || result.given.hasDefaultGroups) return;
    checkMasters(result, report);
    checkHosts(result, report);
  },
} as const satisfies Invariant;
