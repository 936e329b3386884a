/** The model runs many cases, and picks for the checkout those whose paths it has taken least. */
import mapValues from 'lodash/mapValues.js';
import maxBy from 'lodash/maxBy.js';
import omit from 'lodash/omit.js';
import pull from 'lodash/pull.js';
import type { Build } from '../../builds/build.ts';
import { newTrace } from '../../installer/runtime/trace.ts';
import { simulate } from '../../simulation/simulation.ts';
import { crowdedCases, type DrawnCase, mistakenCases } from '../arbitraries/cases.ts';
import { drawBatch } from '../draw-batch.ts';
import { modelled } from './compare.ts';
import { marksOf } from './marks.ts';

/** For each pick the model tries this many new cases. */
const CROWDED = 8;
const MISTAKEN = 3;
/** The first pick is made from this many times as many. */
const HEAD_START = 25;
/** So many of the best that were passed over stay on offer. */
const KEPT = 200;
/** One pick in so many is a case that the model refuses. */
const REFUSED_EVERY = 5;
/** A setting hides the default that it replaces, so this pick is the plainest case on offer. */
const PLAIN_PICK = 2;
const MOST_REPAIRS = 4;

interface Mark {
  /** What one more pick that has it is worth. */
  worth: number;
}

interface Candidate {
  readonly drawn: DrawnCase;
  readonly marks: readonly Mark[];
  /** A run takes about as long again for each further host. */
  readonly cost: number;
}

/** Among dozens of settings some clash, so those that the model blames are taken out. */
function repaired(drawn: DrawnCase, repairs = MOST_REPAIRS): DrawnCase {
  const blamed = modelled(drawn)?.refusals.flatMap(({ variable }) => variable ?? []) ?? [];
  if (blamed.length === 0 || repairs === 0) return drawn;
  const { vars, extraVars, hostVars } = drawn;
  const less = {
    vars: omit(vars, blamed),
    extraVars: omit(extraVars, blamed),
    hostVars: mapValues(hostVars, (own) => omit(own, blamed)),
  };
  return repaired({ ...drawn, ...less }, repairs - 1);
}

function gainOf({ marks, cost }: Candidate): number {
  return marks.reduce((sum, { worth }) => sum + worth, 0) / cost;
}

/** A greedy cover that never ends: a mark is worth less with each pick that has it. The seed alone decides the picks. */
export class Picker {
  /** How many cases the model has run. */
  tried = 0;
  readonly #draw: (round: number, times: number) => DrawnCase[];
  readonly #marks = new Map<string, Mark>();
  readonly #offers = { accepted: [] as Candidate[], refused: [] as Candidate[] };
  #picks = 0;

  constructor({ tag }: Build, seed: number) {
    const [crowded, mistaken] = [crowdedCases(tag), mistakenCases(tag)];
    this.#draw = (round, times) => [
      ...drawBatch(crowded, seed, 2 * round, CROWDED * times).map((drawn) => repaired(drawn)),
      ...drawBatch(mistaken, seed, 2 * round + 1, MISTAKEN * times),
    ];
  }

  next(): DrawnCase {
    const round = this.#picks++;
    for (const drawn of this.#draw(round, round === 0 ? HEAD_START : 1)) this.#offer(drawn);
    const { accepted, refused } = this.#offers;
    const offers = this.#picks % REFUSED_EVERY === 0 ? refused : accepted;
    const best = maxBy(offers, this.#picks === PLAIN_PICK ? ({ marks }) => -marks.length : gainOf);
    if (!best) return this.next();
    pull(offers, best);
    // It falls quickly at first, and then slowly, so that the rarest marks always lead.
    for (const mark of best.marks) mark.worth = (mark.worth ** (-1 / 3) + 1) ** -3;
    if (offers.length > 2 * KEPT) offers.sort((a, b) => gainOf(b) - gainOf(a)).length = KEPT;
    return best.drawn;
  }

  #offer(drawn: DrawnCase): void {
    this.tried++;
    const untraced = modelled(drawn);
    if (!untraced) return;
    const trace = newTrace(() => true);
    const simulation = untraced.failure ? untraced : simulate(untraced.setup, untraced.build, trace);
    const marks = [...marksOf(drawn, simulation, trace)].map((name) => {
      if (!this.#marks.has(name)) this.#marks.set(name, { worth: 1 });
      return this.#marks.get(name) as Mark;
    });
    this.#offers[simulation.failure ? 'refused' : 'accepted'].push({
      drawn,
      marks,
      cost: simulation.result.hosts.length,
    });
  }
}
