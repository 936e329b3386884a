/** Keeps a case for each place in the model that some have reached, and makes new cases from those of the rarest. */
import memoize from 'lodash/memoize.js';
import minBy from 'lodash/minBy.js';
import { type Dict, isTruthy, type Value } from '../../ansible/python/value.ts';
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
/** The share of parents that are chosen for a variable, and not for a behaviour. */
const OF_VARIABLES = 0.35;
const MOST_VALUES = 8;
/** The share of draws whose values take the place of older ones. */
const RENEWING = 0.1;

interface Kept extends Mark {
  mutations: number;
}

/** A case that was the first to look for some variables, or to read a behaviour that has an edge on its line. */
type Errand =
  | { readonly drawn: DrawnCase; readonly variables: readonly string[] }
  | { readonly drawn: DrawnCase; readonly build: string; readonly against: string };

export class Corpus {
  /** The newest go first, as what is reached late is rare. */
  readonly #errands: Errand[] = [];
  readonly #behavioursRead = new Set<string>();
  readonly #marks = new Map<string, Kept>();
  readonly #ofBuilds: Kept[] = [];
  readonly #ofVariables: Kept[] = [];
  /** What the sound draws of each line have given each variable. */
  readonly #valuesOn = memoize((_line: string) => memoize((_variable: string): Value[] => []));
  /** By line, the builds of the search in runs of neighbours that behave alike. */
  readonly #eras: ReadonlyMap<string | undefined, Build[][]>;

  constructor(builds: readonly Build[]) {
    this.#eras = groupBy([...groupBy(builds, ({ does }) => does).values()], ([first]) => first?.line);
  }

  get size(): number {
    return this.#marks.size;
  }

  keep(marks: ReadonlyMap<string, Mark>): void {
    const firsts: Kept[] = [];
    for (const [key, mark] of marks) {
      const kept = this.#marks.get(key);
      if (kept) [kept.count, kept.drawn] = [kept.count + mark.count, mark.drawn];
      else {
        const fresh = { ...mark, mutations: 0 };
        this.#marks.set(key, fresh);
        (mark.variable ? this.#ofVariables : this.#ofBuilds).push(fresh);
        firsts.push(fresh);
      }
    }
    for (const [drawn, some] of groupBy(firsts, (mark) => mark.drawn)) {
      const variables = some.flatMap(({ behaviour, variable }) => (behaviour ? [] : (variable ?? [])));
      if (variables.length > 0) this.#errands.push({ drawn, variables });
      for (const mark of some) this.#errands.push(...this.#toEdges(mark));
    }
  }

  #toEdges({ behaviour, variable, drawn }: Mark): Errand[] {
    const key = `${findBuild(drawn.build).line} ${behaviour}`;
    if (!behaviour || variable || this.#behavioursRead.has(key)) return [];
    this.#behavioursRead.add(key);
    return this.#edgesOf(drawn, behaviour).map(([build, against]) => ({ drawn, build, against }));
  }

  #onErrand(dice: Dice): Candidate | undefined {
    const errand = this.#errands.pop();
    if (!errand) return undefined;
    if ('build' in errand)
      return { drawn: { ...errand.drawn, build: errand.build }, isSound: false, against: errand.against };
    const drawn = this.#given(errand.drawn, errand.variables, dice);
    return drawn === errand.drawn ? this.#onErrand(dice) : { drawn, isSound: false };
  }

  learn({ build, vars = {} }: DrawnCase, dice: Dice): void {
    const [valuesOf, renews] = [this.#valuesOn(findBuild(build).line), dice.chance(RENEWING)];
    for (const name in vars) {
      const [values, value] = [valuesOf(name), vars[name] as Value];
      const isFull = values.length === MOST_VALUES;
      // A template names a file or a variable that only its own case has.
      if ((isFull && !renews) || JSON.stringify(value).includes('{{')) continue;
      values[isFull ? dice.int(0, MOST_VALUES - 1) : values.length] = value;
    }
  }

  /** Undefined if the parent that came up allows of no change. */
  mutant(dice: Dice): Candidate | undefined {
    const errand = dice.chance(0.75) && this.#onErrand(dice);
    if (errand) return errand;
    const marks = dice.chance(OF_VARIABLES) ? this.#ofVariables : this.#ofBuilds;
    if (marks.length === 0) return undefined;
    const rivals = dice.times(RIVALS, RIVALS, () => dice.pick(marks));
    const parent = minBy(rivals, ({ count, mutations }) => Math.log2(count) + mutations) as Kept;
    parent.mutations++;
    const { behaviour, variable } = parent;
    const drawn = variable ? this.#given(parent.drawn, [variable], dice) : parent.drawn;
    if (variable && drawn === parent.drawn) return undefined;
    const more = this.#withMore(drawn, dice);
    if (behaviour) return this.#acrossEdge(more, behaviour, dice);
    return { drawn: more, isSound: false, respell: dice.chance(0.2) ? variable : undefined };
  }

  /** The case with values for those of the variables that it lacks. The very same if none of them has a value to give. */
  #given(drawn: DrawnCase, variables: readonly string[], dice: Dice): DrawnCase {
    const [build, added] = [findBuild(drawn.build), {} as Dict];
    for (const variable of variables) {
      const drawnValues = this.#valuesOn(build.line)(variable);
      const isDecided = drawnValues.length > 0 && !drawnValues.some((value) => typeof value === 'boolean');
      const values = isDecided ? drawnValues : [...drawnValues, ...guessesFor(variable, build)];
      if (values.length > 0) added[variable] = dice.pick(values);
    }
    return isTruthy(added) ? { ...drawn, vars: Object.assign(added, drawn.vars) } : drawn;
  }

  /** A few further settings that runs look for, or one of the case's own in its other spelling. */
  #withMore(drawn: DrawnCase, dice: Dice): DrawnCase {
    const spellable = settingsOf(drawn).filter(([, value]) => hasOtherSpelling(value));
    if (spellable.length > 0 && dice.chance(0.15)) return respelled(drawn, dice.pick(spellable)[0]);
    if (this.#ofVariables.length === 0) return drawn;
    const variables = dice.times(0, 3, () => dice.pick(this.#ofVariables).variable as string);
    return this.#given(drawn, variables, dice);
  }

  /** The builds on either side of each change of the behaviour, to which the case can be moved. */
  #edgesOf(drawn: DrawnCase, behaviour: BehaviourName): [before: string, after: string][] {
    if (drawn.steps?.some(({ build }) => build)) return [];
    const eras = (this.#eras.get(findBuild(drawn.build).line) ?? []).filter(([first]) =>
      hasPlaybook(lastPlaybookOf(drawn), first as Build),
    );
    return eras.flatMap(([after], at): [string, string][] => {
      const before = eras[at - 1]?.at(-1);
      return before && after && before.does[behaviour] !== after.does[behaviour] ? [[before.tag, after.tag]] : [];
    });
  }

  /** The case on one side of a build at which the behaviour changes, to be compared with the other side now and then. */
  #acrossEdge(drawn: DrawnCase, behaviour: BehaviourName, dice: Dice): Candidate | undefined {
    const edges = this.#edgesOf(drawn, behaviour);
    if (edges.length === 0) return { drawn, isSound: false };
    const [before, after] = dice.pick(edges);
    if (dice.chance(0.3)) return { drawn: { ...drawn, build: after }, isSound: false };
    return { drawn: { ...drawn, build: before }, isSound: false, against: dice.chance(0.3) ? after : undefined };
  }
}
