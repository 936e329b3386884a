/** Where the cases of a search come from: fresh draws of several kinds, and mutants of those that went somewhere rare. */
import type fc from 'fast-check';
import { selectBuilds } from '../../builds/range.ts';
import type { Setup } from '../../contract/setup.ts';
import type { Base } from '../arbitraries/around.ts';
import { cases, type Draw, denseDraws, draws, loadedDraws, plainDraws, riddledDraws } from '../arbitraries/cases.ts';
import { type Dice, rolled, type Weights } from '../arbitraries/dice.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { erasIn } from '../arbitraries/drawn-builds.ts';
import { histories } from '../arbitraries/history.ts';
import { drawBatch } from '../draw-batch.ts';
import { Corpus } from './corpus.ts';
import type { Candidate } from './explore.ts';
import { hasOtherSpelling } from './twins.ts';
import { settingsOf } from './variables.ts';

export interface Scope {
  readonly seed: number;
  readonly builds: string;
  readonly only?: Setup['only'];
  readonly base?: Base | undefined;
  /** The share of cases that are mutants, once there are cases to make them from. */
  readonly mutants: number;
  /** How many cases the search will try at most. */
  readonly runs: number;
}

/** Heavy cases come in over so many batches, since small ones show the common causes too, and are quicker to shrink. */
const [HEAVY_SHARE, LIGHT_START] = [0.8, 150];

/** A search opens with plain cases: so many for each set of behaviours, but no more than a share of all. */
const [OPENING_PER_ERA, OPENING_SHARE] = [2, 1 / 3];

const sound = (source: fc.Arbitrary<DrawnCase>): fc.Arbitrary<Draw> =>
  source.map((drawn) => ({ drawn, hasMistake: false }));

/** Each setting of a crowded case is sound, but among so many some may clash. */
type Kind = fc.Arbitrary<Draw & { readonly mayClash?: true }>;

const crowded = (source: fc.Arbitrary<Draw>): Kind => source.map((draw) => ({ ...draw, mayClash: true }));

/** These have gathered the most checks, and each check is then followed back to the build that brought it. */
function lastOfEachLine(builds: string): string {
  return [...new Map(selectBuilds(builds).map(({ line, tag }) => [line, tag])).values()].join(', ');
}

function kindsFor({ builds, base }: Scope): Weights<Kind> {
  if (base)
    return [
      [2, sound(cases({ base, builds }))],
      [1, sound(histories({ base, builds }))],
    ];
  return [
    [3, draws({ builds })],
    [4, denseDraws({ builds })],
    [3, sound(histories({ builds }))],
  ];
}

function heavyKindsFor({ builds }: Scope): Weights<Kind> {
  return [
    [9, crowded(loadedDraws({ builds }))],
    [3, riddledDraws({ builds })],
    [3, riddledDraws({ builds: lastOfEachLine(builds) })],
  ];
}

/** A case is now and then run twice over, or has a value tried in its other spelling. */
function withTwin(drawn: DrawnCase, dice: Dice): Omit<Candidate, 'isSound'> {
  const { playbook = 'install', steps } = drawn;
  if (!steps && !playbook.startsWith('scaleup') && dice.chance(0.1)) return { drawn: { ...drawn, steps: [{}, {}] } };
  const spellable = settingsOf(drawn).filter(([, value]) => hasOtherSpelling(value));
  return { drawn, respell: spellable.length > 0 && dice.chance(0.1) ? dice.pick(spellable)[0] : undefined };
}

export class Sources {
  readonly corpus: Corpus;
  /** How many cases the opening has. */
  readonly opening: number;
  readonly #seed: number;
  readonly #plain: fc.Arbitrary<Candidate>;
  readonly #candidates: fc.Arbitrary<Candidate>;
  #batches = 0;
  #drawn = 0;

  constructor(scope: Scope) {
    const { seed, builds, only, base, mutants, runs } = scope;
    const limited = (drawn: DrawnCase): DrawnCase => (only ? { ...drawn, only } : drawn);
    const [light, heavy] = [kindsFor(scope), heavyKindsFor(scope)];
    this.corpus = new Corpus(selectBuilds(builds));
    this.opening = base ? 0 : Math.min(OPENING_PER_ERA * erasIn(builds).length, runs * OPENING_SHARE);
    this.#seed = seed;
    this.#plain = plainDraws({ builds }).map(({ drawn }) => ({ drawn: limited(drawn), isSound: true, isPlain: true }));
    this.#candidates = rolled((dice) => {
      const mutant = dice.chance(mutants) && this.corpus.mutant(dice);
      if (mutant) return mutant;
      const kinds = !base && dice.chance(HEAVY_SHARE * Math.min(1, this.#batches / LIGHT_START)) ? heavy : light;
      const { drawn, hasMistake, mayClash } = dice.from(dice.weighted(...kinds));
      // Nobody has vouched for a user's inventory.
      if (base) return { drawn, isSound: false };
      if (!hasMistake) this.corpus.learn(drawn, dice);
      return { ...withTwin(limited(drawn), dice), isSound: !hasMistake && !mayClash };
    });
  }

  next(count: number): Candidate[] {
    this.#drawn += count;
    return drawBatch(this.#drawn <= this.opening ? this.#plain : this.#candidates, this.#seed, this.#batches++, count);
  }
}
