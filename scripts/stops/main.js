/** Gives each reachable `fail` and `assert` its status. Exits with 1 if one is not modelled, or a ruling fits none. */
import { readFileSync, writeFileSync } from 'node:fs';
import groupBy from 'lodash/groupBy.js';
import { parse } from 'yaml';
import { PLAYBOOKS } from '../../src/contract/setup.ts';
import { checkoutAt, playbookFile } from '../../src/engines/checkout/checkout.ts';
import { InputError } from '../../src/support/errors.ts';
import { liveness, wordsIn } from './live.js';
import { keyOf, modelledPlaces } from './modelled.js';
import { formatPage, PAGE } from './page.js';
import { listOf, tasksReached } from './walk.js';

const BY_HAND = 'scripts/stops/by-hand.yaml';

const actionOf = (task) => ['fail', 'assert'].find((action) => action in task);
const conditionWords = (task) => [...listOf(task.when), ...listOf(task.assert?.that)].flatMap(wordsIn);

function stopsOf(checkout, rulingOn) {
  const reached = tasksReached(
    checkout.root,
    PLAYBOOKS.map((playbook) => playbookFile(checkout, playbook)),
  );
  const [places, restsOn] = [modelledPlaces(checkout.build), liveness(reached)];
  const stops = reached
    .filter(({ task }) => actionOf(task))
    .map((stop) => ({
      ...stop,
      name: (stop.task.name ?? actionOf(stop.task)).trim(),
      words: conditionWords(stop.task),
    }));
  const namesakes = groupBy(stops, ({ file, name }) => keyOf(file, name));

  function statusOf(stop) {
    const key = keyOf(stop.file, stop.name);
    const isToldByName = stop.task.name !== undefined && namesakes[key].length === 1;
    if (isToldByName && places.has(key)) return ['modelled', ''];
    const isOwn = (word) => namesakes[key].every((other) => other === stop || !other.words.includes(word));
    const read = stop.words.filter((word) => places.get(key)?.has(word));
    const live = restsOn(stop);
    // A variable that its namesakes read too says less than a live value does.
    const variable = read.find(isOwn) ?? (live ? undefined : read[0]);
    if (variable) return ['modelled', `\`${variable}\``];
    if (live) return ['needs a live cluster', live.includes(' ') ? live : `\`${live}\``];
    const ruling = rulingOn(stop);
    const holds = ruling && (ruling.status !== 'modelled' || places.has(key));
    return holds ? [ruling.status, ruling.why] : ['not modelled', ''];
  }

  return stops.map((stop) => {
    const [status, why] = statusOf(stop);
    const nth = namesakes[keyOf(stop.file, stop.name)].indexOf(stop);
    return { file: stop.file, name: stop.name, nth, words: stop.words, status, why, build: checkout.build };
  });
}

function write(paths) {
  if (paths.length === 0)
    throw new InputError('give a checkout of each build, as PATH or, if it has no spec file, PATH=BUILD.');
  const checkouts = paths.map((given) => {
    const [path, build] = given.split('=');
    return checkoutAt(path, build);
  });
  const rulings = parse(readFileSync(BY_HAND, 'utf8'));
  const unused = new Set(rulings);
  const rulingOn = ({ file, name, words }) => {
    const fits = (ruling) =>
      ruling.file === file && listOf(ruling.task).includes(name) && (!ruling.about || words.includes(ruling.about));
    const ruling = rulings.find(fits);
    unused.delete(ruling);
    return ruling;
  };
  const alike = groupBy(
    checkouts.flatMap((checkout) => stopsOf(checkout, rulingOn)),
    ({ file, name, nth, status, why }) => JSON.stringify([file, name, nth, status, why]),
  );
  const stops = Object.values(alike).map((some) => ({ ...some[0], builds: some.map(({ build }) => build) }));
  writeFileSync(
    PAGE,
    formatPage(
      stops,
      checkouts.map(({ build }) => build),
    ),
  );

  const missing = stops.filter(({ status }) => status === 'not modelled');
  for (const { file, name, builds, words } of missing)
    console.error(`not modelled: ${file}: ${name} (${builds.join(', ')}), on ${[...new Set(words)].join(' ')}`);
  for (const { file, task } of unused) console.error(`${BY_HAND} need not class ${file}: ${task}`);
  return missing.length + unused.size > 0 ? 1 : 0;
}

export function main(paths) {
  try {
    return write(paths);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    return 2;
  }
}
