import type { Behaviours } from '../../builds/behaviours.ts';
import type { Machine, Stored } from '../../contract/machine.ts';
import type { Derivation, FactsCall } from '../runtime/trace.ts';
import { Crash } from './crash.ts';
import { Facts, wantsMetadata } from './facts.ts';
import { readMetadata } from './metadata.ts';

/** The facts that a fact file gives, with the reason for each derived one. Undefined where the module crashes. */
export function tracedFacts(
  machine: Machine,
  does: Behaviours,
  stored: Stored,
): Pick<FactsCall, 'facts' | 'derivations'> | undefined {
  const derivations = new Map<string, Derivation>();
  try {
    const provider = wantsMetadata(stored, does) ? readMetadata(machine, does) : undefined;
    const note = (fact: string, derivation: Derivation): unknown => derivations.set(fact, derivation);
    return { facts: new Facts({ stored, machine, does, provider, note }).dictionary(), derivations };
  } catch (error) {
    if (error instanceof Crash) return undefined;
    throw error;
  }
}
