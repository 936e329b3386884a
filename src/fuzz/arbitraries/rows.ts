/** Makes fast-check treat drawn cases as the plain data that they are: it prints them as rows, and shrinks them by value. */
import fc from 'fast-check';
import { copied } from '../../ansible/python/copied.ts';
import { isDict } from '../../ansible/python/value.ts';
import { formatRow } from '../../scenario/write.ts';
import { InputError } from '../../support/errors.ts';
import { smallerCases } from '../shrink.ts';
import { type DrawnCase, simulateDrawn } from './drawn.ts';

function isCase(value: unknown): value is DrawnCase {
  return isDict(value) && typeof value.build === 'string';
}

function printed(this: DrawnCase): string {
  const { build, ...situation } = this;
  return `\n${formatRow({ builds: build, ...situation })}`;
}

/** The method is not enumerable, so the case still equals its JSON. */
function printable<T>(value: T): T {
  if (isCase(value) && !fc.hasToStringMethod(value))
    Reflect.defineProperty(value, fc.toStringMethod, { value: printed });
  return value;
}

/** Passes on what another arbitrary gives. A case keeps printing as a row through `map` and `filter`. */
export class Printing<T> extends fc.Arbitrary<T> {
  protected readonly source: fc.Arbitrary<T>;

  constructor(source: fc.Arbitrary<T>) {
    super();
    this.source = source;
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T> {
    return this.source.generate(random, bias);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return this.source.canShrinkWithoutContext(value);
  }

  shrink(value: T, context: unknown): fc.Stream<fc.Value<T>> {
    return this.source.shrink(value, context);
  }

  override map<U>(mapper: (value: T) => U, unmapper?: (value: unknown) => T): fc.Arbitrary<U> {
    return new Printing(super.map((value) => printable(mapper(value)), unmapper));
  }

  override filter<U extends T>(refinement: (value: T) => value is U): fc.Arbitrary<U>;
  override filter(predicate: (value: T) => boolean): fc.Arbitrary<T>;
  override filter(predicate: (value: T) => boolean): fc.Arbitrary<T> {
    return new Printing(super.filter(predicate));
  }
}

const UNUSABLE = 'unusable';

/** The reason for which a case is refused or cannot be run, if there is one. */
export function endOf(drawn: DrawnCase): string | undefined {
  try {
    return simulateDrawn(drawn).failure?.reason;
  } catch (error) {
    if (error instanceof InputError) return UNUSABLE;
    throw error;
  }
}

export function canBeRun(drawn: DrawnCase): boolean {
  return endOf(drawn) !== UNUSABLE;
}

/** A property gets a copy, so that whatever it does to it, the shrinking goes on from the case as it was drawn. */
function handed(drawn: DrawnCase, place = 0): fc.Value<DrawnCase> {
  return new fc.Value(printable(copied(drawn)), { drawn, place });
}

/** Whether a smaller case is still one of those that were asked for. */
type Belongs = (smaller: DrawnCase) => boolean;

class Rows extends Printing<DrawnCase> {
  readonly #belongs: Belongs;

  constructor(source: fc.Arbitrary<DrawnCase>, belongs: Belongs) {
    super(source);
    this.#belongs = belongs;
  }

  override generate(random: fc.Random, bias: number | undefined): fc.Value<DrawnCase> {
    return handed(super.generate(random, bias).value);
  }

  override canShrinkWithoutContext(value: unknown): value is DrawnCase {
    return isCase(value);
  }

  /** A cut that brings in a refusal would lead away from the failure, to a case that was never drawn. */
  override shrink(value: DrawnCase, context: unknown): fc.Stream<fc.Value<DrawnCase>> {
    const { drawn = value, place = 0 } = (context ?? {}) as { drawn?: DrawnCase; place?: number };
    const allowed = [undefined, endOf(drawn)];
    return fc
      .stream(smallerCases(drawn, place))
      .filter(([less]) => this.#belongs(less) && allowed.includes(endOf(less)))
      .map(([less, at]) => handed(less, at));
  }
}

export function asRows(source: fc.Arbitrary<DrawnCase>, belongs: Belongs = () => true): fc.Arbitrary<DrawnCase> {
  return new Rows(source, belongs);
}
