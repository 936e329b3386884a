import { expect, test } from 'vitest';
import { fuzz, InputError } from '../../src/entry/index.ts';

test("the library's fuzz takes a plugin, and says that its breach fails", async () => {
  const check = ({ hosts }, report) => {
    for (const host of hosts) report(host, 'never right');
  };
  const plugins = [{ invariants: [{ id: 'never', claim: 'It never holds.', check }] }];
  const { runs, findings } = await fuzz({ seed: 1, runs: 10, builds: '3.11.146', invariants: ['never'], plugins });
  expect([runs, findings]).toMatchObject([10, [{ id: 'never', builds: '3.11.146-1', alive: true, fails: true }]]);
}, 60_000);

test.each([{ runs: 0 }, { seconds: 1 }, { invariants: ['no-such-claim'] }])('it refuses %j', async (options) => {
  await expect(fuzz(options)).rejects.toThrow(InputError);
});
