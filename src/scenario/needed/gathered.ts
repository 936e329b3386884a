/** The gathered facts that a table needs: those that the model reads, and the parts that templates name. */
import mapValues from 'lodash/mapValues.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { Stored } from '../../contract/machine.ts';
import { hidesFactFile } from '../../contract/machine-guesses.ts';
import { memo } from '../../support/memo.ts';

const READ_BY_THE_MODEL = ['ansible_hostname', 'ansible_fqdn'];

/** With these the model takes the facts for complete, and so one that is missing for undefined and not unknown. */
const SIGNS_OF_ALL = ['ansible_distribution', 'ansible_interfaces', 'ansible_system_vendor'];

/** These may hold anything, so only what a template names in them is kept. */
const PRIVATE = /^(?:ansible_(?:env|local|cmdline|proc_cmdline)|facter|ohai)/;

const namedFacts = memo((words: ReadonlySet<string>) => [...words].filter((word) => word.startsWith('ansible_')));

function namedParts(value: Value, words: ReadonlySet<string>, isPrivate: boolean): Value {
  if (Array.isArray(value)) return value.map((item) => namedParts(item, words, isPrivate));
  if (!isDict(value)) return value;
  const named = pickBy(value, (_, key) => key.split(/\W/).every((word) => words.has(word)));
  const isReadWhole = !isPrivate && Object.keys(named).length === 0;
  return isReadWhole ? value : mapValues(named, (item) => namedParts(item, words, isPrivate));
}

export function neededFacts(facts: Dict, localFacts: Stored | undefined, words: ReadonlySet<string>): Dict {
  const { ansible_default_ipv4: route } = facts;
  // As in hostvars[host]['ansible_' + interface].
  const isPutTogether = (suffix: string): boolean =>
    words.has('ansible_') && (words.has(suffix) || (isDict(route) && route.interface === suffix));
  const isRead = (name: string): boolean =>
    name.startsWith('ansible_') && (words.has(name) || isPutTogether(name.slice('ansible_'.length)));
  const lacksOne = namedFacts(words).some((name) => !Object.hasOwn(facts, name));
  const listed = lacksOne ? [...READ_BY_THE_MODEL, ...SIGNS_OF_ALL] : READ_BY_THE_MODEL;
  const needed = pickBy(facts, (_, name) => listed.includes(name) || isRead(name));
  // That the fact file was gathered counts too, even if it is empty. What it holds is under `localFacts`.
  const showsFile = facts.ansible_local !== undefined && (localFacts || !hidesFactFile(facts, localFacts));
  return {
    ...(showsFile && { ansible_local: {} }),
    ...mapValues(needed, (value, name) => namedParts(value, words, PRIVATE.test(name))),
  };
}
