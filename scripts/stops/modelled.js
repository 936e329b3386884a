/** The tasks at which the model checks something, found by watching it run. */
import attempt from 'lodash/attempt.js';
import { findBuild } from '../../src/builds/build.ts';
import { factsModuleOf, REGISTRY, stepsOf } from '../../src/installer/playbooks/registry.ts';
import { checkRows } from '../../src/installer/refusals/rows.ts';
import { Run } from '../../src/installer/runtime/run.ts';
import { plainLayer, setupOf } from '../../src/scenario/situation.ts';

const [master, newcomer] = ['master.example.com', 'new.example.com'];

/** A host in every group, so that each step has one to run on. */
const GROUPS = Object.fromEntries([
  ...['masters', 'nodes', 'etcd', 'lb', 'nfs', 'glusterfs', 'glusterfs_registry'].map((group) => [group, [master]]),
  ...['new_masters', 'new_nodes', 'new_etcd'].map((group) => [group, [newcomer]]),
]);

/** The same rows, with every condition read and none heeded. */
function opened(rows, conditions = []) {
  return rows.map(({ when, rows: inner, variable, check, file, task }) => {
    const all = [...conditions, when];
    if (inner) return { file, task, rows: opened(inner, all) };
    const readAll = (host) => {
      for (const read of [...all, check]) if (read) attempt(read, host);
      if (variable) host.vars.definition(variable);
    };
    return { file, task, check: readAll };
  });
}

/** Tells of each task that a run moves to, and of each variable that it reads. */
function watch(run, note) {
  let { place } = run;
  const set = (next) => {
    place = next;
    note();
  };
  Object.defineProperty(run, 'place', { get: () => place, set });
  // Each read first asks whether any host has the variable.
  const has = (variable) => {
    note(variable);
    return true;
  };
  run.mentioned = Object.assign(new Set(run.mentioned), { has });
}

export const keyOf = (file, task) => `${file}\n${task}`;

/** For each file and task, the variables that the model reads there. */
export function modelledPlaces(tag) {
  const [build, places] = [findBuild(tag), new Map()];
  for (const [playbook, { needsInstallation }] of Object.entries(REGISTRY)) {
    const machine = needsInstallation || playbook.startsWith('scaleup') ? { installedVersion: build.version } : {};
    const vars = { openshift_deployment_type: 'origin' };
    const run = new Run(
      setupOf([plainLayer({ playbook, groups: GROUPS, vars, machines: { [master]: machine } })]),
      build,
      factsModuleOf(build.does),
    );
    let isWatching = true;
    watch(run, (variable) => {
      const key = keyOf(run.place.at, run.place.task);
      if (isWatching) places.set(key, (places.get(key) ?? new Set()).add(variable));
    });
    for (const step of stepsOf(playbook, build.does)) {
      run.step = step;
      isWatching = true;
      if (step.rows) checkRows(opened(step.rows), [run.groups.firstMaster], { folder: step.name });
      // A part's rows are all that it checks; it may also pass tasks that merely read a variable.
      isWatching = !step.rows;
      step.perform(run);
    }
  }
  return places;
}
