/** Follows playbooks through their imports, includes, roles and dependencies. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import escapeRegExp from 'lodash/escapeRegExp.js';
import memoize from 'lodash/memoize.js';
import { toValue } from '../../src/ansible/python/objects.ts';
import { YamlDocument } from '../../src/ansible/python/yaml/document.ts';

const TEMPLATE = /\{\{.*?\}\}/;

export const listOf = (value) => [value ?? []].flat();

const parsed = memoize(
  (file, text) => toValue(new YamlDocument(text, file).root),
  (file, text) => `${file}\n${text}`,
);

/** The files that a name may stand for, in the first folder that has any. A name that is all template is a user's hook. */
function filesNamed(name, folders) {
  if (name.replace(TEMPLATE, '') === '') return [];
  const pattern = new RegExp(`^${basename(name).split(TEMPLATE).map(escapeRegExp).join('.+')}$`);
  for (const folder of folders.map((base) => join(base, dirname(name))).filter(existsSync)) {
    const found = readdirSync(folder).filter((file) => pattern.test(file) && /\.ya?ml$/.test(file));
    if (found.length > 0) return found.map((file) => realpathSync(join(folder, file)));
  }
  return [];
}

/** The files of a checkout, as they are now. A file that an earlier checkout had in the same place is not parsed again. */
export function treeAt(root) {
  const load = memoize((file) => parsed(file, readFileSync(file, 'utf8')));
  const roleFile = (role, kind, stem = 'main') =>
    ['.yml', '.yaml', ''].map((extension) => join(root, 'roles', role, kind, stem + extension)).find(existsSync);
  const byArguments = (...names) => names.join();
  return { root, load, roleFile: memoize(roleFile, byArguments), filesNamed: memoize(filesNamed, byArguments) };
}

export const roleNamed = (entry) => basename(entry.role ?? entry.name ?? entry);

export const fileIncluded = (task) => task.include_tasks ?? task.import_tasks ?? task.include;

/**
 * Goes through a playbook in the order of a run. `visitor` has a function for each kind of thing on the way. It is given
 * what the function for the thing around it returned, and the walk goes inside unless it returns nothing.
 */
export function walk({ root, load, roleFile, filesNamed }, start, visitor, outermost) {
  function role(name, tasksFrom, outer, seen) {
    if (TEMPLATE.test(name)) return;
    if (!existsSync(join(root, 'roles', name))) throw new Error(`there is no role ${name}`);
    const [meta, entry] = [roleFile(name, 'meta'), roleFile(name, 'tasks', tasksFrom)];
    const inner = visitor.role(outer, name);
    roles(meta && load(meta)?.dependencies, inner, seen);
    if (entry) taskFile(entry, inner, seen, dirname(entry));
  }

  function roles(entries, outer, seen) {
    for (const entry of listOf(entries)) role(roleNamed(entry), undefined, visitor.roleEntry(outer, entry), seen);
  }

  function taskFile(file, outer, seen, home) {
    if (outer && !seen.includes(file)) tasks(load(file), file, outer, [...seen, file], home);
  }

  function tasks(list, file, outer, seen, home) {
    for (const task of listOf(list)) {
      const [included, named] = [fileIncluded(task), task.include_role ?? task.import_role];
      const kind = task.block ? 'block' : included || named ? 'include' : 'task';
      const inner = visitor[kind](outer, task, file);
      if (!inner) continue;
      if (task.block) {
        tasks(task.block, file, inner, seen, home);
        tasks(task.rescue, file, visitor.block(inner, { isRescue: true }, file), seen, home);
        tasks(task.always, file, inner, seen, home);
      } else if (included) {
        const found = filesNamed(visitor.fileName(inner, included), [dirname(file), home]);
        if (found.length === 0 && !TEMPLATE.test(included)) throw new Error(`${file} includes no file: ${included}`);
        for (const next of found) taskFile(next, visitor.file(inner, included, next), seen, home);
      } else if (named) role(roleNamed(named), named.tasks_from, inner, seen);
    }
  }

  function playbook(file, outer) {
    for (const play of listOf(load(file))) {
      const imported = play.import_playbook ?? play.include;
      const inner = visitor[imported ? 'block' : 'play'](outer, play, file);
      if (!inner) continue;
      if (imported) playbook(realpathSync(join(dirname(file), imported)), inner);
      tasks(play.pre_tasks, file, inner, [], dirname(file));
      roles(play.roles, inner, []);
      for (const section of [play.tasks, play.post_tasks]) tasks(section, file, inner, [], dirname(file));
    }
  }

  playbook(realpathSync(join(root, start)), outermost);
}

/**
 * Each task that the playbooks reach, whatever their conditions, with its file and every way to it.
 * A way lists what stands around the task: its imports, roles, includes and blocks, outermost first.
 */
export function tasksReached(root, playbooks) {
  const [tree, reached] = [treeAt(root), new Map()];
  const [same, longer] = [(way) => way, (way, around) => [...way, around]];
  const visitor = {
    play: longer,
    block: longer,
    include: longer,
    roleEntry: longer,
    role: same,
    file: same,
    fileName: (_, name) => name,
    task(way, task, file) {
      if (!reached.has(task)) reached.set(task, { task, file: relative(root, file), ways: [] });
      reached.get(task).ways.push(way);
    },
  };
  for (const file of playbooks) walk(tree, file, visitor, []);
  return [...reached.values()];
}
