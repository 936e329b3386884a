/** The health check: a property tests little if the installer refuses most of its draws, and so it fails. */
import type fc from 'fast-check';
import sortBy from 'lodash/sortBy.js';
import { maskerOf } from '../../secrets/mask.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { groupBy } from '../../support/group-by.ts';
import { type DrawnCase, simulateDrawn } from './drawn.ts';
import { endOf, Printing } from './rows.ts';

/** Either side wins once it is so many draws ahead. If a third of all draws are refused, those win once in a million times. */
const LEAD = 20;

/** Counts draws until it is plain whether most are refused, and then starts afresh. */
class Tally {
  #accepted = 0;
  #refused: { reason: string; message: string }[] = [];

  /** Throws if the refused ones have won. */
  count(refused: Simulation | undefined, advice: string): void {
    if (refused?.failure) {
      const { reason, message } = refused.failure;
      const isFirst = !this.#refused.some((earlier) => earlier.reason === reason);
      this.#refused.push({ reason, message: isFirst ? maskerOf(refused.setup)(message) : '' });
    } else this.#accepted++;
    const [accepted, all] = [this.#accepted, this.#refused];
    if (Math.abs(all.length - accepted) < LEAD) return;
    [this.#accepted, this.#refused] = [0, []];
    if (accepted > all.length) return;
    const reasons = sortBy([...groupBy(all, ({ reason }) => reason)], ([, some]) => -some.length);
    const lines = reasons.map(([reason, some]) => `  ${some.length} ${reason}, as in: ${some[0]?.message}`);
    const share = `${all.length} of ${all.length + accepted} draws`;
    throw new Error(
      [`The health check failed: the installer refuses ${share}, so little is tested.`, ...lines, advice].join('\n'),
    );
  }
}

class Accepted<Drawn extends DrawnCase> extends Printing<Drawn> {
  readonly #tally = new Tally();

  override generate(random: fc.Random, bias: number | undefined): fc.Value<Drawn> {
    for (;;) {
      const drawn = super.generate(random, bias);
      const simulation = simulateDrawn(drawn.value);
      this.#tally.count(
        simulation,
        'Draw with mistakes: false, on other builds, or without what the property adds to each case.',
      );
      if (!simulation.failure) return drawn;
    }
  }

  override shrink(value: Drawn, context: unknown): fc.Stream<fc.Value<Drawn>> {
    return super.shrink(value, context).filter((less) => endOf(less.value) === undefined);
  }
}

/** The cases that the installer accepts. Drawing throws if those are the fewer. */
export function accepted<Drawn extends DrawnCase>(source: fc.Arbitrary<Drawn>): fc.Arbitrary<Drawn> {
  return new Accepted(source);
}

/** What a property has done with the case that it was last given. */
export interface Use {
  /** A refused run whose facts or findings it has read. */
  refused?: Simulation;
  hasAcceptedRun?: boolean;
  /** It has asked whether a run is refused, and so knows. */
  hasAsked?: boolean;
}

/** fast-check draws a case and then runs the property, so whatever is simulated in between belongs to that draw. */
let latest: Use = {};

export function latestUse(): Use {
  return latest;
}

class Watched<T> extends Printing<T> {
  readonly #tally = new Tally();
  #use: Use = {};

  override generate(random: fc.Random, bias: number | undefined): fc.Value<T> {
    const { refused, hasAcceptedRun, hasAsked } = this.#use;
    this.#use = {};
    latest = this.#use;
    const advice = 'The property never asks whether a run is refused. Wrap its cases in accepted(), or read failure.';
    if (hasAcceptedRun || refused) this.#tally.count(hasAcceptedRun || hasAsked ? undefined : refused, advice);
    return super.generate(random, bias);
  }
}

/** Holds to the same check a property that takes refused runs for ones with nothing to object to. */
export function healthChecked<T>(source: fc.Arbitrary<T>): fc.Arbitrary<T> {
  return new Watched(source);
}
