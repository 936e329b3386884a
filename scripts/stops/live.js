/** Tells the tasks that run, or fail, only on what a real host or cluster answers. */
import { listOf } from './walk.js';

/** What is gathered from a host and is no part of a machine. */
const SYSTEM = /^ansible_(?:mounts|devices|lvm|memtotal_mb|python|pkg_mgr|service_mgr|architecture)/;

const QUOTED = /'[^']*'|"[^"]*"/g;

/** The variables of an expression, with some of Jinja's own words among them. */
export function wordsIn(expression) {
  const code = String(expression).replace(/\['(\w+)'\]/g, '.$1');
  return code.replace(QUOTED, '').match(/\b[a-z_]\w*/gi) ?? [];
}

const wordsInTemplates = (value) => (JSON.stringify(value ?? '').match(/\{[{%].*?[%}]\}/g) ?? []).flatMap(wordsIn);

const loopOf = (task) => Object.entries(task).find(([key]) => /^(?:with_|loop$)/.test(key))?.[1];

/** The control host's files are beside the inventory, and so are known. */
const looksAtLocalFile = (task) =>
  ('stat' in task && task.delegate_to === 'localhost') ||
  /^stat\b/.test(task.local_action?.module ?? task.local_action);

/** A module such as `openshift_logging_facts` answers under its own name. That of `openshift_facts` is modelled. */
const answersOf = (task) => [
  ...(looksAtLocalFile(task) ? [] : listOf(task.register)),
  ...Object.keys(task).filter((key) => /^openshift_\w+_facts$/.test(key)),
];

/** Holds on every host that factsim knows, so it guards nothing. */
const IS_NOT_ATOMIC = /^\(?not \(?(?:\w+_is_(?:atomic|containerized)|ostree_booted\.stat\.exists)(?: \| bool)?\)*$/;

const factsSetBy = ({ set_fact: facts = {} }) =>
  typeof facts === 'string' ? [[facts.split('=')[0], facts]] : Object.entries(facts);

/** Gives a function that names the live value on which a stop rests, by every way to it, if there is one. */
export function liveness(reached) {
  const answers = new Set(reached.flatMap(({ task }) => answersOf(task)));
  const live = new Set(answers);
  const liveAmong = (words) => words.find((word) => live.has(word) || SYSTEM.test(word));

  /** In `a or b`, either alone may decide. */
  function liveInClause(clause, deciding, locals) {
    const expanded = (part) => wordsIn(part).flatMap((word) => [word, ...wordsInTemplates(locals[word])]);
    const found = String(clause).split(deciding).map(expanded).map(liveAmong);
    return found.every(Boolean) ? found[0] : undefined;
  }

  function liveOnWay(way) {
    const locals = Object.assign({}, ...way.map(({ vars }) => vars));
    const inConditions = ({ when }) =>
      listOf(when).map((clause) => !IS_NOT_ATOMIC.test(clause) && liveInClause(clause, /\sor\s/, locals));
    const inAssertions = listOf(way.at(-1).assert?.that).map((clause) => liveInClause(clause, /\sand\s/, locals));
    const found = way
      .toReversed()
      .flatMap((around) => [
        ...inConditions(around),
        liveAmong(wordsInTemplates(loopOf(around))),
        around.isRescue && 'a failed task',
      ]);
    return (
      (inAssertions.every(Boolean) && inAssertions[0]) ||
      (found.find((name) => answers.has(name)) ?? found.find(Boolean))
    );
  }

  function restsOn({ task, ways }) {
    const found = ways.map((way) => liveOnWay([...way, task]));
    return found.every(Boolean) ? found[0] : undefined;
  }

  // A fact is live if some task sets it from a live value, and no other sets it from the inventory's alone.
  const settings = reached.flatMap((entry) =>
    factsSetBy(entry.task).map(([name, value]) => ({ name, words: wordsInTemplates(value), entry })),
  );
  const isLiveSetting = ({ words, entry }) => Boolean(liveAmong(words) ?? restsOn(entry));
  for (let size = 0; size < live.size; ) {
    size = live.size;
    for (const { name } of settings.filter((setting) => !live.has(setting.name) && isLiveSetting(setting))) {
      if (settings.every((other) => other.name !== name || other.words.length === 0 || isLiveSetting(other)))
        live.add(name);
    }
  }
  return restsOn;
}
