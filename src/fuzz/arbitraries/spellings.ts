/** An INI inventory gives text for much that YAML would type, and each site has its own habits. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import type { Feature } from './draft.ts';

/** `True` is read as a boolean unless it is in quotes, and the others are always text. */
const WORDS = [
  ['true', 'false'],
  ['true', 'false'],
  ['True', 'False'],
  ['yes', 'no'],
] as const;

/** The sample inventory writes these as JSON. */
const SHOWN_AS_JSON = /_(config|json|env_vars)$/;

/** A number such as 3.10 has lost its text. */
const isWhole = (value: Value): boolean => Number.isInteger(value);

/** JSON's own words are no Python, so the whole of such a value stays text. */
function hasJsonWord(value: Value): boolean {
  if (Array.isArray(value) || isDict(value)) return Object.values(value).some(hasJsonWord);
  return typeof value === 'boolean' || value === null;
}

export const respell: Feature = ({ dice, vars, extraVars, hosts }) => {
  const words = dice.chance(0.4) ? dice.pick(WORDS) : undefined;
  const [quotesNumbers, writesJson] = [dice.chance(0.15), dice.chance(0.3)];
  const spelt = (value: Value, name: string): Value => {
    if (typeof value === 'boolean') return words ? words[value ? 0 : 1] : value;
    if (isWhole(value)) return quotesNumbers ? String(value) : value;
    return writesJson && SHOWN_AS_JSON.test(name) && isDict(value) && hasJsonWord(value)
      ? JSON.stringify(value)
      : value;
  };
  for (const given of [vars, extraVars, ...hosts.map((host) => host.vars)])
    for (const name in given) given[name] = spelt(given[name] as Value, name);
};
