import type { Stored } from '../../contract/machine.ts';
import type { Derivation, TracedFacts } from '../runtime/trace.ts';
import type { Context } from './context.ts';
import { Crash } from './crash.ts';
import { Facts, wantsMetadata } from './facts.ts';
import { readMetadata } from './metadata.ts';

/** The facts that a fact file gives on a host, with the reason for each derived one. Undefined where the module crashes. */
export function tracedFacts(context: Context, stored: Stored): TracedFacts | undefined {
  const { machine, does } = context;
  const derivations = new Map<string, Derivation>();
  try {
    const provider = wantsMetadata(stored, does) ? readMetadata(machine, does) : undefined;
    const note = (fact: string, derivation: Derivation): unknown => derivations.set(fact, derivation);
    return { facts: new Facts({ ...context, stored, provider, note }).dictionary(), derivations };
  } catch (error) {
    if (error instanceof Crash) return undefined;
    throw error;
  }
}
