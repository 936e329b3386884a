/** The hosts of an inventory that are one machine under several names. */
import type { HostResult, Result } from '../contract/result.ts';
import { firstSet, settingText } from '../contract/settings.ts';
import { groupBy } from '../support/group-by.ts';
import { memoLast } from '../support/memo.ts';
import { addressesOf, ownersOf } from './addresses.ts';

const ADDRESS = ['ansible_host', 'ansible_ssh_host'];
const PORT = ['ansible_port', 'ansible_ssh_port'];

/** A jump host may lead one address to different machines. */
const DETOURS = ['ansible_ssh_common_args', 'ansible_ssh_extra_args', 'ansible_connection'];

function isDescribed({ machine: { hostname, assumed } }: HostResult): boolean {
  return !assumed.names && !assumed.address && !hostname.startsWith('localhost');
}

/** Equal only for hosts that are surely one machine: they answer alike, or Ansible logs in to the same place. */
function identityOf(result: Result, host: HostResult): string {
  if (isDescribed(host)) return [host.machine.hostname, ...addressesOf(host.machine)].join();
  const text = (names: string[]): string => settingText(host, firstSet(host, ...names) ?? '');
  const [target, port] = [text(ADDRESS) || host.name, text(PORT) || '22'];
  const owners = port === '22' ? ownersOf(result, target) : [];
  const described = owners.length <= 2 && owners.find(isDescribed);
  if (described) return identityOf(result, described);
  return [target, port, ...DETOURS.map((name) => text([name]))].join(' ');
}

/** Each machine as the hosts that stand for it. */
export const hostsByMachine = memoLast((result: Result): readonly (readonly HostResult[])[] => [
  ...groupBy(result.hosts, (host) => identityOf(result, host)).values(),
]);
