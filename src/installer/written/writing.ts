/** Written values as data: for each key, a reason and a way to make it. */
import type { BehaviourName } from '../../builds/behaviours.ts';
import type { Service, ServiceValues } from '../../contract/facts.ts';
import type { Place } from '../../contract/refusal.ts';
import type { Host } from '../runtime/host.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { type Pending, settled } from '../runtime/services.ts';
import { Reading } from './reading.ts';

export interface Recipe {
  readonly why: string;
  readonly behaviour?: BehaviourName;
  /** Undefined if nothing is written. What names many hosts is given as a function. */
  readonly make: (read: Reading) => Pending | undefined;
}

export type Recipes<Name extends Service> = { readonly [Key in keyof ServiceValues<Name>]?: Recipe };

/** A value before it is given to a host. */
export interface Made {
  readonly key: string;
  readonly recipe: Recipe;
  readonly value: Pending | undefined;
  readonly read: Reading;
}

/** From the variables and facts of a host, as they stand now. */
export function madeFrom<Name extends Service>(recipes: Recipes<Name>, source: Host): Made[] {
  const { facts } = source;
  if (!facts) return [];
  const values: Made[] = [];
  for (const key in recipes) {
    const recipe = recipes[key] as Recipe;
    const read = new Reading(source, facts);
    values.push({ key, recipe, value: recipe.make(read), read });
  }
  return values;
}

export function deliver(host: Host, service: Service, values: readonly Made[]): void {
  for (const { key, recipe, value, read } of values) {
    if (read.lacks) host.services.leaveOut(service, key, read.lacks);
    else if (value !== undefined) {
      host.services.put(service, key, value);
      host.note?.(`written.${service}.${key}`, settled(value), {
        why: recipe.why,
        behaviour: recipe.behaviour,
        inputs: [...new Set(read.inputs)],
        source: read.host === host ? undefined : read.host.name,
      });
    }
  }
}

export function writeValues<Name extends Service>(host: Host, service: Name, recipes: Recipes<Name>): void {
  deliver(host, service, madeFrom(recipes, host));
}

/** The step of a task that writes a file. A variable that fails to evaluate stops the run at `place`. */
export function writing(name: string, place: Place, select: Hosts, write: (hosts: readonly Host[]) => void): Step {
  const role = /^roles\/([^/]+)/.exec(place.at)?.[1];
  return {
    name,
    roles: role ? ['openshift_facts', role] : undefined,
    isPastFacts: true,
    perform: (run) => {
      run.place = place;
      write(select(run));
    },
  };
}

/** Writes the same keys to each host. */
export function toEach<Name extends Service>(service: Name, recipes: Recipes<Name>): (hosts: readonly Host[]) => void {
  return (hosts) => {
    for (const host of hosts) writeValues(host, service, recipes);
  };
}
