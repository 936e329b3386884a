/** Follows playbooks through their imports, includes, roles and dependencies, whatever their conditions. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import escapeRegExp from 'lodash/escapeRegExp.js';
import memoize from 'lodash/memoize.js';
import { toValue } from '../../src/ansible/python/objects.ts';
import { YamlDocument } from '../../src/ansible/python/yaml/document.ts';

const TEMPLATE = /\{\{.*?\}\}/;

export const listOf = (value) => [value ?? []].flat();

const load = memoize((file) => toValue(new YamlDocument(readFileSync(file, 'utf8'), file).root));

/** The files that a name may stand for, in the first folder that has any. A name that is all template is a user's hook. */
function filesNamed(name, folders) {
  if (name.replace(TEMPLATE, '') === '') return [];
  const pattern = new RegExp(`^${basename(name).split(TEMPLATE).map(escapeRegExp).join('.+')}$`);
  for (const folder of folders.map((base) => join(base, dirname(name))).filter(existsSync)) {
    const found = readdirSync(folder).filter((file) => pattern.test(file));
    if (found.length > 0) return found.map((file) => realpathSync(join(folder, file)));
  }
  return [];
}

/**
 * Each task that the playbooks reach, with its file and every way to it.
 * A way lists what stands around the task: its imports, roles, includes and blocks, outermost first.
 */
export function tasksReached(root, playbooks) {
  const reached = new Map();

  const roleFile = (role, kind, stem = 'main') =>
    ['.yml', '.yaml', ''].map((extension) => join(root, 'roles', role, kind, stem + extension)).find(existsSync);

  function role(name, tasksFrom, way, seen) {
    if (TEMPLATE.test(name)) return;
    if (!existsSync(join(root, 'roles', basename(name)))) throw new Error(`there is no role ${name}`);
    const [meta, entry] = [roleFile(basename(name), 'meta'), roleFile(basename(name), 'tasks', tasksFrom)];
    roles(meta && load(meta)?.dependencies, way, seen);
    if (entry) taskFile(entry, way, seen, dirname(entry));
  }

  function roles(entries, way, seen) {
    for (const entry of listOf(entries)) role(entry.role ?? entry.name ?? entry, undefined, [...way, entry], seen);
  }

  function taskFile(file, way, seen, home) {
    if (!seen.includes(file)) tasks(load(file), file, way, [...seen, file], home);
  }

  function tasks(list, file, way, seen, home) {
    for (const task of listOf(list)) {
      const inner = [...way, task];
      const included = task.include_tasks ?? task.import_tasks ?? task.include;
      const named = task.include_role ?? task.import_role;
      if (task.block) {
        for (const section of [task.block, task.always]) tasks(section, file, inner, seen, home);
        tasks(task.rescue, file, [...inner, { isRescue: true }], seen, home);
      } else if (included) {
        const found = filesNamed(included, [dirname(file), home]);
        if (found.length === 0 && !TEMPLATE.test(included)) throw new Error(`${file} includes no file: ${included}`);
        for (const next of found) taskFile(next, inner, seen, home);
      } else if (named) role(named.name ?? named.role, named.tasks_from, inner, seen);
      else {
        if (!reached.has(task)) reached.set(task, { task, file: relative(root, file), ways: [] });
        reached.get(task).ways.push(way);
      }
    }
  }

  function playbook(file, way) {
    for (const play of listOf(load(file))) {
      const [imported, inner] = [play.import_playbook ?? play.include, [...way, play]];
      if (imported) playbook(realpathSync(join(dirname(file), imported)), inner);
      tasks(play.pre_tasks, file, inner, [], dirname(file));
      roles(play.roles, inner, []);
      for (const section of [play.tasks, play.post_tasks]) tasks(section, file, inner, [], dirname(file));
    }
  }

  for (const file of playbooks) playbook(realpathSync(join(root, file)), []);
  return [...reached.values()];
}
