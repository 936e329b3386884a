/**
 * Python 2 walks a dict in the order of its hash table. That decides which host of a YAML group comes first and
 * how `to_json` prints, so the table is rebuilt here as a 64-bit CPython 2.7 fills it.
 */

export type HashKey = string | number | null;

interface Slot<T> {
  readonly item: T;
  readonly low: number;
  readonly high: number;
}

const WORD = 2 ** 32;
const MULTIPLIER = 1_000_003;
const SMALLEST_TABLE = 8;

function hashed<T>(item: T, key: HashKey): Slot<T> {
  if (typeof key !== 'string') {
    const number = key === -1 ? -2 : (key ?? 0);
    return { item, low: number >>> 0, high: Math.floor(number / WORD) >>> 0 };
  }
  let low = (key.codePointAt(0) ?? 0) << 7;
  let high = 0;
  let length = 0;
  for (const character of key) {
    const product = low * MULTIPLIER;
    high = (Math.imul(high, MULTIPLIER) + Math.floor(product / WORD)) >>> 0;
    low = (product ^ (character.codePointAt(0) ?? 0)) >>> 0;
    length++;
  }
  return { item, low: (low ^ length) >>> 0, high };
}

function place<T>(table: (Slot<T> | undefined)[], slot: Slot<T>): void {
  const mask = table.length - 1;
  let { low, high } = slot;
  let index = low & mask;
  while (table[index]) {
    index = (index * 5 + low + 1) & mask;
    low = ((low >>> 5) | (high << 27)) >>> 0;
    high >>>= 5;
  }
  table[index] = slot;
}

function tableAbove<T>(count: number): (Slot<T> | undefined)[] {
  let size = SMALLEST_TABLE;
  while (size <= count) size *= 2;
  return new Array(size);
}

/** The order of `items` once inserted one by one into a table that starts with more than `reserved` slots. */
export function hashOrder<T>(items: Iterable<T>, keyOf: (item: T) => HashKey, reserved = 0): T[] {
  let table = tableAbove<T>(reserved);
  let used = 0;
  for (const item of items) {
    place(table, hashed(item, keyOf(item)));
    if (++used * 3 < table.length * 2) continue;
    const larger = tableAbove<T>(used * (used > 50_000 ? 2 : 4));
    for (const slot of table) if (slot) place(larger, slot);
    table = larger;
  }
  return table.filter((slot) => slot !== undefined).map((slot) => slot.item);
}
