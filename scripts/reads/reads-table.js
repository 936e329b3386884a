/** Makes one table of reads out of all the routes, in the format that builds/variables/reads-table.ts describes. */
import groupBy from 'lodash/groupBy.js';
import uniq from 'lodash/uniq.js';
import { NO_PLACE } from './slots.js';
import { spansOf } from './spans.js';

const words = (list) => uniq(list).sort().join(' ').trim();

/** Adds a route's slots to the table's, so that both keep their order and as many as can be are shared. */
function aligned(table, slots) {
  const shared = Array.from({ length: table.length + 1 }, () => new Uint16Array(slots.length + 1));
  for (let a = table.length - 1; a >= 0; a--)
    for (let b = slots.length - 1; b >= 0; b--)
      shared[a][b] =
        table[a].key === slots[b].key ? shared[a + 1][b + 1] + 1 : Math.max(shared[a + 1][b], shared[a][b + 1]);
  const both = [];
  for (let [a, b] = [0, 0]; a < table.length || b < slots.length; ) {
    if (table[a]?.key === slots[b]?.key) both.push({ key: table[a].key, uses: [...table[a++].uses, slots[b++]] });
    else if (b === slots.length || shared[a + 1]?.[b] >= shared[a][b + 1]) both.push(table[a++]);
    else both.push({ key: slots[b].key, uses: [slots[b++]] });
  }
  return both;
}

/** Unites the rows that differ in one field alone. */
function united(rows, field, unite) {
  const alike = groupBy(rows, (row) => Object.values({ ...row, [field]: '' }).join('|'));
  return Object.values(alike).map((some) => ({ ...some[0], [field]: unite(uniq(some.flatMap((row) => row[field]))) }));
}

function rowsOf(uses, tags) {
  let rows = uses.flatMap(({ letter, builds, rows }) => rows.map((row) => ({ letter, builds, ...row })));
  rows = united(rows, 'builds', (some) => spansOf(new Set(some), tags));
  rows = united(rows, 'hosts', (some) => (some.includes('') ? '' : words(some)));
  rows = united(rows, 'letter', (some) => some.join(''));
  return united(rows, 'names', words).map((row) => `  ${Object.values(row).join('|')}`);
}

/** A route has the `letter` of its playbook, the `builds` that run it alike, and its `slots`. */
export function formatReads(routes, tags) {
  const usesOf = ({ slots, ...route }) => slots.map((slot) => ({ ...slot, ...route }));
  const stages = [];
  for (const { key, uses } of routes.map(usesOf).reduce(aligned, [])) {
    const [head, place] = key.split('\n');
    if (stages.at(-1)?.head !== head) stages.push({ head, imported: [], lines: [] });
    const { imported, lines } = stages.at(-1);
    imported.push(...uses.flatMap((use) => use.imported));
    if (lines.length > 0 || place !== ` ${NO_PLACE}`) lines.push(place);
    lines.push(...rowsOf(uses, tags));
  }
  return stages.flatMap(({ head, imported, lines }) => [`${head}|${words(imported)}`, ...lines]);
}
