import { notModelled, raise } from '../../python/errors.ts';
import { iterate, type PyObject, textOf, toValue, truth, typeName } from '../../python/objects.ts';
import { pathGetter } from '../access.ts';
import { toBool } from '../bool.ts';
import { made, weigh } from '../budget.ts';
import { dialect, inForce, since } from '../dialect.ts';
import { ANSIBLE_TESTS, applyTest } from '../predicates.ts';
import { defined, type Keywords, Stream, Undefined } from '../runtime.ts';
import { type Builtin, present, table, takes, textArgument } from '../signature.ts';
import { COLLECTION_FILTERS } from './collections.ts';
import { ENCODING_FILTERS } from './encodings.ts';
import { NUMBER_FILTERS } from './numbers.ts';
import { PATTERN_FILTERS } from './patterns.ts';
import { SET_FILTERS } from './sets.ts';
import { TEXT_FILTERS } from './text.ts';
import { URL_FILTERS } from './urls.ts';

const withDefault = takes('default_value boolean', (value, fallback = '', ifFalse = false) =>
  value instanceof Undefined || (truth(ifFalse) && !truth(value)) ? fallback : value,
);

const itemsIfAny = (items: PyObject) => (truth(items) ? iterate(items) : []);

const map: Builtin = (items, [name, ...args], keywords) => {
  const change =
    name === undefined
      ? pathGetter(present(keywords.get('attribute')))
      : (item: PyObject) => applyFilter(textArgument(name), item, args, keywords);
  return new Stream(() => itemsIfAny(items).map(change));
};

function selecting(wanted: boolean, byAttribute: boolean): Builtin {
  return (items, args, keywords) => {
    const subjectOf = pathGetter(byAttribute ? present(args[0]) : null);
    const [name, ...rest] = args.slice(Number(byAttribute));
    const verdict = (subject: PyObject) =>
      name === undefined ? subject : applyTest(textArgument(name), subject, rest, keywords);
    return new Stream(() => itemsIfAny(items).filter((item) => truth(verdict(subjectOf(item))) === wanted));
  };
}

function ternary(value: PyObject, yes?: PyObject, no?: PyObject, ifNone: PyObject = null): PyObject {
  const choices = [present(no), present(yes)];
  return value === null && ifNone !== null ? ifNone : (choices[Number(truth(value))] ?? null);
}

const FILTERS = table<Builtin>({
  default: withDefault,
  d: withDefault,
  mandatory: since('hasMandatoryMessage', takes('msg', defined), takes('', defined)),
  bool: takes('', (value) => (value === null ? null : toBool(toValue(defined(value))))),
  ternary: since(
    'hasTernaryForNone',
    takes('true_val false_val none_val', ternary),
    takes('true_val false_val', ternary),
  ),
  // A string's class depends on the file that it came from.
  type_debug: takes('', (value) =>
    textOf(value) === undefined ? typeName(defined(value)) : notModelled('type_debug of a string'),
  ),
  map,
  select: selecting(true, false),
  reject: selecting(false, false),
  selectattr: selecting(true, true),
  rejectattr: selecting(false, true),
  ...ANSIBLE_TESTS,
  ...TEXT_FILTERS,
  ...PATTERN_FILTERS,
  ...NUMBER_FILTERS,
  ...COLLECTION_FILTERS,
  ...SET_FILTERS,
  ...ENCODING_FILTERS,
  ...URL_FILTERS,
});

/** These look at one end of a collection, however large it is. */
const CONSTANT_TIME = ['length', 'count', 'first', 'last'];

/** Fails for a filter that only other versions of Ansible have. */
export function requireFilter(name: string): void {
  if (Object.hasOwn(ANSIBLE_TESTS, name) && inForce('refusesTestsAsFilters'))
    raise(`Ansible ${dialect()} takes no test as a filter; write \`is ${name}\` for \`| ${name}\``);
  if (name === 'items2dict' && !inForce('hasItemsToDict')) raise(`Ansible ${dialect()} has no filter named ${name}`);
}

/** A name that is unknown here may be one of the installer's own filters, so it is not taken for a mistake. */
export function applyFilter(name: string, subject: PyObject, args: PyObject[], keywords: Keywords): PyObject {
  requireFilter(name);
  const filter = FILTERS.get(name) ?? notModelled(`the ${name} filter`);
  return made(
    filter(Array.isArray(subject) && CONSTANT_TIME.includes(name) ? subject : weigh(subject), args, keywords),
  );
}
