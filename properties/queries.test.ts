import fc from 'fast-check';
import { expect, test } from 'vitest';
import { same } from '../src/ansible/python/differences.ts';
import { allBuilds } from '../src/builds/build.ts';
import { isKnownPath, knownPaths } from '../src/contract/paths.ts';
import { resolve } from '../src/entry/library.ts';
import { asCase } from '../src/fuzz/arbitraries/as-case.ts';
import { cases, simulateDrawn, wholeCases } from '../src/fuzz/arbitraries/cases.ts';
import { hasPlaybook } from '../src/installer/playbooks/registry.ts';
import { bisect } from '../src/queries/bisect.ts';
import { explain } from '../src/queries/explain.ts';
import { observe } from '../src/queries/sighting.ts';
import { runsOf, subjectOf } from '../src/queries/subject.ts';
import { withPrerequisites } from '../src/queries/usual-runs.ts';
import { factAt } from '../src/simulation/look-up.ts';
import { hostOutcome, outcomeOf } from '../src/simulation/outcome.ts';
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
    'vars.openshift_version',
  );
  fc.assert(
    fc.property(fc.oneof(cases({ mistakes: false }), wholeCases()), facts, (drawn, fact) => {
      const { setup } = simulateDrawn(drawn);
      const subject = { ...subjectOf(setup), playbooksOn: (build) => withPrerequisites(setup, build) };
      const builds = allBuilds().filter((build) => hasPlaybook(setup.playbook, build));
      const seen = builds.map((build) => observe(fact ? [simulate(setup, build)] : runsOf(subject, build), { fact }));
      const expected = builds.flatMap(({ tag, line }, index) =>
        builds[index - 1]?.line === line && !same(seen[index - 1], seen[index])
          ? [{ build: tag, before: seen[index - 1], after: seen[index] }]
          : [],
      );
      expect(bisect(subject, { fact }).changes.map(({ build, before, after }) => ({ build, before, after }))).toEqual(
        expected,
      );
    }),
    fewer(20),
  );
}, 600_000);

const isLeaf = (path) => !['section', undefined].includes(knownPaths().get(path));

test('an explanation is a chain that ends in the resolved value, for every fact', () => {
  fc.assert(
    ofAccepted({ builds: 'all' }, (simulation) => {
      const { setup, build, result } = simulation;
      const host = result.hosts.at(-1);
      for (const path of [...knownPaths().keys()].filter((known) => !known.startsWith('written'))) {
        const { steps, value } = explain(setup, build, path, host.name);
        const resolved = factAt(simulation, host, path) ?? null;
        const { value: last, subject, during } = steps.at(-1);
        expect({ path, value, last, subject }).toEqual({ path, value: resolved, last: resolved, subject: path });
        // A value that is there was set by something, and not just put together at the end.
        if (resolved !== null && isLeaf(path) && !same(resolved, []))
          expect({ path, during }).not.toEqual({ path, during: 'this run' });
      }
    }),
    fewer(30),
  );
});

test("a master's URL is explained from the name that it is made of, and that from the machine or the inventory", () => {
  fc.assert(
    ofAccepted({ playbook: 'install', used: false }, ({ setup, build, result }) => {
      const [master] = result.groups.masters;
      fc.pre(!master.setting('openshift_master_api_url'));
      const subjects = explain(setup, build, 'masterConfig.masterURL').steps.map(({ subject }) => subject);
      const name = master.facts.master.cluster_hostname ? 'master.cluster_hostname' : 'common.hostname';
      // On a host with stored facts, an earlier URL may be made before that name is stored.
      const order = [
        subjects.indexOf(name),
        ...['master.api_url', 'masterConfig.masterURL'].map((subject) => subjects.lastIndexOf(subject)),
      ];
      expect(order[0]).toBeGreaterThanOrEqual(0);
      expect(order).toEqual(order.toSorted((a, b) => a - b));
    }),
    fewer(3),
  );
});

test('every fact that a fresh install gives is in the catalogue', () => {
  fc.assert(
    ofAccepted({ builds: 'all', used: false }, ({ result, cluster }) => {
      const { openshift, ...rest } = hostOutcome(result.hosts[0]);
      const view = JSON.parse(JSON.stringify({ ...openshift, ...rest, cluster: cluster.get(result.hosts[0])?.node }));
      const sections = Object.entries(view).filter(([, section]) => section?.constructor === Object);
      const paths = sections.flatMap(([name, section]) => Object.keys(section).map((key) => `${name}.${key}`));
      expect(paths.filter((path) => !isKnownPath(path))).toEqual([]);
    }),
  );
});

test('a drawn whole case ends alike as a row and as an inventory', () => {
  fc.assert(
    fc.property(wholeCases(), (drawn) => {
      const [asRow, asText] = [outcomeOf(simulateDrawn(drawn)), resolve(asCase(drawn))];
      expect([asRow.failure?.at, asRow.failure?.message, asRow.written]).toEqual([
        asText.failure?.at,
        asText.failure?.message,
        asText.written,
      ]);
    }),
  );
});
