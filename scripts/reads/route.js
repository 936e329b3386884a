/** Follows one playbook of one checkout, and lists what each task is bound to read. */
import { basename, relative } from 'node:path';
import omit from 'lodash/omit.js';
import { listOf, roleNamed, walk } from '../stops/walk.js';
import { firstHostOf, hostsOf } from './groups.js';
import { ALWAYS, all, any, NEVER, when } from './logic.js';
import { rolesOf } from './roles.js';
import { hasTemplate, Scope } from './scope.js';
import { afterClauses, afterLoop, narrowed, UNCONDITIONAL } from './state.js';
import { actionOf, clausesWithin, isAnswered, templateText } from './tasks.js';
import { just, SOMETHING, whenIs } from './values.js';

const OUTERMOST = { above: [], below: [], turns: {}, roles: [], clauses: [], state: UNCONDITIONAL, sets: [] };

const textAmong = (cases) => cases.map(([, value]) => value).find((value) => typeof value === 'string');

/** Each task in order, with its `reads` as `[name, condition]`, and the names that it `sets`. */
export function tasksOn(tree, playbook, documented) {
  const [roles, facts, visited] = [rolesOf(tree), new Map(), []];
  const scopeOf = (context) => new Scope(facts, documented, context);

  const around = (outer, node, vars = node.vars) => ({
    ...outer,
    above: [...listOf(vars), ...outer.above],
    clauses: [...outer.clauses, ...listOf(node.when)],
    isOnce: node.run_once ?? outer.isOnce,
    isForgiven: outer.isForgiven || node.ignore_errors || node.rescue || node.isRescue,
    sets: [...outer.sets, ...listOf(vars).flatMap(Object.keys)],
  });

  const withRoles = (outer, names) => ({
    ...outer,
    above: [...names.map(roles.vars), ...outer.above],
    below: [...names.map(roles.defaults), ...outer.below],
    roles: [...new Set([...outer.roles, ...names])],
  });

  /** Goes as far as the task's own arguments. */
  function begin(outer, task, file) {
    const context = around(outer, task);
    const [scope, path] = [scopeOf(context), relative(tree.root, file)];
    const { action, args } = actionOf(task);
    const visit = {
      path,
      name: task.name ?? action,
      isCheck: /^(?:fail|assert|sanity_checks)$/.test(action),
      roles: context.roles,
      imported: context.imported,
      reads: [],
      sets: context.sets,
    };
    const hosts = context.isForgiven ? NEVER : (context.isOnce ? firstHostOf : hostsOf)(context.pattern);
    const note = (name, condition) => visit.reads.push([name, all(hosts, condition)]);
    const inLoop = afterLoop(context.state, task, context.clauses, scope, note);
    const state = afterClauses(inLoop, context.clauses, scope, note);
    if (state.skipped !== ALWAYS || visit.reads.length > 0) visited.push(visit);
    return { context, scope, action, args, visit, state, note };
  }

  function task(outer, node, file) {
    const { scope, action, args, visit, state, note } = begin(outer, node, file);
    if (state.skipped === ALWAYS && !node.register) return;
    // A `fail` stops the run at the same place whatever its message reads.
    const fields = action === 'fail' ? [] : [node.delegate_to, node.vars, args, node.environment];
    const known = scope.evaluate(fields, state.ran, note);
    const sure = { ...state, ran: all(state.ran, known) };
    for (const clauses of clausesWithin(action, args)) afterClauses(sure, clauses, scope, note);
    const looked = /"\{\{ lookup\('template', '([^']+)'/.exec(JSON.stringify(args))?.[1];
    for (const [condition, name] of scope.cases(action === 'template' ? args.src : looked))
      scope.evaluate(templateText(name, file), all(sure.ran, condition), note);

    const set = action === 'set_fact' ? Object.entries(args).map(([name, value]) => [name, scope.cases(value)]) : [];
    for (const [name, cases] of set) scope.assign(name, cases, { ...state, known });
    visit.sets = [...visit.sets, ...set.map(([name]) => name)];
    // This plugin copies a variable into a fact of its name, and a template that fails is copied as text. That
    // passes, except as a CPU limit, which a filter parses.
    for (const [name, sources] of Object.entries(action === 'conditional_set_fact' ? args.vars : {}))
      if (sources.split(/\W+/).includes(name) && !name.endsWith('_cpu_limit'))
        scope.assign(name, [], { ...UNCONDITIONAL, skipped: when(`!set:${name}`), known: ALWAYS });
    const answer = { ...state, known: isAnswered(node, visit.path) ? known : NEVER };
    // Even a task that is skipped registers a result.
    const result = { ...UNCONDITIONAL, decided: state.decided, known: any(answer.known, state.skipped) };
    if (node.register) scope.assign(node.register, just(SOMETHING), result);
    if (/^openshift_\w+_facts$/.test(action)) scope.assign(action, just(SOMETHING), answer);
  }

  /** An import hands its conditions down to its tasks. An include is a task of its own. */
  function include(outer, node, file) {
    if (node.import_tasks || node.import_role || node.include) return around(outer, node);
    const { context, scope, args, state, note } = begin(outer, node, file);
    scope.evaluate(args, state.ran, note);
    return state.skipped === ALWAYS
      ? undefined
      : { ...context, turns: scope.turns, glob: node.with_fileglob?.[0], clauses: [], state };
  }

  /** A name that is all template is a user's hook, unless it comes from the installer's own variable or pattern. */
  function fileName(outer, name) {
    if (outer.glob) return outer.glob.replace('*', '{{ any }}');
    return textAmong(scopeOf(outer).cases(name)) ? name.replace(/^\{\{[^}]*\}\}$/, '$&.yml') : name;
  }

  function chosenFile({ glob, ...outer }, name, file) {
    if (glob || !hasTemplate(name)) return outer;
    const [, variable] = /^\{\{ (\w+) \}\}\.yml$/.exec(name) ?? [];
    const text = variable ? `{{ ${variable} == '${basename(file, '.yml')}' }}` : name;
    const cases = scopeOf(outer).cases(text);
    const test = variable
      ? cases
      : cases.map(([own, value]) => [own, typeof value === 'string' ? file.endsWith(`/${value}`) : value]);
    // In a loop, one turn's file is not another's.
    const state = narrowed(outer.state, whenIs(test, true) === ALWAYS ? just(true) : test, ALWAYS);
    return state.skipped === ALWAYS ? undefined : { ...outer, state };
  }

  function importedBy(tasks) {
    return listOf(tasks).flatMap((node) =>
      node.import_role ? roles.family(roleNamed(node.import_role)) : importedBy(node.block),
    );
  }

  function play(outer, node) {
    const listed = listOf(node.roles).map(roleNamed).reverse().flatMap(roles.family);
    const context = withRoles(around(outer, node), listed);
    const pattern = textAmong(scopeOf(context).cases(node.hosts)) ?? '';
    const imported = importedBy([node.pre_tasks, node.tasks, node.post_tasks].flatMap(listOf));
    return pattern === 'all:!all' ? undefined : { ...context, pattern: pattern.replace('localhost', ''), imported };
  }

  const visitor = {
    play,
    include,
    task,
    fileName,
    file: chosenFile,
    block: (outer, node) => around(outer, node),
    role: (outer, name) => withRoles(outer, roles.family(name)),
    roleEntry: (outer, entry) =>
      typeof entry === 'string'
        ? outer
        : around(outer, entry, { ...omit(entry, 'role', 'name', 'when', 'tags', 'vars'), ...entry.vars }),
  };
  walk(tree, playbook, visitor, OUTERMOST);
  return visited;
}
