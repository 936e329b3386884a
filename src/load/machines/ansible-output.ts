/** Cuts what Ansible printed into a section for each result, however it was coloured, quoted or pasted. */
import { LIMITS } from '../../support/limits.ts';

/** What follows one result's heading, up to the next. */
export interface Section {
  /** Undefined before the first heading, and for the rest of a section that is too long to hold. */
  readonly host: string | undefined;
  /** The host that a delegated task ran on. */
  readonly delegate: string | undefined;
  readonly isUnreachable: boolean;
  readonly hasFailed: boolean;
  readonly line: number;
  /** The heading as it stands in the text. */
  readonly written: string;
  readonly text: string;
}

/** Colours, and what cannot be seen. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours are control characters.
const INVISIBLE = /\u001b\[[\d;?]{0,40}[A-Za-z]|[\0\u00ad\u200b\ufeff]|\r+\n?/g;
const ODD_SPACE = /[\u00a0\u2002-\u200a\u202f]/g;

/** A mail's quotation marks, a CI server's time, or that of Ansible's own log. */
const LINE_PREFIX =
  /^(?:(?:> ?)+|\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]*Z?\]? (?: *p=\d+ [^|\n]{0,80}\| {1,2})?)/gm;

/** A playbook's `ok: [host]`, or the `host | SUCCESS` of a single module. */
const HEADING =
  /(?:ok|changed|fatal|failed):\s{1,9}\[([^\]]{1,400})\](?::\s(FAILED|UNREACHABLE)!)?| \| (SUCCESS|CHANGED|FAILED|UNREACHABLE)(?<=(\S{1,300}) \| \w+)!?/g;

/** Pasted text may have lost its line ends. */
const LONGEST_LINE = 4 * 1024 * 1024;

function plain(text: string): string {
  return text
    .replace(INVISIBLE, (found) => (found.startsWith('\r') ? '\n' : ''))
    .replace(ODD_SPACE, ' ')
    .replace(LINE_PREFIX, '');
}

function* wholeLines(pieces: Iterable<string>): Generator<string> {
  let held = '';
  for (const piece of pieces) {
    const end = held.length > LONGEST_LINE ? piece.length : piece.lastIndexOf('\n') + 1;
    if (end > 0) yield held + piece.slice(0, end);
    held = end > 0 ? piece.slice(end) : held + piece;
  }
  yield held;
}

export function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** A part of a string keeps the whole alive, so whatever outlasts its section is copied. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

type Heading = Omit<Section, 'line' | 'text'>;

const NO_HEADING: Heading = {
  host: undefined,
  delegate: undefined,
  isUnreachable: false,
  hasFailed: false,
  written: '',
};

function headingOf([written, hosts, failure, status = failure, single]: RegExpMatchArray): Heading {
  const [host, delegate] = (hosts ?? single ?? '').replace(/\s|\(.*\)$/g, '').split('->');
  return { host, delegate, isUnreachable: status === 'UNREACHABLE', hasFailed: status === 'FAILED', written };
}

export function* sectionsOf(pieces: Iterable<string>): Generator<Section> {
  let [heading, line, text] = [NO_HEADING, 1, ''];
  const close = (next: Heading): Section => {
    const { host, delegate, isUnreachable, hasFailed, written } = heading;
    const section = { host, delegate, isUnreachable, hasFailed, written, line, text };
    [heading, line, text] = [next, line + lineEndsIn(written) + lineEndsIn(text), ''];
    return section;
  };
  for (const raw of wholeLines(pieces)) {
    const lines = plain(raw);
    let start = 0;
    for (const match of lines.matchAll(HEADING)) {
      text += lines.slice(start, match.index);
      yield close(headingOf(match));
      start = match.index + match[0].length;
    }
    text += lines.slice(start);
    if (text.length > LIMITS.fileBytes) yield close(NO_HEADING);
  }
  yield close(NO_HEADING);
}
