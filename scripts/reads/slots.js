/** Cuts a route down to what the table of reads needs of it. */
import { dirname } from 'node:path';
import difference from 'lodash/difference.js';
import partition from 'lodash/partition.js';
import { covers, isDemand, variableOf } from './logic.js';

const MOST_WORDS = 5;
export const NO_PLACE = '|';
/** Of what tasks set, the names that an inventory's template may well read. */
const SHARED = /^(?:openshift|etcd|docker|os)_/;
/** The model sets these itself, and so knows when they are unset. */
const MODELLED = /^openshift_(?:release|version|image_tag|pkg_version|deployment_type)$/;

const folderOf = (path) => /^roles\/[^/]+/.exec(path)?.[0] ?? dirname(path);

/**
 * A template that has passed once can fail again only for want of a default. So a read is listed unless earlier ones
 * cover it, and it has every role in play that all of them had.
 */
function isNew(earlier, words, roles) {
  const covering = earlier.filter((read) => covers(read.words, words));
  const hasLeft = (role) => !roles.includes(role) && covering.every((read) => read.roles.includes(role));
  return covering.length === 0 || covering[0].roles.some(hasLeft);
}

/** A template that fails meets no condition on its own value. Few inventories set a switch that no document names. */
const isLikely = (name, words, documented) =>
  words.length <= MOST_WORDS &&
  words.every((word) => variableOf(word) !== name && (!isDemand(word) || documented.has(variableOf(word))));

/** Gives a function that takes each task of a route in turn, and returns its reads that are worth a row. */
function sieve(documented) {
  const earlier = new Map();
  return (reads, inPlay) =>
    reads.flatMap(([name, condition]) =>
      condition.flatMap((all) => {
        const words = all.filter((word) => word !== `set:${name}`);
        const [hosts, needs] = partition(words, (word) => /^!?in:/.test(word));
        const [before, roles] = [earlier.get(name) ?? [], documented.has(name) ? inPlay : []];
        if (!isLikely(name, needs, documented) || !isNew(before, words, roles)) return [];
        earlier.set(name, [...before, { words, roles }]);
        return { hosts: hosts.join('&').replaceAll('in:', ''), condition: needs.join(' '), names: name };
      }),
    );
}

/** The tasks of a route that the table needs, each with its stage and place as its `key`, and its `rows`. */
export function slotsOf(tasks, hasVariables, documented) {
  const [slots, seen, worthRows] = [[], new Set(), sieve(documented)];
  const isFirst = (key) => !seen.has(key) && seen.add(key);
  let stage;
  for (const { path, name, isCheck, reads, sets, imported, roles: inPlay } of tasks) {
    const roles = inPlay.filter(hasVariables).sort();
    const folder = folderOf(path);
    const head = `${folder}|${roles.join(' ')}`;
    if (stage?.head !== head) stage = { head, slots: new Map() };
    const add = (place, row) => {
      const key = `${head}\n ${place}`;
      if (!stage.slots.has(key))
        slots.push(
          stage.slots.set(key, { key, imported: difference(imported.filter(hasVariables), roles), rows: [] }).get(key),
        );
      stage.slots.get(key).rows.push({ hosts: '', condition: '', names: '', ...row });
    };
    const file = path.slice(folder.length + 1);
    // A row without names gives a step's refusal its place in the run.
    if (isFirst(folder)) {
      add(NO_PLACE);
      stage.isFoldersFirst = true;
    }
    if (isCheck && isFirst(path) && !stage.isFoldersFirst) add(`${file}|`);
    for (const set of sets)
      if (SHARED.test(set) && !MODELLED.test(set) && isFirst(`=${set}`)) add(NO_PLACE, { names: `=${set}` });
    for (const row of worthRows(reads, roles)) add(`${file}|${name.trim().replace(/\s+/g, ' ')}`, row);
  }
  return slots;
}
