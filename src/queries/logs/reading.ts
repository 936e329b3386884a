/** The case that a log is of. What the user has given holds, then what the log shows, and then the likeliest. */
import omit from 'lodash/omit.js';
import uniqBy from 'lodash/uniqBy.js';
import { ANSIBLE_VERSIONS } from '../../ansible/versions.ts';
import { allBuilds, type Build, isModelled, oneOfEachEra } from '../../builds/build.ts';
import { buildsWithTask } from '../../builds/logged-tasks.ts';
import { lineOf } from '../../builds/released.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { isMeantToBeInstalled, type Playbook, type Setup } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';
import type { LoggedRun } from '../../load/logs/run.ts';
import { onModel } from '../../simulation/inquiry.ts';
import { InputError } from '../../support/errors.ts';
import { shortName } from '../../support/network.ts';
import { inTurn, withPrerequisites } from '../usual-runs.ts';
import { distinct } from './hosts.ts';
import { idOf, isConfirmed, type Suspect, suspectsOf } from './suspects.ts';

/** One thing that the case has from the log. */
export interface Taken {
  /** `build`, `playbook`, `ansible`, `registry`, `starting state`, or a key of a machine. */
  readonly what: string;
  readonly host?: string;
  readonly value: string;
  readonly from: string;
  /** The log does not show it, and it is only the likeliest. */
  readonly isInferred?: true;
}

/** What would explain the failure, if the case were a little different. */
export interface Possibility {
  readonly id: string;
  readonly if: string;
}

export interface Reading {
  readonly setup: Setup;
  readonly build: Build;
  readonly taken: readonly Taken[];
  readonly possible: readonly Possibility[];
}

/** What the user has left open. */
export type Open = Readonly<Record<'build' | 'line' | 'playbook' | 'ansible' | 'installation', boolean>>;

/** Beyond this, a run on each of a line's builds would keep the user waiting. */
const MOST_HOSTS_TO_SEARCH = 30;

function changed(reading: Reading, change: Partial<Setup>, ...taken: Taken[]): Reading {
  const isKept = (old: Taken): boolean => !taken.some(({ what, host }) => what === old.what && host === old.host);
  return { ...reading, setup: { ...reading.setup, ...change }, taken: [...reading.taken.filter(isKept), ...taken] };
}

/**
 * The builds that have all of a log's tasks, the likeliest first. Of the other lines only the last of each is left,
 * unless nothing tells the line.
 */
function buildsFor(log: LoggedRun, usual: Build, isLineOpen: boolean): Build[] {
  const tests = log.taskNames.flatMap((name) => buildsWithTask(name) ?? []);
  const fitting = allBuilds().filter((build) => isModelled(build) && tests.every((has) => has(build.tag)));
  const newest = uniqBy(fitting.reverse(), 'line');
  // A line that is not modelled may have any of these tasks.
  if (!isModelled(usual)) return [usual, ...newest];
  const lines = [log.line, log.release && lineOf(log.release), usual.line, newest[0]?.line];
  const line = lines.find((wanted) => newest.some((build) => build.line === wanted));
  const others = log.line === line ? [] : (isLineOpen ? fitting : newest).filter((build) => build.line !== line);
  return [...fitting.filter((build) => build.line === line), ...others];
}

function onBuild(reading: Reading, build: Build, from: string): Reading {
  return {
    ...changed(reading, {}, { what: 'build', value: build.tag, from, isInferred: true }),
    build,
  };
}

/** A host that is upgraded, or that a scale-up finds there, is installed. A machine with facts, even none, is taken to be. */
function asInstalled(reading: Reading): Reading {
  const [{ setup, taken }, machines] = [reading, new Map(reading.setup.machines)];
  const logged = new Set(taken.map(({ host }) => host));
  for (const host of setup.inventory.hosts) {
    const isUntold = logged.has(host) || (setup.playbook.startsWith('upgrade') && !machines.has(host));
    if (isUntold && isMeantToBeInstalled(setup, host)) machines.set(host, { facts: {}, ...machines.get(host) });
  }
  return changed(reading, { machines });
}

/** What an install leaves on a host. */
const LEFT_BY_RUN = [
  'localFacts',
  'masterConfig',
  'nodeConfig',
  'nameOverride',
  'bootstrapped',
  'installedVersion',
] as const;

/** Machines are mostly gathered after the failure, and so show what the run itself has left. Undefined if none does. */
function beforeRun(reading: Reading): Reading | undefined {
  const { setup, taken } = reading;
  const installed = new Set(taken.flatMap(({ what, host }) => (what === 'installedVersion' ? host : [])));
  const touched = [...setup.machines].filter(
    ([host, machine]) =>
      !isMeantToBeInstalled(setup, host) &&
      !installed.has(host) &&
      (machine.facts?.openshift || LEFT_BY_RUN.some((key) => machine[key])),
  );
  if (touched.length === 0) return undefined;
  const fresh = touched.map(([host, machine]): [string, MachineSpec] => [
    host,
    {
      ...omit(machine, LEFT_BY_RUN),
      ...(machine.facts && { facts: { ...omit(machine.facts, 'openshift'), ansible_local: {} } }),
    },
  ]);
  const from = 'the run itself has left the files that the machines show';
  const machines = new Map([...setup.machines, ...fresh]);
  return changed(reading, { machines }, { what: 'starting state', value: 'fresh', from, isInferred: true });
}

/** The API has answered that the pod of a full name does not exist. Its likeliest other name is the short one. */
function withShortNames(reading: Reading, { hosts, symptoms }: LoggedFailure): Reading | undefined {
  const machines = new Map(reading.setup.machines);
  const taken = hosts.flatMap((host): Taken[] => {
    const machine: MachineSpec = machines.get(host) ?? {};
    if (machine.hostname !== undefined || !machine.fqdn || !distinct(symptoms.absent).has(machine.fqdn)) return [];
    machines.set(host, { ...machine, hostname: shortName(machine.fqdn) });
    const from = 'the API has no pod of the full name';
    return [{ what: 'hostname', host, value: shortName(machine.fqdn), from, isInferred: true }];
  });
  return taken.length > 0 ? changed(reading, { machines }, ...taken) : undefined;
}

/** What explains the failure on the model, which is quick enough to try many cases. */
function explaining({ setup, build }: Reading, failure: LoggedFailure): Suspect[] {
  try {
    const runs = onModel(inTurn(withPrerequisites(setup, build), setup, build));
    return suspectsOf(failure, runs, runs.at(-1)?.findings ?? []).filter(({ explains }) => explains);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** One guess is taken if the log's message bears it out. Anything less is only named. */
function searched(plain: Reading, failure: LoggedFailure, builds: readonly Build[], isLineOpen: boolean): Reading {
  const short = withShortNames(plain, failure);
  if (short && explaining(short, failure).some(isConfirmed)) return short;
  const isSmall = plain.setup.inventory.hosts.length <= MOST_HOSTS_TO_SEARCH;
  // Few have run the builds from before a line's release.
  const released = isSmall ? builds.filter(({ tag }) => !tag.includes('-0.')) : [];
  const possible = new Map<string, Possibility>();
  for (const build of oneOfEachEra(released.toReversed()).reverse()) {
    const older = onBuild(short ?? plain, build, 'the newest on which the run fails as it is logged');
    // On another line much would go wrong that this run never met, so a finding there needs the log's word.
    const suspects = explaining(older, failure).filter(
      (one) => build.line === plain.build.line || !('cause' in one.fault) || (isLineOpen && isConfirmed(one)),
    );
    if (!short && suspects.some(isConfirmed)) return older;
    const condition = `the build is ${build.tag} or one like it${short ? ', and `hostname` prints the short name' : ''}`;
    for (const id of suspects.map(({ fault }) => idOf(fault)))
      if (!possible.has(id)) possible.set(id, { id, if: condition });
  }
  return { ...plain, possible: [...possible.values()] };
}

export function readingOf(log: LoggedRun, given: Pick<Reading, 'setup' | 'build' | 'taken'>, open: Open): Reading {
  let reading: Reading = { ...given, possible: [] };
  const isLineOpen = open.line && !log.line && !log.release;
  const builds = open.build ? buildsFor(log, given.build, isLineOpen) : [];
  if (open.build) {
    const from = `the log names none, and this is the newest of its line${(builds[0] ?? given.build) === given.build ? '' : ' that fits the log'}`;
    reading = onBuild(reading, builds[0] ?? given.build, from);
  }
  const ansible = open.ansible ? ANSIBLE_VERSIONS.find((version) => version === log.ansible) : undefined;
  if (ansible) reading = changed(reading, { ansible }, { what: 'ansible', value: ansible, from: 'its banner' });
  const [offered] = log.failures.flatMap(({ symptoms }) => symptoms.offered);
  if (offered && given.setup.registry.openshift === undefined) {
    const registry = { ...given.setup.registry, openshift: offered };
    reading = changed(reading, { registry }, { what: 'registry', value: offered, from: "the repository's answer" });
  }
  const { playbooks = [], sign: from = '' } = (open.playbook && log.playbook) || {};
  const running = (playbook: Playbook): Reading =>
    changed(reading, { playbook }, { what: 'playbook', value: playbook, from });
  const shown = playbooks.filter((playbook) => hasPlaybook(playbook, reading.build)).map(running);
  // A ticket may name the prerequisites, and show the install that came after them.
  const named = shown.length > 0 && playbooks[0] !== 'prerequisites' ? shown : [...shown, reading];
  const cases = open.installation ? named.flatMap((one) => [asInstalled(one), one]) : named;
  const [[likeliest], [failure]] = [cases as [Reading], log.failures];
  if (!failure || failure.kind === 'unreachable') return likeliest;
  const isExplained = (one: Reading): boolean => explaining(one, failure).length > 0;
  const earlier = beforeRun(likeliest);
  const isBorneOut = (one: Reading): boolean => explaining(one, failure).some(isConfirmed);
  const now = cases.find(isExplained);
  // What the message bears out beats what only stops at the same task.
  const plain = earlier && (now ? !isBorneOut(now) && isBorneOut(earlier) : isExplained(earlier)) ? earlier : now;
  if (plain) return plain;
  const guessed = searched(likeliest, failure, builds, isLineOpen);
  if (!earlier || isExplained(guessed)) return guessed;
  const both = searched(earlier, failure, builds, isLineOpen);
  return isExplained(both) ? both : guessed;
}
