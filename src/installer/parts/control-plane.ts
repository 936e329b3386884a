import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function controlPlaneParts(_does: Behaviours): Steps {
  return [];
}

export function additionalConfigParts(_does: Behaviours): Steps {
  return [];
}
