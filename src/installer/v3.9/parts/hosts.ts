import type { Behaviours } from '../../../builds/behaviours.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';

export function basePackageParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function prerequisiteParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function healthCheckParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function etcdParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function loadBalancerParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function nodeParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}
