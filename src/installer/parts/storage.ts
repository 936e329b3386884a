import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function nfsParts(_does: Behaviours): Steps {
  return [];
}

export function glusterParts(_does: Behaviours): Steps {
  return [];
}
