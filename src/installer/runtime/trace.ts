import type { Dict, Value } from '../../ansible/python/value.ts';
import type { BehaviourName } from '../../builds/behaviours.ts';
import type { Stored } from '../../contract/machine.ts';

/** Why a rule decided as it did. */
export interface Reason {
  readonly why: string;
  /** What it read: paths in the outcome, and variables as `vars.NAME`. */
  readonly inputs?: readonly string[];
  /** The host that the inputs belong to, if another. */
  readonly source?: string;
  readonly behaviour?: BehaviourName;
}

/** The reason for a derived fact, with the rule that gave it. */
export interface Derivation extends Reason {
  readonly rule: string;
}

interface During {
  readonly host: string;
  readonly step: string;
}

/** A step set a variable or wrote a value to the host. */
export interface Decision extends During, Reason {
  readonly kind: 'decision';
  readonly subject: string;
  readonly value: Value;
}

export interface TracedFacts {
  readonly facts: Dict;
  readonly derivations: ReadonlyMap<string, Derivation>;
}

/** One call of the facts module, with the state that it left. */
export interface FactsCall extends During, TracedFacts {
  readonly kind: 'call';
  readonly role: string;
  readonly values: Dict;
  /** Where each of `values` came from. */
  readonly sources: Readonly<Record<string, Reason>>;
  readonly stored: Stored;
  /** What it would have made of another fact file. Undefined where it crashes. */
  readonly factsOf: (stored: Stored) => TracedFacts | undefined;
}

export interface Deletion extends During {
  readonly kind: 'deletion';
}

export type TraceEvent = Decision | FactsCall | Deletion;

/** What happened to the watched hosts, in order. Rules reach it through `?.`, so it costs nothing when off. */
export interface Trace {
  readonly watches: (host: string) => boolean;
  readonly events: TraceEvent[];
  readonly steps: Set<string>;
}

export function newTrace(watches: Trace['watches']): Trace {
  return { watches, events: [], steps: new Set() };
}
