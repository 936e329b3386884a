import { writeFileSync } from 'node:fs';
import { lineOf, TAGS } from '../../src/builds/released.ts';
import { compareTags } from '../../src/builds/rpm-order.ts';
import { hasInstallerPrefix } from '../../src/builds/variables/prefixes.ts';
import { groupBy } from '../../src/support/group-by.ts';
import { changesAlong, tagsIn, textsOf } from './history.js';
import { writeOlderTable } from './older.js';
import { readerFor } from './uses.js';

const TABLE = 'src/builds/variables/readers-table.ts';
const HEAD = `/**
 * Which builds read each variable. \`node scripts/readers.js\` writes this from upstream's history.
 *
 *     BUILDS| NAMES |
 *
 * BUILDS are spans, as spans.ts reads them; or \`<\` and the last build that read the names, if it is of an older line;
 * or \`?\` for names that some build reads, but that are too plain to be the installer's alone.
 */`;
/** By upstream's conventions these are a role's or a playbook's own, or else Ansible's. */
const PRIVATE = /^(_|l\d?_|g_|oo_|lib_utils_|ansible_(?!service_broker))/;
const WIDTH = 4000;

/** What each tag changes, with each version of a file read once. */
function usesAlong(repository, tags) {
  const changes = changesAlong(repository, tags).map((files) => files.filter(({ path }) => readerFor(path)));
  const keyOf = ({ path, blob }) => `${readerFor(path).name} ${blob}`;
  const files = [...new Map(changes.flat().map((file) => [keyOf(file), file])).values()].filter(({ blob }) => blob);
  const uses = new Map();
  const blobs = files.map(({ blob }) => blob);
  for (const text of textsOf(repository, blobs)) {
    const file = files[uses.size];
    uses.set(keyOf(file), [...new Set(readerFor(file.path)(text))]);
  }
  return changes.map((changed) => changed.map((file) => [file.path, uses.get(keyOf(file)) ?? []]));
}

/** The names that are read, directly or through defaults that are. */
function namesRead(statements) {
  const of = (verb) => statements.filter(([own]) => own === verb);
  const feeders = groupBy(of('feeds'), ([, , fed]) => fed);
  const names = new Set(of('reads').map(([, name]) => name));
  for (const name of names) for (const [, feeder] of feeders.get(name) ?? []) names.add(feeder);
  return names;
}

/** For each name the stretches of tags that read it, by their indexes, and all that any tag has stated. */
function survey(changes) {
  const [files, current, stretches, stated] = [new Map(), new Map(), new Map(), new Set()];
  let before = new Set();
  for (const [index, changed] of changes.entries()) {
    if (changed.length === 0) continue;
    for (const [path, uses] of changed) {
      for (const use of files.get(path) ?? []) if (--current.get(use).count === 0) current.delete(use);
      for (const use of uses) {
        if (!current.has(use)) current.set(use, { words: use.split(' '), count: 0 });
        current.get(use).count++;
        stated.add(use);
      }
      files.set(path, uses);
    }
    const now = namesRead([...current.values()].map(({ words }) => words));
    for (const name of before) if (!now.has(name)) stretches.get(name).at(-1).last = index - 1;
    for (const name of now) {
      if (!before.has(name)) stretches.set(name, [...(stretches.get(name) ?? []), { first: index }]);
    }
    before = now;
  }
  return { stretches, stated };
}

function rowsOf(namesByBuilds) {
  const rows = [...namesByBuilds].flatMap(([builds, some]) =>
    `${some.join(' ')} `.match(new RegExp(`.{1,${WIDTH}} `, 'g')).map((part) => `${builds}| ${part}|`),
  );
  return rows.sort().join('\n');
}

export function main([repository]) {
  if (!repository) {
    console.error('usage: node scripts/readers.js GIT_REPOSITORY');
    return 2;
  }
  const all = tagsIn(repository);
  const modelled = TAGS.filter((tag) => lineOf(tag) !== '3.0');
  const missing = modelled.find((tag) => !all.includes(tag));
  if (missing) throw new Error(`the repository lacks the tag of ${missing}`);
  const older = all.filter((tag) => compareTags(tag, modelled[0]) < 0).sort(compareTags);
  const tags = [...older, ...modelled];
  const { stretches, stated } = survey(usesAlong(repository, tags));

  const short = (index) => tags[index]?.replace(/-1$/, '') ?? '';
  const buildsOf = (name) => {
    // A plain name that no line after 3.9 has would warn on those of what may be the user's own.
    const isCurrent = lineOf(tags[stretches.get(name).at(-1).last ?? tags.length - 1]) !== '3.9';
    const isOffered = isCurrent && stated.has(`offers ${name}`) && name.split('_').length > 2;
    const isSetting = hasInstallerPrefix(name) || stated.has(`shows ${name}`);
    const recent = stretches.get(name).filter(({ last = tags.length }) => last >= older.length);
    if (recent.length === 0) return isSetting ? `<${tags[stretches.get(name).at(-1).last]}` : undefined;
    if (!isSetting && !isOffered) return name.includes('_') ? '?' : undefined;
    return recent.map(({ first, last }) => `${first > older.length ? short(first) : ''}..${short(last)}`).join(' ');
  };
  const names = [...stretches.keys()].filter((name) => !PRIVATE.test(name) && buildsOf(name)).sort();
  writeFileSync(TABLE, `${HEAD}\nexport const READERS_TABLE: string = \`\n${rowsOf(groupBy(names, buildsOf))}\n\`;\n`);
  writeOlderTable((some) => {
    const found = survey(usesAlong(repository, some)).stretches;
    return new Map([...found].filter(([name]) => !PRIVATE.test(name) && (name.includes('_') || names.includes(name))));
  }, rowsOf);
  console.log(`${names.length} names from ${tags.length} tags`);
  return 0;
}
