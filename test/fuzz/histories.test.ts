import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBuild } from '../../src/builds/build.ts';
import { positionOf } from '../../src/builds/released.ts';
import { type DrawnCase, histories, playDrawn, saveCase, shrink } from '../../src/entry/arbitraries.ts';
import { readTables } from '../../src/scenario/load.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { workspace } from '../support/cli.ts';

const drawn = fc.sample(histories({ builds: '3.10.183, 3.11.98, 3.11.318' }), { seed: 1, numRuns: 80, unbiased: true });
const playbooksOf = ({ steps = [] }: DrawnCase) => steps.map(({ playbook }) => playbook);

function requireInOrder(history: DrawnCase): void {
  const runs = (history.steps ?? [history]).map((step) => ({ build: history.build, ...step }));
  expect(runs.find(({ playbook }) => playbook !== 'prerequisites')?.playbook ?? 'install').toBe('install');
  for (const [at, { build, playbook }] of runs.slice(1).entries()) {
    const before = runs[at];
    if (playbook === 'upgrade' || playbook === 'upgrade-control-plane')
      expect(positionOf(findBuild(build).tag)).toBeGreaterThanOrEqual(positionOf(findBuild(before.build).tag));
    else expect(build).toBe(before.build);
    if (playbook === 'upgrade-nodes') expect(before.playbook).toMatch(/^upgrade-/);
  }
}

describe('drawn histories', () => {
  test('are plain data, use every playbook, and keep their runs in order', () => {
    expect(JSON.parse(JSON.stringify(drawn))).toEqual(drawn);
    expect(new Set(drawn.flatMap(playbooksOf)).size).toBe(8);
    for (const history of drawn) requireInOrder(history);
  });

  test('are seldom refused', () => {
    const refused = drawn.filter((history) => playDrawn(history).at(-1)?.simulation.failure);
    // About one in eight is, mostly by the installer's own defects, and this is a small sample.
    expect(refused.length).toBeLessThan(drawn.length / 5);
  });

  test('list a host under new_* for its scale-up alone, on a machine of its own', () => {
    const grown = drawn.filter((history) => playbooksOf(history).slice(0, -1).includes('scaleup-node'));
    expect(grown.length).toBeGreaterThan(2);
    for (const { steps = [], machines = {} } of grown) {
      const at = steps.findIndex(({ playbook }) => playbook === 'scaleup-node');
      const [host] = Object.entries(steps[at].hostChanges).find(([, { groups }]) => groups.join() === 'new_nodes');
      expect(steps[at + 1].hostChanges[host].groups).toEqual(['nodes']);
      expect(Object.values(machines).map(({ ip }) => ip)).not.toContain(steps[at].machines[host].ip);
    }
  });

  test('replay as tables', () => {
    const { cwd } = workspace();
    const files = drawn.slice(0, 12).map((history) => saveCase(history, cwd));
    expect(readTables(files).flatMap(({ rows }) => runRow(rows[0]).failures)).toEqual([]);
  });

  const growsAfterUpgrade = (history: DrawnCase) => /upgrade.*scaleup-node/.test(playbooksOf(history).join());

  test("shrink by fast-check's own means, to the fewest steps on one host", () => {
    const property = fc.property(histories({ builds: '3.11.98' }), (history) => {
      requireInOrder(history);
      return !growsAfterUpgrade(history);
    });
    const [least] = fc.check(property, { seed: 3 }).counterexample;
    expect(playbooksOf(least)).toEqual(['install', 'upgrade', 'scaleup-node']);
    expect(Object.keys(least.machines)).toHaveLength(1);
    expect(fc.stringify(least)).toMatch(/\n {2}- playbook: scaleup-node\n/);
  });

  test('shrink past an upgrade that has no part in it', () => {
    const hostChanges = { 'n.example.com': { groups: ['new_nodes'], like: 'm.example.com' } };
    const grown: DrawnCase = {
      build: '3.11.318-1',
      groups: { masters: ['m.example.com'], etcd: ['m.example.com'], nodes: ['m.example.com'] },
      vars: { openshift_deployment_type: 'origin' },
      steps: [
        { build: '3.11.98-1', playbook: 'install' },
        { playbook: 'upgrade' },
        { playbook: 'scaleup-node', hostChanges },
      ],
    };
    const least = shrink(grown, (history) => {
      requireInOrder(history);
      return playbooksOf(history).includes('scaleup-node');
    });
    expect(playbooksOf(least)).toEqual(['install', 'scaleup-node']);
  });

  test('shrink as values, through histories that are in order', () => {
    const least = shrink(drawn.find(growsAfterUpgrade), (history) => {
      requireInOrder(history);
      return growsAfterUpgrade(history);
    });
    expect(playbooksOf(least)).toEqual(['install', 'upgrade', 'scaleup-node']);
  });
});

test('a rerun is a step that changes neither build, playbook, variable nor machine', () => {
  const played = playDrawn({
    build: '3.11.98',
    vars: { openshift_deployment_type: 'origin' },
    machine: { hostname: 'master.example.com', ip: '10.0.0.5' },
    steps: [
      {},
      { name: 'again', build: '3.11.98', playbook: 'install' },
      { machine: { mtu: 9000 } },
      {},
      { vars: { osm_host_subnet_length: 8 } },
      {},
      { playbook: 'upgrade' },
      { playbook: 'upgrade', build: '3.11.104' },
    ],
  });
  expect(played.map(({ isRerun }) => Number(isRerun))).toEqual([0, 1, 0, 1, 0, 0, 0, 0]);
});

test('a history ends at the run that is refused', () => {
  const steps = [{ vars: { openshift_deployment_type: 'neither' } }, { vars: { openshift_deployment_type: 'origin' } }];
  expect(playDrawn({ build: '3.11.98', steps }).map(({ simulation }) => Boolean(simulation.failure))).toEqual([true]);
});
