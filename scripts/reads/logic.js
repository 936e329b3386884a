/**
 * When something is sure: a list of alternatives, each a sorted list of the words of installer/reading/condition.ts.
 * Leaving an alternative out only makes less sure, so long ones are dropped.
 */
import memoize from 'lodash/memoize.js';
import { memo } from '../../src/support/memo.ts';

const interned = memoize(
  (alternatives) => alternatives,
  (alternatives) => JSON.stringify(alternatives),
);

export const ALWAYS = interned([[]]);
export const NEVER = interned([]);

const MOST_WORDS = 7;
const MOST_ALTERNATIVES = 8;

const partsOf = (word) => /^(!?)(\w+)(:|=|<>)(.*)/.exec(word).slice(1);
const not = (word) => (word.startsWith('!') ? word.slice(1) : `!${word}`);
const OPPOSITES = { on: 'off', off: 'on', full: 'empty', empty: 'full' };

/** For a word on a value: that the variable is set, and the word for its other values. */
function analysed(word) {
  const [bang, left, sign, right] = partsOf(word);
  if (bang) return {};
  if (sign === '=') return { set: `set:${left}`, opposite: `${left}<>${right}`, equated: left };
  if (sign === '<>') return { set: `set:${left}`, opposite: `${left}=${right}` };
  return OPPOSITES[left] ? { set: `set:${right}`, opposite: `${OPPOSITES[left]}:${right}` } : {};
}

const analysisOf = memoize((word) => ({ ...analysed(word), not: not(word) }));

function implies(a, b) {
  if (a === b) return true;
  const [first, second] = [analysisOf(a), analysisOf(b)];
  if (first.set === b || first.opposite === second.not || analysisOf(second.not).set === first.not) return true;
  // A variable has one value.
  return first.equated !== undefined && first.equated === analysisOf(second.not).equated && second.not !== a;
}

/** Undefined for a word on groups. */
export const variableOf = (word) => /^!?(?:(?:set|on|off|full|empty):(\w+)|(\w+)[=<])/.exec(word)?.slice(1).join('');

/** Whether it holds only of an inventory that sets its variable. */
export const isDemand = (word) => !word.startsWith('!') && variableOf(word) !== undefined;

export const covers = (wide, narrow) => wide.every((word) => narrow.some((own) => implies(own, word)));

/** The one word that holds just where either does. It is blank if that is everywhere. */
function united(a, b) {
  const { not: other, set, opposite } = analysisOf(a);
  if (other === b) return '';
  if (opposite === b) return set;
  return set && not(set) === b ? not(opposite) : undefined;
}

function joined(a, b) {
  const words = [...new Set([...a, ...b])];
  if (words.some((word) => words.some((other) => implies(word, analysisOf(other).not)))) return [];
  const needed = words.filter((word) => !words.some((other) => other !== word && implies(other, word)));
  return needed.length > MOST_WORDS ? [] : [needed.sort()];
}

/** What `a` may be widened to, given that `b` is an alternative too. */
function widened(a, b) {
  const [word, ...more] = b.filter((own) => !a.includes(own));
  if (word === undefined || more.length > 0) return undefined;
  for (const own of a.filter((each) => !b.includes(each))) {
    const one = united(own, word) ?? united(word, own);
    if (one !== undefined) return [...a.filter((each) => each !== own), one].filter(Boolean).sort();
  }
  return undefined;
}

function simplified(alternatives) {
  let kept = [];
  for (const queue = [...alternatives]; queue.length > 0; ) {
    const next = queue.shift();
    if (kept.some((wide) => covers(wide, next))) continue;
    queue.push(...kept.flatMap((other) => [widened(next, other), widened(other, next)]).filter(Boolean));
    kept = [...kept.filter((narrow) => !covers(next, narrow)), next];
  }
  return interned(kept.sort((a, b) => a.length - b.length).slice(0, MOST_ALTERNATIVES));
}

/** Equal conditions are one object, so what is worked out of two of them can be remembered. */
const remembered = (combine) => {
  const withFirst = memo((a) => memo((b) => simplified(combine(a, b))));
  return (a, b) => withFirst(a)(b);
};
const either = remembered((a, b) => [...a, ...b]);
const both = remembered((a, b) => a.flatMap((left) => b.flatMap((right) => joined(left, right))));

export const when = (...words) => interned([words.sort()]);
export const any = (...conditions) => conditions.reduce(either, NEVER);
export const all = (...conditions) => conditions.reduce(both, ALWAYS);
