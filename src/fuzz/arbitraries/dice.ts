import fc from 'fast-check';

/** Items, each with how often it is to come up. */
export type Weights<T> = readonly (readonly [weight: number, item: T])[];

/** fast-check's randomness, for code that draws as it goes. What it makes shrinks as a value, and needs no record of the throws. */
export class Dice {
  readonly #random: fc.Random;

  constructor(random: fc.Random) {
    this.#random = random;
  }

  int(least: number, most: number): number {
    return this.#random.nextInt(least, most);
  }

  chance(share: number): boolean {
    return this.int(0, 9999) < share * 10_000;
  }

  pick<const T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  weighted<const Items extends Weights<unknown>>(...items: Items): Items[number][1] {
    let left = this.int(
      1,
      items.reduce((sum, [weight]) => sum + weight, 0),
    );
    for (const [weight, item] of items) {
      left -= weight;
      if (left <= 0) return item;
    }
  }

  /** From `least` to `most` things, made one by one. */
  times<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(least, most) }, (_, index) => make(index));
  }

  from<T>(arbitrary: fc.Arbitrary<T>): T {
    return arbitrary.generate(this.#random, undefined).value;
  }
}

class Rolled<T> extends fc.Arbitrary<T> {
  readonly #roll: (dice: Dice) => T;
  readonly #smaller: (value: T) => Iterable<T>;

  constructor(roll: (dice: Dice) => T, smaller: (value: T) => Iterable<T>) {
    super();
    this.#roll = roll;
    this.#smaller = smaller;
  }

  generate(random: fc.Random): fc.Value<T> {
    return new fc.Value(this.#roll(new Dice(random)), undefined);
  }

  canShrinkWithoutContext(_: unknown): _ is T {
    return false;
  }

  shrink(value: T): fc.Stream<fc.Value<T>> {
    return fc.Stream.of(...this.#smaller(value)).map((less) => new fc.Value(less, undefined));
  }
}

/** What `roll` makes, as an arbitrary. `smaller` gives a value's next simpler ones. */
export function rolled<T>(roll: (dice: Dice) => T, smaller: (value: T) => Iterable<T> = () => []): fc.Arbitrary<T> {
  return new Rolled(roll, smaller);
}

/** Shrinks a record towards the plainest of its kind, key by key. */
export function towards<T extends object>(plainest: T): (value: T) => T[] {
  return (value) =>
    (Object.keys(plainest) as (keyof T)[])
      .filter((key) => value[key] !== plainest[key])
      .map((key) => ({ ...value, [key]: plainest[key] }));
}
