/** Reads the last run of a log in one pass, and keeps only what tells where it failed and what it ran on. */
import { located } from '../../ansible/python/errors.ts';
import type { TaskName } from '../../builds/logged-tasks.ts';
import { InputError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import { readPieces } from '../disk.ts';
import { detached, lineEndsIn, type Section, sectionsOf } from '../machines/ansible-output.ts';
import {
  type EventKind,
  eventsIn,
  fieldIn,
  type LogEvent,
  resultsAmong,
  taskNamed,
  unwrappedName,
  withProcesses,
} from './events.ts';
import { Courses, type LoggedFailure, type LoggedTask, type Mishap, stuckAt } from './failures.ts';
import { type LoggedHost, LogReader } from './log.ts';
import { type LoggedPlaybook, lineInPath, playbookShown } from './playbooks.ts';
import { noteRawSetup, type RawSetup } from './raw-setup.ts';
import { installerFile, symptomsIn } from './symptoms.ts';

export interface LoggedRun {
  readonly file: string;
  /** How many the file holds. All else is of the last. */
  readonly runs: number;
  readonly outcome: 'failed' | 'succeeded' | 'cut-short';
  /** In the order of the log. */
  readonly failures: readonly LoggedFailure[];
  readonly hosts: readonly string[];
  readonly lastTask: string | undefined;
  readonly taskNames: readonly string[];
  readonly playbook: LoggedPlaybook | undefined;
  /** A package that is named anywhere in the file. */
  readonly build: string | undefined;
  /** The release line that its paths show, and the one that the installer has printed. */
  readonly line: string | undefined;
  readonly release: string | undefined;
  readonly ansible: string | undefined;
  /** The hosts whose facts are printed. */
  readonly described: readonly LoggedHost[];
  readonly gathered: readonly RawSetup[];
  /** By host: its name in its own journal, and the version that the installer found on it. */
  readonly hostnames: ReadonlyMap<string, string>;
  readonly versions: ReadonlyMap<string, string>;
  /** The names under which kubelets have asked for a certificate or run a pod. */
  readonly kubelets: readonly string[];
}

/** Of names that a log may have any number of. */
const MOST_NAMES = 50_000;

/** These end the text of the result or the error before them. */
const BANNERS: readonly EventKind[] = ['task', 'play', 'recap', 'summary', 'error', 'ignoring', 'start', 'process'];

function keep(names: Set<string>, name: string): void {
  if (names.size < MOST_NAMES && !names.has(name)) names.add(detached(name));
}

const isOfItem = (text: string): boolean => /^\s*(?:=> )?\(item/.test(text);

/** What Ansible prints before a run's first play. */
class Preamble {
  readonly paths = new Set<string>();
  ansible: string | undefined;
  process: string | undefined;
  isBegun = false;
}

class Run {
  readonly courses = new Courses();
  readonly facts = new LogReader('machines');
  readonly gathered = new Map<string, RawSetup>();
  readonly plays = new Set<string>();
  readonly taskNames = new Set<string>();
  readonly kubelets = new Set<string>();
  readonly hostnames = new Map<string, string>();
  readonly versions = new Map<string, string>();
  readonly preamble: Preamble;
  task: LoggedTask = {};
  retried: Omit<Mishap, 'kind' | 'symptoms'> | undefined;
  release: string | undefined;
  hasPlays = false;
  hasTallies = false;
  isOver = false;
  #through: { readonly host: string; readonly task: LoggedTask } | undefined;

  constructor(preamble: Preamble) {
    this.preamble = preamble;
  }

  pass(host: string, isItem: boolean): void {
    this.courses.pass(host, this.task);
    if (!isItem && this.task.name !== undefined) this.#through = { host, task: this.task };
  }

  fail(host: string, mishap: Omit<Mishap, 'task'>): void {
    // A host has one result of a task, so an excerpt has left out the banner of this one.
    if (this.#through?.host === host && this.#through.task === this.task) this.task = { play: this.task.play };
    this.task.at ??= installerFile(this.task.path ?? '');
    this.courses.fail(host, { ...mishap, task: this.task });
  }
}

class RunReader {
  #run = new Run(new Preamble());
  /** Of the run in hand until its first play, and then of the next. */
  #preamble = this.#run.preamble;
  #runs = 1;
  #build: string | undefined;
  #isLog = false;
  /** A long log has the same banners many times. */
  readonly #names = new Map<string, TaskName>();

  read(section: Section): void {
    const { host, text, written } = section;
    const { facts } = this.#run;
    facts.read(section);
    this.#build = facts.build ?? this.#build;
    const events = eventsIn(text);
    const textFrom = (index: number, start: number): string => {
      let next = index;
      while (next < events.length && !BANNERS.includes((events[next] as LogEvent).kind)) next++;
      return text.slice(start, events[next]?.start);
    };
    if (host !== undefined) {
      this.#isLog = true;
      const kind = section.isUnreachable ? 'unreachable' : 'failed';
      if (/^fa/.test(written)) this.#run.fail(host, { kind, line: section.line, symptoms: symptomsIn(textFrom(0, 0)) });
      else this.#run.pass(host, isOfItem(text));
    }
    let [line, counted] = [section.line + lineEndsIn(written), 0];
    events.forEach((event, index) => {
      const lineOf = (): number => {
        line += lineEndsIn(text.slice(counted, event.start));
        counted = event.start;
        return line;
      };
      const before = text.slice(Math.max(0, event.start - 300), event.start);
      this.#follow(event, before, lineOf, () => textFrom(index + 1, event.end));
      this.#notice(event, before, section);
    });
    // A run's first gathering comes in the section that begins the run.
    noteRawSetup(text, this.#run.gathered);
  }

  #named(banner: string): TaskName {
    const known = this.#names.get(banner);
    if (known) return known;
    const name = taskNamed(banner);
    if (this.#names.size < MOST_NAMES) this.#names.set(detached(banner), name);
    return name;
  }

  /** A play or an error begins a new run if the last has ended, or another has announced itself. */
  #begin(): Run {
    const [{ isOver, hasPlays, preamble }, next] = [this.#run, this.#preamble];
    const isOtherProcess = next.process !== undefined && next.process !== preamble.process;
    if (next !== preamble && (isOver || (hasPlays && (next.isBegun || isOtherProcess)))) {
      this.#run = new Run(next);
      this.#runs++;
    }
    this.#preamble = new Preamble();
    this.#isLog = true;
    return this.#run;
  }

  /** The course of the run. */
  #follow({ kind, first, second, third }: LogEvent, before: string, lineOf: () => number, after: () => string): void {
    const run = this.#run;
    const { task, courses } = run;
    if (kind === 'play') {
      const begun = this.#begin();
      begun.hasPlays = true;
      begun.task = { play: { name: unwrappedName(first) } };
      keep(begun.plays, unwrappedName(first));
    } else if (kind === 'task') {
      this.#isLog = true;
      const { name, role } = this.#named(first);
      run.task = { name, role, play: task.play, path: undefined, isIgnored: false };
      keep(run.taskNames, name);
    } else if (kind === 'retry') {
      this.#isLog = true;
      if (task.name === undefined) Object.assign(task, taskNamed(first));
      keep(run.taskNames, task.name as string);
      if (run.retried?.task !== task) run.retried = { task, line: lineOf() };
    } else if (kind === 'path') task.path = first;
    else if (kind === 'ignoring') task.isIgnored = true;
    else if (kind === 'recap' || kind === 'interrupt') run.isOver = true;
    else if (kind === 'tally') {
      const host = /\S+(?=\s*$)/.exec(before.trimEnd())?.[0];
      if (host) courses.count(host, { hasFailed: Number(first) + Number(second) > 0, isExact: third !== '' });
      this.#isLog = run.isOver = run.hasTallies = true;
    } else if (kind === 'summary') {
      const named = { ...taskNamed(fieldIn(third)), play: { name: unwrappedName(fieldIn(second)) } };
      const hosts = detached(fieldIn(first).replace(/\s/g, '')).split(',');
      courses.summarise({ kind: 'failed', task: named, line: lineOf(), symptoms: symptomsIn(after()) }, hosts);
      keep(run.plays, named.play.name);
      keep(run.taskNames, named.name);
      this.#isLog = run.isOver = true;
    } else if (kind === 'error' && /(?:^|[\n`]|\| ) *$/.test(before)) {
      const begun = this.#begin();
      const symptoms = symptomsIn(after());
      begun.courses.abort({ kind: 'error', task: { at: symptoms.files[0] }, line: lineOf(), symptoms });
      begun.isOver = true;
    }
  }

  /** What it shows in passing. */
  #notice({ kind, first, second }: LogEvent, before: string, { host, delegate, text }: Section): void {
    const run = this.#run;
    if (kind === 'process') this.#preamble.process = detached(first);
    else if (kind === 'start') {
      this.#preamble.isBegun = true;
      keep(this.#preamble.paths, first);
    } else if (kind === 'command') {
      if (second) keep(this.#preamble.paths, second);
      else this.#preamble.ansible = detached(first);
    } else if (kind === 'playbook') keep((this.#preamble.isBegun ? this.#preamble : run.preamble).paths, first);
    else if (kind === 'phase') keep(run.plays, 'Health Check Checkpoint Start');
    else if (kind === 'kubelet' || kind === 'pod') keep(run.kubelets, first);
    else if (kind === 'version' && first === 'release') run.release = detached(second);
    else if (kind === 'version' && host && !run.versions.has(host)) run.versions.set(detached(host), detached(second));
    else if (kind === 'journal' && host && !delegate && !isOfItem(text)) {
      // Only in a result is it known whose journal this is.
      const name = /(?:["']|- )[A-Z][a-z]{2} +\d+ [\d:]{8} ([\w.-]+)$/.exec(before)?.[1];
      if (name) run.hostnames.set(detached(host), detached(name));
    }
  }

  finish(file: string): LoggedRun {
    if (!this.#isLog)
      throw new InputError('no run of ansible-playbook is logged here: it has no play, task or recap.', { file });
    const { courses, task, retried, preamble, hasTallies, facts, hostnames, versions, release } = this.#run;
    const failures = courses.failures();
    const [counted, nothing] = [courses.failedInRecap, symptomsIn('')];
    if (failures.length === 0 && counted.length > 0)
      failures.push({ kind: 'failed', task: {}, hosts: counted, line: 1, checkpoints: [], symptoms: nothing });
    const outcome = failures.length > 0 ? 'failed' : hasTallies ? 'succeeded' : 'cut-short';
    if (outcome === 'cut-short') failures.push(...courses.lastWaits(task.play));
    if (outcome === 'cut-short' && failures.length === 0 && retried?.task === task)
      failures.push(stuckAt({ ...retried, symptoms: nothing }));
    // In a ticket the command may stand after its output.
    const paths = [...preamble.paths, ...(this.#preamble.isBegun ? [] : this.#preamble.paths)];
    return {
      file,
      runs: this.#runs,
      outcome,
      failures,
      hosts: [...new Set([...courses.hosts, ...failures.flatMap(({ hosts }) => hosts)])],
      lastTask: task.name,
      taskNames: [...this.#run.taskNames],
      playbook: playbookShown(paths, [...this.#run.plays]),
      build: this.#build,
      line: [...paths, task.path ?? ''].map(lineInPath).find(Boolean),
      release,
      ansible: preamble.ansible,
      described: facts.finish().hosts,
      gathered: [...this.#run.gathered.values()],
      hostnames,
      versions,
      kubelets: [...this.#run.kubelets],
    };
  }
}

export function readRun(path: string): LoggedRun {
  const reader = new RunReader();
  for (const section of resultsAmong(sectionsOf(withProcesses(readPieces(path))), LIMITS.fileBytes)) {
    try {
      reader.read(section);
    } catch (error) {
      throw located(error, { file: path, line: section.line });
    }
  }
  return reader.finish(path);
}
