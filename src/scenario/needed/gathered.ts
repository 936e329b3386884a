/** The gathered facts that a table needs: those that the model reads, and the parts that templates name. */
import mapValues from 'lodash/mapValues.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict, type Value } from '../../python/value.ts';

const READ_BY_THE_MODEL = ['ansible_fqdn'];

/** These may hold anything, so only what a template names in them is kept. */
const PRIVATE = /^(?:ansible_(?:env|local|cmdline|proc_cmdline)|facter|ohai)/;

function namedParts(value: Value, words: ReadonlySet<string>, isPrivate: boolean): Value {
  if (Array.isArray(value)) return value.map((item) => namedParts(item, words, isPrivate));
  if (!isDict(value)) return value;
  const named = pickBy(value, (_, key) => key.split(/\W/).every((word) => words.has(word)));
  const isReadWhole = !isPrivate && Object.keys(named).length === 0;
  return isReadWhole ? value : mapValues(named, (item) => namedParts(item, words, isPrivate));
}

export function neededFacts(facts: Dict, words: ReadonlySet<string>): Dict {
  const { ansible_default_ipv4: route } = facts;
  // As in hostvars[host]['ansible_' + interface].
  const isPutTogether = (suffix: string): boolean =>
    words.has('ansible_') && (words.has(suffix) || (isDict(route) && route.interface === suffix));
  const isRead = (name: string): boolean =>
    name.startsWith('ansible_') && (words.has(name) || isPutTogether(name.slice('ansible_'.length)));
  return mapValues(
    pickBy(facts, (_, name) => READ_BY_THE_MODEL.includes(name) || isRead(name)),
    (value, name) => namedParts(value, words, PRIVATE.test(name)),
  );
}
