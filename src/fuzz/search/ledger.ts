/**
 * All that the search has seen, and what is worth a closer look. A lead is first held against later builds, which is cheap.
 * It is shrunk to an example, and traced over the builds, only if it is then still news.
 */
import { findBuild } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import type { Outcome, Task } from './batch.ts';
import { gravityOf, isDefect, isOfBuilds } from './blame.ts';
import { landmarksAfter } from './fixes.ts';
import { causeOf, isTrip } from './signs.ts';
import type { Example, Lead } from './tasks.ts';
import { kindOfRun, lastPlaybookOf } from './trial.ts';
import { partsOf, settingsOf } from './variables.ts';

/** How often a lead of one sort is shrunk in the hope of an example, and how many examples a sign gets. */
const MOST_ATTEMPTS = 2;
const MOST_EXAMPLES = 16;

interface Exhibit {
  readonly example: Example;
  readonly parts: readonly string[];
  /** The kinds of run whose leads have shrunk to it. */
  readonly kinds: Set<string>;
}

export interface Entry {
  /** How many cases showed it, which was the first, and how long that took. */
  count: number;
  readonly firstRun: number;
  readonly firstSeconds: number;
  /** The first lead of the gravest class, for when there is no time for an example. */
  lead: Lead;
  readonly exhibits: Exhibit[];
  /** One of a sign's leads is shrunk at a time, since its example may account for the others. */
  isBusy: boolean;
  readonly waiting: Map<string, Lead>;
  /** By sort of lead and by fix: the position of the earliest build from which a lead has come to that fix. */
  readonly reaches: Map<string, Map<string | undefined, number>>;
}

const kindOf = ({ drawn }: Lead): string => kindOfRun(lastPlaybookOf(drawn));
const sortOf = (lead: Lead): string =>
  [causeOf(lead.sign), findBuild(lead.drawn.build).line, kindOf(lead), gravityOf(lead)].join();

/** The first, the fourth, the ninth and so on. */
const isDue = (count: number): boolean => Number.isInteger(Math.sqrt(count));

/** The position of the last build of the example's stretch around the lead's build, if it has one. */
function endAround({ stretches = [] }: Example, { drawn }: Lead): number | undefined {
  const at = positionOf(drawn.build);
  const stretch = stretches.find(([first, last]) => positionOf(first) <= at && at <= positionOf(last));
  return stretch && positionOf(stretch[1]);
}

function covers({ example, kinds }: Exhibit, lead: Lead): boolean {
  return kinds.has(kindOf(lead)) && (!example.stretches || endAround(example, lead) !== undefined);
}

/** The example ends, on the lead's line, just where the lead does. If its fix there comes later, another stop has only hidden it. */
function sharesFix({ example: { fix, stretches = [] } }: Exhibit, lead: Lead): boolean {
  if (fix && findBuild(fix).line === findBuild(lead.drawn.build).line) return fix === lead.fix;
  return stretches.some(([, last]) => landmarksAfter(findBuild(last))[0]?.tag === lead.fix);
}

/**
 * A mistake and a bug may stop at one variable, in different files or with values of different shapes. And a fix may end a
 * finding for some variables alone, or for texts of one form.
 */
function shapeOfBlamed({ sign: { kind, check, messages, at, variable }, drawn }: Lead): string {
  if (check) return check.cause;
  const value = variable && settingsOf(drawn).find(([name]) => name === variable)?.[1];
  const type = Array.isArray(value) ? 'list' : typeof value;
  if (kind === 'finding')
    return `${messages ? 'several' : 'one'} ${variable} ${typeof value === 'string' ? value.replace(/[\w.-]+/g, '') : type}`;
  return `${at} ${typeof value === 'string' && /^[a-z-]+$/.test(value) ? value : type}`;
}

/** The nearest fix that leads of its sort have come to from no later a build. Failing that, how many are known. */
function likelyFix({ reaches }: Entry, lead: Lead): string {
  if (lead.sign.check) return '';
  const at = positionOf(lead.drawn.build);
  const known = [...(reaches.get(sortOf(lead)) ?? [])];
  const ends = known.flatMap(([fix, from]) => (from <= at ? (fix ? positionOf(fix) : Infinity) : []));
  const ahead = ends.filter((end) => end > at);
  return ahead.length > 0 ? `by ${Math.min(...ahead)}` : `beside ${known.length}`;
}

function noteReach({ reaches }: Entry, lead: Lead, fix: string | undefined): void {
  const known = reaches.get(sortOf(lead)) ?? new Map<string | undefined, number>();
  reaches.set(sortOf(lead), known.set(fix, Math.min(known.get(fix) ?? Infinity, positionOf(lead.drawn.build))));
}

export class Ledger {
  readonly entries = new Map<string, Entry>();
  /** By urgency: leads to hold against later builds; defects with no example; further examples of them, and missing checks; the rest. */
  readonly queues: readonly [Task[], Task[], Task[], Task[]] = [[], [], [], []];
  readonly #counts = new Map<string, number>();
  /** Every sign is wanted, whoever is at fault. */
  readonly #wantsAll: boolean;

  constructor(wantsAll: boolean) {
    this.#wantsAll = wantsAll;
  }

  add(lead: Lead, run: number, seconds: number): void {
    const entry = this.#counted(lead, run, seconds);
    const parts = partsOf(lead.drawn);
    const isAccountedFor = this.#peersOf(lead).some(
      (exhibit) => covers(exhibit, lead) && exhibit.parts.every((part) => parts.has(part)),
    );
    if (gravityOf(lead) > gravityOf(entry.lead)) entry.lead = lead;
    // Ever fewer of a sort are looked at, and fewer still of those that an example accounts for.
    const count = this.#next(`${sortOf(lead)} ${isAccountedFor} ${shapeOfBlamed(lead)} ${likelyFix(entry, lead)}`);
    if (!isDue(isAccountedFor ? count / 16 : count)) return;
    // The last build of a line has no later one to be held against.
    if (lead.sign.check || landmarksAfter(findBuild(lead.drawn.build)).length > 0)
      this.queues[0].push({ kind: 'triage', lead });
    else this.#await(entry, lead);
  }

  settle(task: Task, { triaged = [], example, fault }: Outcome, run: number, seconds: number): void {
    const exhibits = fault && this.#counted(fault, run, seconds).exhibits;
    if (fault && exhibits?.length === 0) exhibits.push({ example: fault, parts: [], kinds: new Set() });
    if (task.kind === 'explore') return;
    const entry = this.#entryOf(task.lead);
    if (task.kind === 'shrink') {
      entry.isBusy = false;
      if (example) this.#exhibit(task.lead, example);
      this.#takeUp(entry);
    }
    for (const lead of triaged) {
      const isSame = causeOf(lead.sign) === causeOf(task.lead.sign);
      const own = isSame ? entry : this.#counted(lead, run, seconds);
      if (isSame) noteReach(entry, task.lead, lead.fix);
      this.#await(own, lead);
    }
  }

  #counted(lead: Lead, firstRun: number, firstSeconds: number): Entry {
    const key = causeOf(lead.sign);
    if (!this.entries.has(key))
      this.entries.set(key, {
        count: 0,
        firstRun,
        firstSeconds,
        lead,
        exhibits: [],
        isBusy: false,
        waiting: new Map(),
        reaches: new Map(),
      });
    const entry = this.#entryOf(lead);
    entry.count++;
    return entry;
  }

  #entryOf({ sign }: Lead): Entry {
    return this.entries.get(causeOf(sign)) as Entry;
  }

  #next(key: string): number {
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }

  #peersOf(lead: Lead): Exhibit[] {
    return this.#entryOf(lead).exhibits.filter(({ example }) => gravityOf(example) >= gravityOf(lead));
  }

  /** A defect is news on a build or in a kind of run where no example has it, and with a fix that none has. */
  #isNews(lead: Lead): boolean {
    const peers = this.#peersOf(lead);
    if (!isOfBuilds(lead) && !this.#wantsAll) return peers.length === 0 && gravityOf(lead) > 0;
    if (lead.fix && !peers.some((exhibit) => sharesFix(exhibit, lead))) return true;
    return !peers.some((exhibit) => covers(exhibit, lead));
  }

  #await(entry: Entry, lead: Lead): void {
    entry.waiting.set(`${sortOf(lead)} ${lead.fix}`, lead);
    this.#takeUp(entry);
  }

  /** One fix often ends the same stop, or the same loss, for a whole family of variables. */
  #isOfKnownFamily({ sign, fix }: Lead): boolean {
    const isFamilial = sign.kind === 'lost' || (sign.kind === 'stop' && !isTrip(sign));
    return !this.#wantsAll && isFamilial && fix !== undefined && this.#next(`${sign.id} ${fix}`) > MOST_ATTEMPTS;
  }

  #takeUp(entry: Entry): void {
    const gravestFirst = [...entry.waiting].sort(([, a], [, b]) => gravityOf(b) - gravityOf(a));
    for (const [key, lead] of gravestFirst) {
      if (entry.isBusy || entry.exhibits.length >= MOST_EXAMPLES) return;
      entry.waiting.delete(key);
      if (!this.#isNews(lead) || this.#next(key) > MOST_ATTEMPTS || this.#isOfKnownFamily(lead)) continue;
      entry.isBusy = true;
      const isGrave = this.#wantsAll || isDefect(lead) || lead.sign.kind === 'fault';
      const urgency = isGrave && this.#peersOf(lead).length === 0 ? 1 : isGrave || isOfBuilds(lead) ? 2 : 3;
      this.queues[urgency].push({ kind: 'shrink', lead });
    }
  }

  #exhibit(lead: Lead, example: Example): void {
    const { exhibits } = this.#entryOf(lead);
    const kinds = new Set([kindOf(lead), kindOf(example)]);
    if (this.#isNews(example)) exhibits.push({ example, parts: [...partsOf(example.drawn)], kinds });
    else for (const exhibit of exhibits) if (covers(exhibit, example)) exhibit.kinds.add(kindOf(lead));
  }
}
