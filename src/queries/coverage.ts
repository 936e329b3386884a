import {
  BEHAVIOUR_NAMES,
  type BehaviourName,
  type Behaviours,
  type BehaviourValue,
  otherValues,
} from '../builds/behaviours.ts';
import { type Build, withBehaviour } from '../builds/build.ts';
import { watchedBuild } from '../builds/watched.ts';
import { REASONS } from '../contract/refusal.ts';
import type { Setup } from '../contract/setup.ts';
import { RULES } from '../installer/facts/context.ts';
import { stepNames, stepsOf } from '../installer/playbooks/registry.ts';
import type { Step } from '../installer/runtime/run.ts';
import { newTrace } from '../installer/runtime/trace.ts';
import { FINDING_IDS } from '../invariants/findings.ts';
import { hostOutcome, writtenOutcome } from '../simulation/outcome.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';

const KINDS = ['behaviours', 'steps', 'rules', 'refusals', 'invariants'] as const;
export type Kind = (typeof KINDS)[number];
export type Reached = Record<Kind, string[]>;

const MOST_HOSTS = 8;
const MOST_OF_A_SHAPE = 5;

/** All that a run shows, as text. Of many hosts, the first few stand for the rest. */
function fingerprint(setup: Setup, build: Build): string {
  try {
    const { failure, result, cluster } = simulate(setup, build);
    if (failure) return `${failure.reason} ${failure.at}`;
    const shown = result.hosts.slice(0, MOST_HOSTS);
    return JSON.stringify(shown.map((host) => [hostOutcome(host), writtenOutcome(host), cluster.get(host)?.node]));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A run's fingerprint, and the behaviours that it asks for. No other can make a difference to it. */
function watch(setup: Setup, build: Build): { actual: string; asked: ReadonlySet<BehaviourName> } {
  const asked = new Set<BehaviourName>();
  const watched = watchedBuild(build, (name) => asked.add(name));
  return { actual: fingerprint(setup, watched), asked };
}

/** What some runs have reached of the model. A behaviour counts once a run would come out otherwise without it. */
export class Coverage {
  readonly #reached = Object.fromEntries(KINDS.map((kind) => [kind, new Set()])) as Record<Kind, Set<string>>;
  readonly #shapes = memo((_: Behaviours) => new Map<string, number>());

  readonly #behaviours: readonly BehaviourName[];

  /** Each behaviour that is looked for costs further runs. */
  constructor(behaviours: readonly BehaviourName[] = BEHAVIOUR_NAMES) {
    this.#behaviours = behaviours;
  }

  /**
   * Takes the runs of one setup on one or more builds. Each is run again traced if it may reach a new step or rule,
   * and once more for each behaviour that is still unreached and has a value that the setup has not been tried with.
   */
  add(simulations: readonly Simulation[]): void {
    const tried = new Set<string>();
    for (const simulation of simulations) {
      if (this.#isRepeat(simulation)) continue;
      const { setup, build } = simulation;
      this.#addTraced(simulation);
      let watched: ReturnType<typeof watch> | undefined;
      for (const name of this.#behaviours) {
        if (this.#reached.behaviours.has(name)) continue;
        const attempt = `${name} ${build.does[name]} ${setup.playbook}`;
        if (tried.has(attempt)) continue;
        tried.add(attempt);
        watched ??= watch(setup, build);
        const { actual, asked } = watched;
        if (!asked.has(name)) continue;
        const matters = (value: BehaviourValue): boolean =>
          fingerprint(setup, withBehaviour(build, name, value)) !== actual;
        if (otherValues(name, build.does[name]).some(matters)) this.#reached.behaviours.add(name);
      }
    }
  }

  /** A long table repeats one shape of row with other values, and the first few of a shape stand for the rest. */
  #isRepeat({ setup, build, result, failure, findings }: Simulation): boolean {
    const machines = result.hosts.slice(0, MOST_HOSTS).map(({ name }) => Object.keys(setup.machines.get(name) ?? {}));
    const shape = JSON.stringify([
      setup.playbook,
      [...result.given.variables],
      machines,
      failure?.reason,
      findings.map(({ cause }) => cause),
    ]);
    const counts = this.#shapes(build.does);
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
    return (counts.get(shape) as number) > MOST_OF_A_SHAPE;
  }

  #addTraced({ setup, build, result, refusals, findings }: Simulation): void {
    const { steps, rules } = this.#reached;
    for (const { reason } of refusals) this.#reached.refusals.add(reason);
    for (const { id } of findings) this.#reached.invariants.add(id);
    const shown = RULES.every((rule) => rules.has(rule)) ? [] : result.hosts.slice(0, MOST_HOSTS);
    const isNew = ({ name }: Step): boolean => !steps.has(name);
    if (shown.length === 0 && !stepsOf(setup.playbook, build.does).some(isNew)) return;
    const trace = newTrace((host) => shown.some(({ name }) => name === host));
    simulate(setup, build, trace);
    for (const step of trace.steps) steps.add(step);
    for (const event of trace.events) {
      if (event.kind === 'call') for (const { rule } of event.derivations.values()) rules.add(rule);
    }
  }

  missed(): Reached {
    const all = { ...everything(), behaviours: this.#behaviours };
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
