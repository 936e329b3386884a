import { InputError, type Location } from './errors.ts';

export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** A log, or saved output of Ansible, which is read in pieces. */
  outputBytes: 1024 * 1024 * 1024,
  /** The facts of many hosts as one JSON document, which is held whole. */
  factsDocumentBytes: 256 * 1024 * 1024,
  /** An archive once it is inflated, which is streamed. */
  archiveBytes: 16 * 1024 * 1024 * 1024,
  /** How many times its own size an archive may grow to, past `outputBytes`. */
  archiveGrowth: 100,
  archiveMembers: 500_000,
  /** The members that are read, which are held whole. */
  keptArchiveBytes: 128 * 1024 * 1024,
  hosts: 50_000,
  /** Host entries and host variables after ranges are expanded; values after YAML aliases are. */
  expandedItems: 1_000_000,
  nesting: 100,
  templateOutput: 1024 * 1024,
  templateSteps: 4_000_000,
  regexMilliseconds: 250,
  /** With a proxy, each host's `no_proxy` names every host. */
  outcomeBytes: 128 * 1024 * 1024,
  combinations: 10_000,
} as const;

/** `room` is what the JavaScript engine has for a stack or a string. */
type Limit = keyof typeof LIMITS | 'room';

const EXCESS: Record<Limit, string> = {
  room: 'nesting is deeper than the limit of 100 levels, or text longer than the limit of 1 MB,',
  fileBytes: 'the file is larger than the limit of 16 MB',
  outputBytes: 'the file is larger than the limit of 1 GB; split it',
  factsDocumentBytes: 'the JSON is larger than the limit of 256 MB; save a file for each host, with --tree',
  archiveBytes: 'the archive holds more than the limit of 16 GB; unpack it, and name its folder',
  archiveGrowth: 'the archive grows past 1 GB and past the limit of 100 times its size, as no sosreport does',
  archiveMembers: 'the archive has more than the limit of 500,000 members; unpack it, and name its folder',
  keptArchiveBytes: 'the files to read in the archive add up to more than the limit of 128 MB',
  hosts: 'the inventory has more than the limit of 50,000 hosts',
  expandedItems: 'ranges or aliases expand to more than the limit of 1,000,000 items',
  nesting: 'nesting is deeper than the limit of 100 levels',
  templateOutput: 'the template makes more than the limit of 1 MB of text',
  templateSteps: 'the template takes more than the limit of 4,000,000 steps',
  outcomeBytes: "the hosts' no_proxy facts add up to more than the limit of 128 MB; use check, or resolve --host",
  combinations: 'the matrix has more than the limit of 10,000 combinations',
  regexMilliseconds: 'a regular expression runs longer than the limit of 250 ms',
};

export class LimitError extends InputError {
  override name = 'LimitError';
  readonly limit: Limit;

  constructor(limit: Limit, location?: Location, variable?: string) {
    const subject = variable === undefined ? '' : ` in ${variable}; simplify it, or pass -e ${variable}=VALUE`;
    super(EXCESS[limit] + subject, location);
    this.limit = limit;
  }
}

export function checkLimit(limit: keyof typeof LIMITS, amount: number, location?: Location): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit, location);
}

/** For data that came through `JSON.parse`, which knows no limit. */
export function checkNesting(data: unknown, depth = 0): void {
  if (typeof data !== 'object' || data === null) return;
  checkLimit('nesting', depth);
  for (const key in data) checkNesting((data as Record<string, unknown>)[key], depth + 1);
}
