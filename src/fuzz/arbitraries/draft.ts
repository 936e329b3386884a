import fc from 'fast-check';
import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Build } from '../../builds/build.ts';
import type { MachineSpec, Platform } from '../../contract/machine.ts';
import type { Registry } from '../../contract/setup.ts';
import type { Slot } from './machines.ts';

export interface DraftHost extends Slot {
  readonly name: string;
  readonly isMaster: boolean;
  readonly machine: MachineSpec;
  readonly vars: Dict;
}

/** A case while it is being put together. */
export interface Draft {
  readonly build: Build;
  readonly platform: Platform;
  /** By the labels of their hosts. */
  readonly groups: Record<string, readonly string[]>;
  readonly hosts: readonly DraftHost[];
  readonly vars: Dict;
  readonly extraVars: Dict;
  registry?: Registry;
}

/** One thing that a user or an earlier run has done. Cases are made of a few, so that most features are off in each. */
export type Feature = (draft: Draft) => void;

/** A value, or a way to make it for the case at hand. */
type Choice = Value | ((draft: Draft) => Value);

/** Sets a variable for all hosts to one of the choices. */
export function variable(name: string, ...choices: Choice[]): Feature[] {
  return choices.map((choice) => (draft) => {
    draft.vars[name] = typeof choice === 'function' ? choice(draft) : choice;
  });
}

/** Sets variables that go together. */
export function variables(...sets: Dict[]): Feature[] {
  return sets.map((set) => (draft) => Object.assign(draft.vars, set));
}

/** Sets a variable on each host's own line. */
export function hostVariable(name: string, ...choices: ((host: DraftHost) => Value)[]): Feature[] {
  return choices.map((choice) => (draft) => {
    for (const host of draft.hosts) host.vars[name] = choice(host);
  });
}

/** Every subject is equally likely, however many choices it has. */
export function features(...subjects: Feature[][]): fc.Arbitrary<Feature> {
  const COMMON_MULTIPLE = 5040;
  return fc.noBias(fc.nat(subjects.length * COMMON_MULTIPLE - 1)).map((drawn) => {
    const choices = subjects[Math.floor(drawn / COMMON_MULTIPLE)] as Feature[];
    return choices[drawn % choices.length] as Feature;
  });
}
