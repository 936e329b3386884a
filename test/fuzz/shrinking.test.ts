import { expect, test } from 'vitest';
import { edited } from '../../src/fuzz/edits.ts';
import { shrinkInBigSteps } from '../../src/fuzz/shrink.ts';

const names = Array.from({ length: 128 }, (_, at) => `variable_${at}`);
const CROWDED = { build: '3.11.146-1', vars: Object.fromEntries(names.map((name) => [name, 1])) };

async function shrunk(holds, suspect) {
  const tried = [];
  const least = await shrinkInBigSteps(CROWDED, async (one) => tried.push(JSON.stringify(one)) && holds(one), suspect);
  return { kept: Object.keys(least.vars ?? {}), tried };
}

test('halving finds the variables that are needed, and tries no case twice', async () => {
  const { kept, tried } = await shrunk(({ vars }) => vars.variable_5 && vars.variable_99);
  expect(kept).toEqual(['variable_5', 'variable_99']);
  expect(new Set(tried).size).toBe(tried.length);
  expect(tried.length).toBeLessThan(30);
});

test('the right suspect takes three trials, and a wrong one changes nothing but their number', async () => {
  const needs = ({ vars }) => Boolean(vars.variable_99);
  expect(await shrunk(needs, 'variable_99')).toMatchObject({ kept: ['variable_99'], tried: { length: 3 } });
  expect((await shrunk(needs, 'variable_5')).kept).toEqual(['variable_99']);
});

test('a variable that only another needed goes too', async () => {
  const { kept } = await shrunk(({ vars }) => vars.variable_64 && (vars.variable_0 || !vars.variable_127));
  expect(kept).toEqual(['variable_64']);
});

test('a case that does not hold is given up at once', async () => {
  expect(await shrunk(() => false)).toMatchObject({ kept: names, tried: { length: 1 } });
});

test('edits leave their input as it is, and share with it what they do not touch', () => {
  const data = { steps: [{ vars: { a: 1, b: 2 } }, { vars: { a: 1 } }] };
  const at = ['steps', 0, 'vars'];
  const less = edited(data, [
    { at, key: 'a' },
    { at, key: 'b', value: 3 },
  ]);
  expect([data.steps[0], less.steps[0]]).toStrictEqual([{ vars: { a: 1, b: 2 } }, { vars: { b: 3 } }]);
  expect(less.steps[1]).toBe(data.steps[1]);
  expect(edited(data, [{ at: ['machine', 'dns'], key: 'a' }])).toBe(data);
});
