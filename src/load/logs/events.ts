/** What a section of a log says besides its result: banners, the recap, and names in passing. */
import type { TaskName } from '../../builds/logged-tasks.ts';
import { detached, type Section } from '../machines/ansible-output.ts';

/** None is tied to the start of a line, since pasted text may have lost its line ends. */
const PATTERNS = {
  task: /(?:TASK:?|RUNNING HANDLER)\s\[((?:(?!TASK)[^\0]){1,5000}?)\](?![^\s*`])/,
  play: /PLAY\s\[([^\0]{0,300}?)\](?![^\s*`])/,
  process: /PROCESS\s(\d+)\s/,
  recap: /PLAY\sRECAP/,
  tally: /: ok=\d+\s+changed=\d+\s+unreachable=(\d+)\s+failed=(\d+)(?:\s+skipped=\d+\s+rescued=(\d+))?/,
  ignoring: /\.\.\.ignoring/,
  retry: /FAILED - RETRYING:\s(?:TASK: |HANDLER: |\[\S+\]: )?((?:(?!FAILED)[^\0]){1,300}?)\s\(\d+\sretries\sleft/,
  path: /task path: (\S+)/,
  error: /ERROR! /,
  interrupt: /User interrupted execution/,
  summary:
    /Host(?:s:|: )\s((?:(?!Host)[^{}"]){1,200000}?)\sPlay:([^\0]{0,400}?)\sTask:([^\0]{1,400}?(?=\sMessage:)|.{1,400})/,
  phase: /Health Check +: (?:Complete|In Progress)/,
  start: /PLAYBOOK: (\S+)/,
  playbook: /(?: plays in |--limit @|The execution of ")([^\s"]+)/,
  command: /ansible-playbook (?:(2\.\d+)\.\d|(?:\S+ +){0,20}?(\S+\.yml))/,
  version: /openshift_(release|current_version)"?: ["']?v?(3\.\d+(?:\.\d+)?)/,
  journal: / (?:origin|atomic-openshift)-node\[\d+\]: /,
  kubelet: /CN ?= ?system:node:([\w.-]+)/,
  pod: /master-api-([\w.-]+) +\d\/\d /,
} as const;

export type EventKind = keyof typeof PATTERNS;

export interface LogEvent {
  readonly kind: EventKind;
  /** The pattern's groups, or nothing. */
  readonly first: string;
  readonly second: string;
  readonly third: string;
  /** In the section's text. */
  readonly start: number;
  readonly end: number;
}

const ANY = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);

/** Where each pattern's own groups lie among those of `ANY`. */
const GROUPS: { kind: EventKind; at: number; count: number }[] = [];
for (const [kind, { source }] of Object.entries(PATTERNS)) {
  const { at, count } = GROUPS.at(-1) ?? { at: 0, count: 0 };
  GROUPS.push({
    kind: kind as EventKind,
    at: at + count + 1,
    count: (new RegExp(`${source}|`).exec('') ?? []).length - 1,
  });
}

const IN_PASSING: readonly EventKind[] = ['version', 'journal', 'kubelet', 'pod', 'playbook', 'tally'];

/** A result may quote the output of another run, as the log of a broker's pod does. */
function isQuoted(text: string, at: number): boolean {
  return text[at - 1] === '"' || text.startsWith('\\n', at - 2);
}

export function eventsIn(text: string): LogEvent[] {
  const events: LogEvent[] = [];
  // `matchAll` would copy the pattern for each of a million sections.
  for (let match = ANY.exec(text); match; match = ANY.exec(text)) {
    const { kind, at, count } = GROUPS.find((group) => match[group.at] !== undefined) as (typeof GROUPS)[number];
    if (!IN_PASSING.includes(kind) && isQuoted(text, match.index)) continue;
    const group = (number: number): string => (number <= count && match[at + number]) || '';
    events.push({ kind, first: group(1), second: group(2), third: group(3), start: match.index, end: ANY.lastIndex });
  }
  return events;
}

/** Ansible's own log file has the process before each line, and no other sign that a run was killed. */
export function* withProcesses(pieces: Iterable<string>): Generator<string> {
  const banner = /PLAY \[(?<= p=(?:(\d+) u=\S{1,40}|\S{1,40} u=(\d+))[^|\n]{0,40}\| {1,2}PLAY \[)/g;
  for (const piece of pieces) yield piece.replace(banner, 'PROCESS $1$2 $&');
}

function isResult({ written, text }: Section, before: string): boolean {
  if (written.startsWith(' |') || isQuoted(before, before.length)) return false;
  return !written.startsWith('failed') || /^\s*(?:\(item|=)/.test(text);
}

/** Puts back what only looks like a heading, as `Request failed: [Errno 111]` does. */
export function* resultsAmong(sections: Iterable<Section>, longest: number): Generator<Section> {
  let held: Section | undefined;
  let before = '';
  for (const section of sections) {
    const isStray = section.host !== undefined && !isResult(section, before);
    before = section.text;
    if (held && isStray && held.text.length < longest) {
      held = { ...held, text: held.text + section.written + section.text };
      continue;
    }
    if (held) yield held;
    held = isStray ? { ...section, host: undefined } : section;
  }
  if (held) yield held;
}

/** A name on one line, which keeps no section alive. */
export function unwrappedName(text: string): string {
  return detached(text.replace(/\s+/g, ' ').trim());
}

/** A field of the summary, up to the next, before which its line may have a prefix such as syslog's. */
export function fieldIn(text: string): string {
  return text.replace(/\n[^\n]*[:|\]] *$/, '');
}

/** With `display_args_to_stdout`, the task's arguments follow its name. They may be secret. */
export function taskNamed(banner: string): TaskName {
  const [, role, name] = /^(?:([\w./-]+) [:|] )?(.*?)(?: \w+=.*)?$/.exec(unwrappedName(banner)) as string[];
  return { name: name as string, role: role?.split('/').at(-1) };
}
