/** Walks every playbook of every build of the line, and writes the two tables. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy.js';
import { lineOf, TAGS } from '../../src/builds/released.ts';
import { LETTERS } from '../../src/builds/variables/reads.ts';
import { REGISTRY } from '../../src/installer/playbooks/registry.ts';
import { treeAt } from '../stops/walk.js';
import { entriesOf, formatDefaults } from './defaults-table.js';
import { formatReads } from './reads-table.js';
import { tasksOn } from './route.js';
import { slotsOf } from './slots.js';

const LINE = '3.9';

function write(kind, lines) {
  const text = lines.join('\n').replace(/[\\`]|\$\{/g, '\\$&');
  const comment = `/** Written by scripts/reads.js, in the format of ../${kind}-table.ts. Its spans end with the line. */`;
  const name = `${kind.toUpperCase()}_OF_${LINE.replace('.', '_')}`;
  writeFileSync(
    `src/builds/variables/v${LINE}/${kind}-table.ts`,
    `${comment}\nexport const ${name}: string = \`\n${text}\n\`;\n`,
  );
}

export function main([repository], scratch) {
  if (!repository) {
    console.error("give a git repository that has upstream's tags.");
    return 2;
  }
  const root = join(realpathSync(scratch), 'tree');
  mkdirSync(root);
  // With an index and a work tree of its own, git leaves the repository as it is.
  const env = { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') };
  const git = (...args) =>
    execFileSync('git', ['-C', repository, '--work-tree', root, ...args], {
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
  const refOf = (tag) => `refs/tags/openshift-ansible-${tag}`;

  const tags = TAGS.filter((tag) => lineOf(tag) === LINE);
  const alike = groupBy(tags, (tag) => git('rev-parse', `${refOf(tag)}:playbooks`, `${refOf(tag)}:roles`));
  const documented = new Set(git('grep', '-hoE', '\\w+', refOf(tags.at(-1)), '--', 'inventory', '*.md').split('\n'));
  const [routes, defaults] = [[], []];
  for (const builds of Object.values(alike).reverse()) {
    git('read-tree', '-u', '--reset', refOf(builds[0]));
    const tree = treeAt(root);
    const [entries, inPlay] = [entriesOf(tree), new Set()];
    for (const [playbook, letter] of Object.entries(LETTERS)) {
      const tasks = tasksOn(tree, REGISTRY[playbook].file(LINE), documented);
      for (const { roles } of tasks) for (const role of roles) inPlay.add(role);
      routes.push({ letter, builds, slots: slotsOf(tasks, (role) => entries.get(role).length > 0, documented) });
    }
    for (const role of inPlay) defaults.push(...entries.get(role).map((entry) => ({ role, entry, builds })));
  }
  write('reads', formatReads(routes, tags));
  write('defaults', formatDefaults(defaults, tags));
  return 0;
}
