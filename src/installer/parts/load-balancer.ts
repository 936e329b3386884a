import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function loadBalancerParts(_does: Behaviours): Steps {
  return [];
}
