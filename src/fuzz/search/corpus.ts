/** Keeps a case for each place in the model that some have reached, and makes new cases from those of the rarest. */
import minBy from 'lodash/minBy.js';
import type { Value } from '../../ansible/python/value.ts';
import type { BehaviourName } from '../../builds/behaviours.ts';
import { type Build, findBuild } from '../../builds/build.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Dice } from '../arbitraries/dice.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import type { Mark } from './batch.ts';
import type { Candidate } from './explore.ts';
import { guessesFor } from './guesses.ts';
import { lastPlaybookOf } from './trial.ts';
import { hasOtherSpelling, respelled } from './twins.ts';
import { settingsOf } from './variables.ts';

/** A parent is the least worn of so many. */
const RIVALS = 6;
const MOST_VALUES = 8;

interface Kept extends Mark {
  mutations: number;
}

export class Corpus {
  readonly #marks = new Map<string, Kept>();
  readonly #ofBuilds: Kept[] = [];
  readonly #ofVariables: Kept[] = [];
  /** What the sound draws of each line have given each variable. */
  readonly #values = new Map<string, Value[]>();
  /** By line, the builds of the search in runs of neighbours that behave alike. */
  readonly #eras: ReadonlyMap<string | undefined, Build[][]>;

  constructor(builds: readonly Build[]) {
    this.#eras = groupBy([...groupBy(builds, ({ does }) => does).values()], ([first]) => first?.line);
  }

  get size(): number {
    return this.#marks.size;
  }

  keep(marks: ReadonlyMap<string, Mark>): void {
    for (const [key, mark] of marks) {
      const kept = this.#marks.get(key);
      if (kept) [kept.count, kept.drawn] = [kept.count + mark.count, mark.drawn];
      else {
        const fresh = { ...mark, mutations: 0 };
        this.#marks.set(key, fresh);
        (mark.variable ? this.#ofVariables : this.#ofBuilds).push(fresh);
      }
    }
  }

  learn({ build, vars = {} }: DrawnCase, dice: Dice): void {
    const { line } = findBuild(build);
    for (const [name, value] of Object.entries(vars)) {
      // Such a value names a file or a variable that only its own case has.
      if (JSON.stringify(value).includes('{{')) continue;
      const values = this.#values.get(`${line} ${name}`) ?? [];
      values[values.length < MOST_VALUES ? values.length : dice.int(0, MOST_VALUES - 1)] = value;
      this.#values.set(`${line} ${name}`, values);
    }
  }

  /** Undefined if the parent that came up allows of no change. */
  mutant(dice: Dice): Candidate | undefined {
    const marks = dice.chance(0.5) ? this.#ofVariables : this.#ofBuilds;
    if (marks.length === 0) return undefined;
    const rivals = dice.times(RIVALS, RIVALS, () => dice.pick(marks));
    const parent = minBy(rivals, ({ count, mutations }) => Math.log2(count) + mutations) as Kept;
    parent.mutations++;
    const { behaviour, variable } = parent;
    const drawn = variable ? this.#given(parent.drawn, variable, dice) : parent.drawn;
    if (!drawn) return undefined;
    const more = this.#withMore(drawn, dice);
    if (variable || !behaviour)
      return { drawn: more, isSound: false, respell: dice.chance(0.2) ? variable : undefined };
    return this.#acrossEdge(more, behaviour, dice);
  }

  #given(drawn: DrawnCase, variable: string, dice: Dice): DrawnCase | undefined {
    const build = findBuild(drawn.build);
    const drawnValues = this.#values.get(`${build.line} ${variable}`) ?? [];
    const isDecided = drawnValues.length > 0 && !drawnValues.some((value) => typeof value === 'boolean');
    const values = isDecided ? drawnValues : [...drawnValues, ...guessesFor(variable, build)];
    return values.length > 0 ? { ...drawn, vars: { [variable]: dice.pick(values), ...drawn.vars } } : undefined;
  }

  /** A few further settings that runs look for, or one of the case's own in its other spelling. */
  #withMore(drawn: DrawnCase, dice: Dice): DrawnCase {
    const spellable = settingsOf(drawn).filter(([, value]) => hasOtherSpelling(value));
    if (spellable.length > 0 && dice.chance(0.15)) return respelled(drawn, dice.pick(spellable)[0]);
    if (this.#ofVariables.length === 0) return drawn;
    return dice
      .times(0, 3, () => dice.pick(this.#ofVariables).variable as string)
      .reduce((more, variable) => this.#given(more, variable, dice) ?? more, drawn);
  }

  /** The case on one side of a build at which the behaviour changes, to be compared with the other side now and then. */
  #acrossEdge(drawn: DrawnCase, behaviour: BehaviourName, dice: Dice): Candidate | undefined {
    const eras = (this.#eras.get(findBuild(drawn.build).line) ?? []).filter(([first]) =>
      hasPlaybook(lastPlaybookOf(drawn), first as Build),
    );
    const edges = [...eras.keys()].filter(
      (at) => at > 0 && eras[at - 1]?.[0]?.does[behaviour] !== eras[at]?.[0]?.does[behaviour],
    );
    if (edges.length === 0 || drawn.steps?.some(({ build }) => build)) return { drawn, isSound: false };
    const at = dice.pick(edges);
    const [before, after] = [eras[at - 1]?.at(-1)?.tag as string, eras[at]?.[0]?.tag as string];
    if (dice.chance(0.3)) return { drawn: { ...drawn, build: after }, isSound: false };
    return { drawn: { ...drawn, build: before }, isSound: false, against: dice.chance(0.3) ? after : undefined };
  }
}
