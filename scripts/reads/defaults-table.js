/** Makes the table of the roles' variables, in the format that builds/variables/defaults-table.ts describes. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy.js';
import { toValue } from '../../src/ansible/python/objects.ts';
import { str } from '../../src/ansible/python/text.ts';
import { rolesOf } from './roles.js';
import { hasTemplate, templateOf } from './scope.js';
import { spansOf } from './spans.js';

/** The model takes these for the installer's wherever a role is in play. */
const INTERNAL = /^(?:l2?|g|_)_/;
const WORD = /^[\w./:@=,+-]{0,60}$/;

/** Of `a | default(b) | default('c')`, and nothing if it is any other expression. */
function choicesOf({ kind, name, value, subject, args }) {
  if (kind === 'name') return [name];
  if (kind === 'constant' && value !== null && WORD.test(str(toValue(value)))) return [`'${str(toValue(value))}`];
  const isDefault = kind === 'filter' && name === 'default' && args.positional.length === 1;
  return isDefault ? [subject, ...args.positional].flatMap(choicesOf) : [undefined];
}

function pieceOf({ kind, text, value }) {
  if (kind === 'text') return WORD.test(text) ? text : undefined;
  const choices = kind === 'print' ? choicesOf(value) : [undefined];
  return choices.includes(undefined) ? undefined : `<${choices.join('|')}>`;
}

/** Only figures, words and other variables are taken over. */
function entryOf([name, value]) {
  const pieces = hasTemplate(value) ? (templateOf(value)?.body.map(pieceOf) ?? [undefined]) : undefined;
  if (pieces) return pieces.includes(undefined) ? name : `${name}=${JSON.stringify(pieces.join(''))}`;
  const json = JSON.stringify(value);
  return (typeof value === 'string' ? WORD.test(value) : /^(?:[\w.-]+|\[\]|\{\})$/.test(json))
    ? `${name}=${json}`
    : name;
}

/** By role. */
export function entriesOf(tree) {
  const roles = rolesOf(tree);
  const variables = (role) => Object.entries({ ...roles.defaults(role), ...roles.vars(role) });
  return new Map(
    readdirSync(join(tree.root, 'roles')).map((role) => [
      role,
      variables(role)
        .filter(([name]) => !INTERNAL.test(name))
        .map(entryOf),
    ]),
  );
}

/** Each of `found` has a `role`, an `entry`, and some `builds` that have it. */
export function formatDefaults(found, tags) {
  return Object.entries(groupBy(found, 'role')).flatMap(([role, own]) => {
    const entries = Object.entries(groupBy(own, 'entry'));
    const bySpans = groupBy(entries, ([, some]) => spansOf(new Set(some.flatMap(({ builds }) => builds)), tags));
    return [
      role,
      ...Object.entries(bySpans).map(
        ([spans, some]) =>
          ` ${spans}|${some
            .map(([entry]) => entry)
            .sort()
            .join(' ')}`,
      ),
    ];
  });
}
