import type { Behaviours } from '../../../builds/behaviours.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';

export function writeContainerRuntimes(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function writeEtcdMembers(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function writeLoadBalancers(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function writeMasters(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function writeNodes(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}
