/**
 * All that the search has seen, and what is worth a closer look. A lead is first held against later builds, which is cheap.
 * It is shrunk to an example, and traced over the builds, only if it is then still news.
 */
import { findBuild } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import type { Outcome, Task } from './batch.ts';
import { gravityOf, isDefect } from './blame.ts';
import { causeOf } from './signs.ts';
import type { Example, Lead } from './tasks.ts';
import { kindOfRun, lastPlaybookOf } from './trial.ts';
import { partsOf, settingsOf } from './variables.ts';

/** How often a lead of one sort is shrunk in the hope of an example, and how many examples a sign gets. */
const MOST_ATTEMPTS = 2;
const MOST_EXAMPLES = 10;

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
}

const kindOf = ({ drawn }: Lead): string => kindOfRun(lastPlaybookOf(drawn));
const sortOf = (lead: Lead): string =>
  [causeOf(lead.sign), findBuild(lead.drawn.build).line, kindOf(lead), gravityOf(lead)].join();

/** The position of the last build of the example's stretch around the lead's build, if it has one. */
function endAround({ stretches = [] }: Example, { drawn }: Lead): number | undefined {
  const at = positionOf(drawn.build);
  const stretch = stretches.find(([first, last]) => positionOf(first) <= at && at <= positionOf(last));
  return stretch && positionOf(stretch[1]);
}

function covers({ example, kinds }: Exhibit, lead: Lead): boolean {
  return kinds.has(kindOf(lead)) && (!example.stretches || endAround(example, lead) !== undefined);
}

/** The example shows on the lead's build, and has ended by the lead's mend. */
function sharesMend({ example }: Exhibit, lead: Lead): boolean {
  const end = endAround(example, lead) ?? Infinity;
  return example.mend === lead.mend || end < positionOf(lead.mend as string);
}

/** A mistake and a bug may stop at one variable, with values of different shapes. */
function shapeOfBlamed({ sign, drawn }: Lead): string {
  const value = sign.variable && settingsOf(drawn).find(([name]) => name === sign.variable)?.[1];
  return Array.isArray(value) ? 'list' : typeof value;
}

export class Ledger {
  readonly entries = new Map<string, Entry>();
  /** By urgency: leads to hold against later builds; defects with no example; further examples of them; the rest. */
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
    const count = this.#next(`${sortOf(lead)} ${isAccountedFor} ${shapeOfBlamed(lead)}`);
    if (Number.isInteger(Math.log2(isAccountedFor ? count / 8 : count)) && (!isAccountedFor || count >= 8))
      this.queues[0].push({ kind: 'triage', lead });
  }

  settle(task: Task, { mend, example, fault }: Outcome, run: number, seconds: number): void {
    const exhibits = fault && this.#counted(fault, run, seconds).exhibits;
    if (fault && exhibits?.length === 0) exhibits.push({ example: fault, parts: [], kinds: new Set() });
    if (task.kind === 'explore') return;
    const entry = this.#entryOf(task.lead);
    if (task.kind === 'triage') {
      const lead = { ...task.lead, mend };
      entry.waiting.set(`${sortOf(lead)} ${mend}`, lead);
    } else {
      entry.isBusy = false;
      if (example) this.#exhibit(task.lead, example);
    }
    this.#takeUp(entry);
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
    if (!isDefect(lead) && !this.#wantsAll) return peers.length === 0 && gravityOf(lead) > 0;
    if (lead.mend && !peers.some((exhibit) => sharesMend(exhibit, lead))) return true;
    return !peers.some((exhibit) => covers(exhibit, lead));
  }

  #takeUp(entry: Entry): void {
    const gravestFirst = [...entry.waiting].sort(([, a], [, b]) => gravityOf(b) - gravityOf(a));
    for (const [key, lead] of gravestFirst) {
      if (entry.isBusy || entry.exhibits.length >= MOST_EXAMPLES) return;
      entry.waiting.delete(key);
      if (!this.#isNews(lead) || this.#next(key) > MOST_ATTEMPTS) continue;
      entry.isBusy = true;
      const isGrave = this.#wantsAll || isDefect(lead) || lead.sign.kind === 'fault';
      this.queues[!isGrave ? 3 : this.#peersOf(lead).length > 0 ? 2 : 1].push({ kind: 'shrink', lead });
    }
  }

  #exhibit(lead: Lead, example: Example): void {
    const { exhibits } = this.#entryOf(lead);
    const kinds = new Set([kindOf(lead), kindOf(example)]);
    if (this.#isNews(example)) exhibits.push({ example, parts: [...partsOf(example.drawn)], kinds });
    else for (const exhibit of exhibits) if (covers(exhibit, example)) exhibit.kinds.add(kindOf(lead));
  }
}
