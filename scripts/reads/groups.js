/** The installer's groups, in the words of the table. */
import memoize from 'lodash/memoize.js';
import { ALWAYS, all, any, NEVER, when } from './logic.js';

const NAMES = {
  oo_all_hosts: 'all',
  oo_masters: 'everyMaster',
  oo_first_master: 'firstMaster',
  oo_masters_to_config: 'masters',
  oo_nodes_to_config: 'nodes',
  oo_etcd_to_config: 'etcd',
  oo_etcd_hosts_to_upgrade: 'etcd',
  oo_etcd_hosts_to_backup: 'etcd',
  oo_first_etcd: 'etcd.0',
  oo_new_etcd_to_config: '[new_etcd]',
  oo_lb_to_config: 'lb',
  oo_nfs_to_config: 'nfs',
};

/** Undefined for a group that the table has no name for. */
export const groupNamed = (name) => (name.startsWith('oo_') ? NAMES[name] : `[${name}]`);

function members(name) {
  if (name === 'all' || name === 'oo_all_hosts') return ALWAYS;
  const [, plugin] = /^oo_nodes_use_(\w+)/.exec(name) ?? [];
  if (plugin) return when('in:nodes', `on:openshift_use_${plugin}`);
  if (name === 'oo_nodes_to_upgrade') return when('in:nodes', '!set:openshift_upgrade_nodes_label');
  return groupNamed(name) ? when(`in:${groupNamed(name)}`) : NEVER;
}

function others(name) {
  // These go through the same roles just before the other nodes, so they are counted among them.
  if (name === 'oo_containerized_master_nodes') return ALWAYS;
  return groupNamed(name) && name !== 'all' ? when(`!in:${groupNamed(name)}`) : NEVER;
}

/** The hosts of a play's pattern, such as `a:b:!c`. */
export const hostsOf = memoize((pattern) => {
  const marked = (mark) => pattern.split(':').flatMap((part) => new RegExp(`^${mark}(\\w+)$`).exec(part)?.[1] ?? []);
  return all(any(...marked('').map(members)), ...marked('&').map(members), ...marked('!').map(others));
});

/** The one host on which a task of that play runs if it runs once. */
export function firstHostOf(pattern) {
  const group = /^\w+$/.test(pattern) && groupNamed(pattern);
  if (!group) return NEVER;
  return when(/first/.test(pattern) ? `in:${group}` : `in:${group}.0`);
}
