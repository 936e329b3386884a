import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fuzz, InputError } from '../../src/entry/index.ts';
import { inventory, workspace } from '../support/cli.ts';

test("the library's fuzz takes a plugin, and says that its breach fails", async () => {
  const check = ({ hosts }, report) => {
    for (const host of hosts) report(host, 'never right');
  };
  const plugins = [{ invariants: [{ id: 'never', claim: 'It never holds.', check }] }];
  const { runs, findings } = await fuzz({ seed: 1, runs: 10, builds: '3.11.146', invariants: ['never'], plugins });
  expect([runs, findings]).toMatchObject([
    10,
    [{ id: 'never', builds: '3.11.146-1', alive: true, fails: true, ownInvariant: true }],
  ]);
}, 60_000);

function around(vars: string[], check) {
  const base = { inventory: join(workspace({ hosts: inventory(vars) }).cwd, 'hosts') };
  return {
    seed: 1,
    base,
    invariants: ['ours'],
    plugins: [{ invariants: [{ id: 'ours', claim: 'It holds.', check }] }],
  };
}

const always = ({ hosts: [host] }, report) => report(host, 'never right');

test('around a cluster, what every build shows that does not refuse it is wrong anyway', async () => {
  // The later build has removed that variable.
  const options = around(['openshift_hostname=m.example.com'], always);
  const { findings } = await fuzz({ ...options, runs: 8, builds: '3.11.43, 3.11.146' });
  expect(findings).toMatchObject([{ builds: '3.11.43-1', anyway: true }]);
}, 60_000);

test('around a cluster, a case that there was no time to trace names its build', async () => {
  const stopping = new AbortController();
  const options = around([], (run, report) => stopping.abort() ?? always(run, report));
  const { findings } = await fuzz({ ...options, builds: '3.11.43, 3.11.146', signal: stopping.signal });
  const [{ builds, traced, circumstances }] = findings[0].cases;
  expect([traced, circumstances[0]]).toEqual([false, expect.stringContaining(`build is ${builds}, or perhaps`)]);
});

test.each([{ runs: 0 }, { seconds: 1 }, { invariants: ['no-such-claim'] }])('it refuses %j', async (options) => {
  await expect(fuzz(options)).rejects.toThrow(InputError);
});
