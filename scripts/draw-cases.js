/** Prints fresh whole cases for `factsim record`: node scripts/draw-cases.js COUNT SEED */
import fc from 'fast-check';
import { asCase, wholeCases } from '../dist/arbitraries.js';

/** Loading a build's playbook takes as long as half a run, so this many cases share one. */
const SHARING = 5;

const [count, seed] = process.argv.slice(2).map(Number);
const draw = (options, numRuns, offset) =>
  fc.sample(wholeCases(options), { numRuns, seed: seed * 1e4 + offset, unbiased: true });

const cases = draw({}, Math.ceil(count / SHARING), 0).flatMap(({ build, playbook }, group) =>
  draw({ builds: build, playbook }, SHARING, group + 1),
);
for (const [index, drawn] of cases.slice(0, count).entries()) {
  const name = `${drawn.build}/${drawn.playbook}/fresh${seed}-${index}`;
  console.log(JSON.stringify({ name, ...asCase(drawn), ansible: '2.6' }));
}
