import type { Behaviours } from '../../../builds/behaviours.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';

export function nfsParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function componentParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}
