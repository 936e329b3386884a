import { BEHAVIOUR_NAMES, type BehaviourName, type BehaviourValue, timelineOf } from '../builds/behaviours.ts';
import { type Build, withBehaviour } from '../builds/build.ts';
import { InputError } from '../errors.ts';
import { RULES } from '../installer/facts/context.ts';
import { hostOutcome } from '../installer/outcome.ts';
import { stepNames } from '../installer/playbooks.ts';
import { REASONS } from '../installer/refusal.ts';
import { newTrace } from '../installer/trace.ts';
import { FINDING_IDS } from '../invariants/findings.ts';
import type { Setup } from '../setup.ts';
import { type Simulation, simulate } from '../simulate.ts';

const KINDS = ['behaviours', 'steps', 'rules', 'refusals', 'invariants'] as const;
export type Kind = (typeof KINDS)[number];
export type Reached = Record<Kind, string[]>;

/** All that a run shows, as text. Of many hosts, the first few stand for the rest. */
function fingerprint(setup: Setup, build: Build): string {
  try {
    const { failure, run, cluster } = simulate(setup, build);
    return (
      failure?.reason ??
      JSON.stringify(run.groups.all.slice(0, 8).map((host) => [hostOutcome(host), cluster.get(host)]))
    );
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The values that a behaviour has on the far side of each of its edges. */
function otherValues(name: BehaviourName, value: BehaviourValue): BehaviourValue[] {
  const { initially, edges } = timelineOf(name);
  return [...new Set([initially, ...edges.map((edge) => edge.change(initially))])].filter((other) => other !== value);
}

/** Whether the run would come out otherwise if the build differed in this one behaviour. */
export function dependsOn(
  setup: Setup,
  build: Build,
  name: BehaviourName,
  values = otherValues(name, build.does[name]),
  actual = fingerprint(setup, build),
): boolean {
  return values.some((value) => fingerprint(setup, withBehaviour(build, name, value)) !== actual);
}

/** What some runs have reached of the model. A behaviour counts once a run depends on it. */
export class Coverage {
  readonly #reached = Object.fromEntries(KINDS.map((kind) => [kind, new Set()])) as Record<Kind, Set<string>>;

  /** Cheap enough for every run. */
  addVerdict({ refusals, findings }: Simulation): void {
    for (const { reason } of refusals) this.#reached.refusals.add(reason);
    for (const { id } of findings) this.#reached.invariants.add(id);
  }

  /** Runs it again, traced, and once more for each behaviour that is still unreached. */
  add(simulation: Simulation): void {
    const { setup, build, groups } = simulation.run;
    const watched = new Set(groups.all.slice(0, 8).map(({ name }) => name));
    const trace = newTrace((name) => watched.has(name));
    this.addVerdict(simulate(setup, build, trace));
    for (const step of trace.steps) this.#reached.steps.add(step);
    for (const event of trace.events)
      if (event.kind === 'call') for (const { rule } of event.derivations.values()) this.#reached.rules.add(rule);
    const actual = fingerprint(setup, build);
    for (const name of this.missed().behaviours as BehaviourName[]) {
      if (dependsOn(setup, build, name, undefined, actual)) this.#reached.behaviours.add(name);
    }
  }

  get reached(): Reached {
    return Object.fromEntries(KINDS.map((kind) => [kind, [...this.#reached[kind]]])) as Reached;
  }

  merge(reached: Reached): void {
    for (const kind of KINDS) for (const name of reached[kind]) this.#reached[kind].add(name);
  }

  missed(): Reached {
    const all = everything();
    return Object.fromEntries(
      KINDS.map((kind) => [kind, all[kind].filter((name) => !this.#reached[kind].has(name))]),
    ) as Reached;
  }
}

let catalogue: Reached | undefined;

export function everything(): Reached {
  catalogue ??= {
    behaviours: BEHAVIOUR_NAMES,
    steps: stepNames(),
    rules: [...RULES],
    refusals: Object.keys(REASONS),
    invariants: [...FINDING_IDS],
  };
  return catalogue;
}
