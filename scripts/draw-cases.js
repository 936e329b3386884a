/** Prints fresh cases for `factsim record`: node scripts/draw-cases.js COUNT SEED [BUILDS [facts]] */
import fc from 'fast-check';
import { asCase, cases, wholeCases } from '../dist/arbitraries.js';

/** Loading a build's playbook takes as long as half a whole run, so this many cases share one. */
const SHARING = { whole: 5, facts: 10 };

const [count, seed, builds, only] = process.argv.slice(2);
const [arbitrary, sharing] = only === 'facts' ? [cases, SHARING.facts] : [wholeCases, SHARING.whole];
const draw = (options, numRuns, offset) =>
  fc.sample(arbitrary(options), { numRuns, seed: seed * 1e4 + offset, unbiased: true });

const drawn = draw({ ...(builds && { builds }) }, Math.ceil(count / sharing), 0).flatMap(({ build, playbook }, group) =>
  draw({ builds: build, playbook }, sharing, group + 1),
);
for (const [index, one] of drawn.slice(0, Number(count)).entries()) {
  const name = `${one.build}/${one.playbook}/fresh${seed}-${index}`;
  console.log(JSON.stringify({ name, ...asCase({ ...one, only }), ansible: '2.6' }));
}
