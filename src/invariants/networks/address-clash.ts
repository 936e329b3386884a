import { ownersOf } from '../../cluster/addresses.ts';
import { hostsByMachine } from '../../cluster/aliases.ts';
import { isClustersDevice } from '../../contract/interfaces.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Invariant, Report } from '../invariant.ts';

/** VirtualBox and QEMU give it to the NAT interface of every guest. */
const NAT_ADDRESS = '10.0.2.15';

/** Bridges for a host's own guests and containers have the same address everywhere. */
const BRIDGE = /^(?:docker|virbr|br-|vboxnet|lxcbr)/;

/** The address on which the others must reach it: that of its only interface, or of its only one beside a NAT. */
function soleAddress({ machine: { ip, interfaces = [], assumed } }: HostResult): string | undefined {
  const outward = interfaces
    .filter(({ name }) => !BRIDGE.test(name) && !isClustersDevice(name))
    .map((device) => device.ip);
  const addresses = new Set([ip, ...outward].filter((address) => address !== NAT_ADDRESS));
  return assumed.address || addresses.size !== 1 ? undefined : [...addresses][0];
}

function reportSharedAddresses(result: Result, report: Report): void {
  for (const host of result.hosts) {
    const address = soleAddress(host);
    const [owner] = address ? ownersOf(result, address) : [];
    if (!owner || owner.machine.hostname === host.machine.hostname || soleAddress(owner) !== address) continue;
    if (owner.machine.assumed.names || host.machine.assumed.names) continue;
    report(host, {
      cause: 'two-machines',
      message: `it has the address ${address}, which ${owner.name} has too`,
      remedy: 'Give each machine an address of its own.',
      assuming: !(host.machine.interfaces && owner.machine.interfaces) && 'they have no further interfaces',
    });
  }
}

/** Where the machine is described, its two nodes have one name, which another invariant reports. */
function reportDoubledNodes(result: Result, report: Report): void {
  for (const hosts of hostsByMachine(result)) {
    const [first, ...others] = hosts.filter(({ effects, machine }) => effects.isNode && machine.assumed.names);
    for (const host of others)
      report(host, {
        cause: 'one-machine',
        severity: 'warning',
        message: `it is the same machine as the node ${first?.name}, since Ansible logs in to the same address`,
        remedy: 'Fix its ansible_host, or list the machine once, in a node group that has all of its roles.',
        symptom: 'The cluster has one node for the two, with the labels of only one.',
      });
  }
}

export const addressClash = {
  id: 'address-clash',
  severity: 'error',
  claim: 'No two machines are reached at the same address, and no machine is listed as two nodes.',
  symptom: 'Connections arrive at either machine, or at the caller itself.',
  check: (result, _cluster, report) => {
    const { extent, hosts, given } = result;
    if (extent !== 'whole' || hosts.length < 2) return;
    reportSharedAddresses(result, report);
    if (given.variables.has('ansible_host') || given.variables.has('ansible_ssh_host'))
      reportDoubledNodes(result, report);
  },
} as const satisfies Invariant;
