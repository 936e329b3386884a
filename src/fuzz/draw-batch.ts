import fc from 'fast-check';

/** Each batch has a seed of its own, so that it can be drawn without those before it. */
export function drawBatch<T>(arbitrary: fc.Arbitrary<T>, seed: number, batch: number, size: number): T[] {
  const batchSeed = Math.imul(seed, 0x9e3779b1) ^ Math.imul(batch + 1, 0x85ebca6b);
  return fc.sample(arbitrary, { seed: batchSeed, numRuns: size, unbiased: true });
}
