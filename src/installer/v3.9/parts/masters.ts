import type { Behaviours } from '../../../builds/behaviours.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';

export function masterFactsParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function masterCertificateParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function masterRoleParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}

export function additionalConfigParts(_does: Behaviours, _hosts: Hosts): Steps {
  return [];
}
