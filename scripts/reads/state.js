/** When a task runs. */
import takeWhile from 'lodash/takeWhile.js';
import { ALWAYS, all, any, NEVER } from './logic.js';
import { hasTemplate } from './scope.js';
import { loopOf } from './tasks.js';
import { asBool, each, just, truthOf, whenIs } from './values.js';

/** When it surely `ran`, when it was surely `skipped`, and when that is `decided` with no say of the live cluster. */
export const UNCONDITIONAL = { ran: ALWAYS, skipped: NEVER, decided: ALWAYS };

const ignore = () => {};

export function narrowed({ ran, skipped, decided }, test, known) {
  return {
    ran: all(ran, known, whenIs(test, true)),
    skipped: any(skipped, all(decided, known, whenIs(test, false))),
    decided: all(decided, any(skipped, known)),
  };
}

function afterClause(state, clause, scope, note) {
  if (state.skipped === ALWAYS) return state;
  if (hasTemplate(clause)) return narrowed(state, [], scope.evaluate(clause, state.ran, note));
  const text = `{{ ${clause} }}`;
  // Ansible takes a bare variable's value for the condition, so that the text `false` is false.
  const test = (/^\w+$/.test(clause) ? asBool : truthOf)(scope.cases(text));
  return narrowed(state, test, scope.evaluate(text, state.ran, note));
}

export const afterClauses = (state, clauses, scope, note) =>
  clauses.reduce((sofar, clause) => afterClause(sofar, clause, scope, note), state);

/** Goes on only if the task's loop has a turn, and gives the loop's variable the values that it takes. */
export function afterLoop(state, task, clauses, scope, note) {
  const [kind, items] = loopOf(task);
  if (!kind) return state;
  // A loop is evaluated before the conditions, but an undefined variable in it counts only if they hold, as far as
  // the first that needs its variable.
  const onAllTurns = takeWhile(clauses, (clause) => !/\bitem\b/.test(clause));
  const known = scope.evaluate(items, afterClauses(state, onAllTurns, scope, ignore).ran, note);
  const lists = /^(?:with_(?:items|dict|list)|loop)$/.test(kind) ? scope.cases(items) : [];
  const turns = each(lists, (list) => (Array.isArray(list) ? list.flatMap((item) => scope.cases(item)) : []));
  scope.turns = { ...scope.turns, [task.loop_control?.loop_var ?? 'item']: turns };
  const inside = narrowed(state, /first_found|fileglob/.test(kind) ? just(true) : truthOf(lists), known);
  return { ...inside, decided: all(inside.decided, known) };
}
