import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Build } from '../../builds/build.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import type { Playbook, Registry, Setup } from '../../contract/setup.ts';
import type { Dice } from './dice.ts';
import { type Hardware, machineIn, type Slot } from './machines.ts';
import { type NameStyle, nameIn } from './name-styles.ts';

export interface DraftHost extends Slot {
  readonly name: string;
  isMaster: boolean;
  readonly machine: MachineSpec;
  readonly vars: Dict;
}

/** A case while it is being put together. */
export interface Draft {
  readonly build: Build;
  readonly playbook: Playbook;
  /** The x.y.z that the user means to have, and mostly the newest on offer. */
  readonly version: string;
  readonly dice: Dice;
  readonly names: NameStyle;
  readonly hardware: Hardware;
  /** By the labels of their hosts. */
  readonly groups: Record<string, readonly string[]>;
  readonly hosts: DraftHost[];
  readonly vars: Dict;
  readonly extraVars: Dict;
  /** Beside the inventory. */
  readonly files: Record<string, string>;
  registry?: Registry;
  ansible?: Setup['ansible'];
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

export function extraVariable(name: string, choice: (draft: Draft) => Value): Feature {
  return (draft) => {
    draft.extraVars[name] = choice(draft);
  };
}

/** Sets variables that go together. */
export function variables(...sets: Dict[]): Feature[] {
  return sets.map((set) => (draft) => Object.assign(draft.vars, set));
}

/** Sets a variable on each host's own line. */
export function hostVariable(name: string, ...choices: ((host: DraftHost, draft: Draft) => Value)[]): Feature[] {
  return choices.map((choice) => (draft) => {
    for (const host of draft.hosts) host.vars[name] = choice(host, draft);
  });
}

/** Every subject is equally likely, however many choices it has. */
export function features(...subjects: Feature[][]): Feature {
  return (draft) => draft.dice.pick(draft.dice.pick(subjects))(draft);
}

export function oneAfterAnother(...all: Feature[]): Feature {
  return (draft) => {
    for (const feature of all) feature(draft);
  };
}

/** Puts a file beside the inventory, and gives the path by which a variable names it. */
export function fileBeside({ files }: Draft, name: string, text = 'example\n'): string {
  files[name] = text;
  return `{{ inventory_dir }}/${name}`;
}

/** What whole runs draw of one subject. Each inner list has the choices of one topic. */
export interface Subject {
  /** What working clusters have. Any of them go together. */
  readonly settings: Feature[][];
  /** Each switches on what it needs, and may or may not be refused. */
  readonly mistakes: Feature[][];
}

/** The host of that label, which joins the groups. A new one is fresh, and like the others. */
export function hostIn({ hosts, groups, names, hardware }: Draft, label: string, ...joined: string[]): DraftHost {
  for (const group of joined) groups[group] = [...new Set([...(groups[group] ?? []), label])];
  let host = hosts.find((known) => known.label === label);
  if (!host) {
    const slot = { label, position: (hosts.at(-1)?.position ?? -1) + 1 };
    const machine = machineIn(slot, names, hardware);
    host = { ...slot, name: nameIn(names, names.inventory, label, machine.ip), isMaster: false, machine, vars: {} };
    hosts.push(host);
  }
  host.isMaster ||= joined.some((group) => group.endsWith('masters'));
  return host;
}
