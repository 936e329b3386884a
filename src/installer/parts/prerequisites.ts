import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function prerequisiteParts(_does: Behaviours): Steps {
  return [];
}
