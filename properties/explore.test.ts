import fc from 'fast-check';
import { expect, test } from 'vitest';
import { same } from '../src/ansible/python/differences.ts';
import { allBuilds } from '../src/builds/build.ts';
import { cases, simulateDrawn } from '../src/entry/arbitraries.ts';
import { hasPlaybook } from '../src/installer/playbooks/playbooks.ts';
import { bisect, observe } from '../src/queries/bisect.ts';
import { explain } from '../src/queries/explain.ts';
import { subjectOf } from '../src/queries/subject.ts';
import { knownPaths, requireKnownPath, valueAt, viewOf } from '../src/simulation/paths.ts';
import { simulate } from '../src/simulation/simulation.ts';
import { ofAccepted } from './support.ts';

/** These run thousands of simulations a case. */
const fewer = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / share) });

test('bisect finds what running every build finds', () => {
  const facts = fc.constantFrom(
    undefined,
    undefined,
    undefined,
    'awaitedPod',
    'images.etcd',
    'common.no_proxy',
    'pulls',
    'cluster.packages',
  );
  fc.assert(
    fc.property(cases({ mistakes: false }), facts, (drawn, fact) => {
      const { setup } = simulateDrawn(drawn).run;
      const builds = allBuilds().filter((build) => hasPlaybook(setup.playbook, build));
      const seen = builds.map((build) => observe(simulate(setup, build), { fact }));
      const expected = builds.flatMap(({ tag, line }, index) =>
        builds[index - 1]?.line === line && !same(seen[index - 1], seen[index])
          ? [{ build: tag, before: seen[index - 1], after: seen[index] }]
          : [],
      );
      expect(
        bisect(subjectOf(setup), { fact }).changes.map(({ build, before, after }) => ({ build, before, after })),
      ).toEqual(expected);
    }),
    fewer(10),
  );
});

test('the last value in an explanation is the resolved one, for every fact', () => {
  fc.assert(
    ofAccepted({ builds: 'all' }, (simulation) => {
      const { setup, build, groups } = simulation.run;
      const host = groups.all.at(-1);
      const view = viewOf(simulation, host);
      for (const path of knownPaths()) {
        const { steps, value } = explain(setup, build, path, host.name);
        const resolved = valueAt(view, path) ?? null;
        expect({ path, value, last: steps.at(-1).value, subject: steps.at(-1).subject }).toEqual({
          path,
          value: resolved,
          last: resolved,
          subject: path,
        });
      }
    }),
    fewer(10),
  );
});

test('every fact that a fresh install gives can be named in a table', () => {
  fc.assert(
    ofAccepted({ builds: 'all', used: false }, (simulation) => {
      const view = JSON.parse(JSON.stringify(viewOf(simulation, simulation.run.groups.all[0])));
      const sections = Object.entries(view).filter(
        ([name, section]) => name !== 'openshift' && section?.constructor === Object,
      );
      for (const [name, section] of sections)
        for (const key in section) expect(() => requireKnownPath(`${name}.${key}`)).not.toThrow();
    }),
  );
});
