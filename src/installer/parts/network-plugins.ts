import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function networkPluginParts(_does: Behaviours): Steps {
  return [];
}
