import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function etcdParts(_does: Behaviours): Steps {
  return [];
}
