/** etcd.conf, and the names in etcd's certificates. */
import type { Hosts, Step } from '../../runtime/run.ts';
import { writeAddedEtcd, writeEtcd } from '../../written/etcd.ts';
import { readingsOf } from '../../written/reading.ts';
import { writing } from '../../written/writing.ts';

const at = 'roles/etcd/tasks/main.yml';
const CONFIG = { at, task: 'Write etcd global config file' };
const FIXED = "a role's variable, which only an extra var can replace";

/** A role's variables give each member its name, address and schemes, whatever the inventory says. */
export function shareEtcdFacts(select: Hosts): Step {
  return writing('etcd facts', { at, task: 'Set hostname and ip facts' }, select, (hosts) => {
    for (const { host, facts } of readingsOf(hosts)) {
      for (const key of ['hostname', 'ip'] as const)
        host.vars.assign(`etcd_${key}`, facts.common[key], { why: FIXED, inputs: [`common.${key}`] });
      for (const scheme of ['etcd_url_scheme', 'etcd_peer_url_scheme'])
        host.vars.assign(scheme, 'https', { why: FIXED });
    }
  });
}

/** The members of a new cluster. Like the next, it follows `shareEtcdFacts`. */
export const writeEtcdMembers = (select: Hosts): Step => writeEtcd(select, CONFIG);

export const writeAddedEtcdMembers = (select: Hosts): Step => writeAddedEtcd(select, CONFIG);
