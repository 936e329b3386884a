/** What a bisection sees on one build. A run also answers for each build that differs in nothing that it has read. */
import attempt from 'lodash/attempt.js';
import memoize from 'lodash/memoize.js';
import uniqBy from 'lodash/uniqBy.js';
import { compareVersions } from '../ansible/python/loose-version.ts';
import type { BehaviourName } from '../builds/behaviours.ts';
import type { Build } from '../builds/build.ts';
import { watchedBuild } from '../builds/watched.ts';
import { fits, wantedPackages } from '../cluster/packages.ts';
import { isPatch, versionsOn } from '../cluster/versions.ts';
import { readOn } from '../contract/setup.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import { type Waiver, withWaivers } from '../invariants/waivers.ts';
import { requireKnowable } from '../scenario/unknowable.ts';
import { factAt, hostOf } from '../simulation/look-up.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { failureOf, type Runs, verdictOf } from './compare.ts';
import { runsOf, type Subject } from './subject.ts';

export interface Sought {
  /** A path to follow instead of the findings. */
  readonly fact?: string;
  readonly host?: string;
  /** What they cover does not keep a build from being clean. */
  readonly waivers?: readonly Waiver[];
}

export interface Sighting {
  readonly value: unknown;
  /** As `check` would say. Never so where a fact is followed. */
  readonly isClean: boolean;
  readonly unchecked: readonly Unchecked[];
  /** The same for two versions of a build's own that the run cannot tell apart. */
  readonly sideOf: (version: string) => string;
}

const UNREAD = 'Ansible cannot read the inventory';

/** What a bisection compares. An absent fact is null. */
export function observe(runs: Runs, { fact, host }: Sought): unknown {
  const simulation = runs.at(-1) as Simulation;
  if (fact === undefined) return verdictOf(runs, host === undefined ? host : hostOf(simulation, host).name);
  if (simulation.failure) return `refused: ${simulation.failure.reason}`;
  requireKnowable(simulation.result, fact);
  return factAt(simulation, hostOf(simulation, host), fact) ?? null;
}

/** A build whose checks are not modelled cannot be called so. */
function isClean(runs: Runs, { waivers = [] }: Sought): boolean {
  const { result, findings } = runs.at(-1) as Simulation;
  const errors = withWaivers(findings, waivers, result).findings.filter(({ severity }) => severity === 'error');
  return result.given.isModelled && !failureOf(runs) && errors.length === 0;
}

interface Marks {
  readonly versions: readonly string[];
  readonly patterns: readonly ReturnType<typeof wantedPackages>[];
}

/** The registry offers a build's own version, which matters where it passes one that the hosts have or ask for. */
function marksIn({ result }: Simulation): Marks {
  const hosts = result.given.registry.openshift?.startsWith(`${result.release.line}.`) ? [] : result.hosts;
  const patterns = hosts.map((host) => wantedPackages(result, host));
  return {
    versions: [...new Set(hosts.flatMap(versionsOn))].flatMap((mark) => [mark, `${mark}0`]),
    patterns: uniqBy(patterns, ({ numbers, glob = numbers }) => glob),
  };
}

/** It outlasts the run, and so must have none in its scope. */
function sidesOf({ versions, patterns }: Marks): Sighting['sideOf'] {
  return memoize((version: string) =>
    [
      isPatch(version),
      versions.map((mark) => Math.sign(compareVersions(version, mark))),
      patterns.map((pattern) => fits(version, pattern)),
    ].join(),
  );
}

function sightingOn(subject: Subject, build: Build, sought: Sought): Sighting {
  const [setup, { fact }] = [subject.setupFor(build), sought];
  if (setup.ansible === undefined && attempt(readOn, setup, build.does.ansible) instanceof InputError)
    return { value: fact === undefined ? [UNREAD] : UNREAD, isClean: false, unchecked: [], sideOf: () => '' };
  const runs = fact === undefined ? runsOf(subject, build) : [simulate(setup, build)];
  const [value, ran] = [observe(runs, sought), new Set<string>(runs.map((run) => run.setup.playbook))];
  const followsVersion = fact?.startsWith('cluster') || JSON.stringify(value).includes(build.version);
  return {
    value,
    isClean: fact === undefined && isClean(runs, sought),
    unchecked: runs.flatMap((run) => run.unchecked).filter(({ id }) => !ran.has(id)),
    sideOf: followsVersion ? (version) => version : sidesOf(marksIn(runs.at(-1) as Simulation)),
  };
}

/** `treatment` must be the same for two builds only if a run can learn nothing from their tags that sets them apart. */
export function sighter(
  subject: Subject,
  sought: Sought,
  treatment: (build: Build) => string,
): (build: Build) => Sighting {
  const madeUnder = memoize((_: string): { on: Build; read: BehaviourName[]; sighting: Sighting }[] => []);
  return (build) => {
    const made = madeUnder(`${build.line} ${treatment(build)}`);
    const alike = made.findLast(
      ({ on, read, sighting: { sideOf } }) =>
        read.every((name) => on.does[name] === build.does[name]) && sideOf(on.version) === sideOf(build.version),
    );
    if (alike) return alike.sighting;
    const read = new Set<BehaviourName>();
    const watched = watchedBuild(build, (name) => read.add(name));
    const sighting = sightingOn(subject, watched, sought);
    made.push({ on: build, read: [...read], sighting });
    return sighting;
  };
}
