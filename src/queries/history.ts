/** Reads a trace as the history of one fact, variable or written value on one host. */

import { same } from '../ansible/python/differences.ts';
import { valueAt } from '../contract/paths.ts';
import type { HostResult } from '../contract/result.ts';
import type { Decision, FactsCall, Reason, TraceEvent } from '../installer/runtime/trace.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Location } from '../support/errors.ts';

/** One thing that happened to a value. */
export interface Moment extends Reason, Partial<Location> {
  /** The index of its event; -1 for what was there before the run. */
  readonly at: number;
  readonly value: unknown;
  readonly step?: string;
  /** It only says that the value stayed. */
  readonly isKept?: true;
  /** A stronger definition wins over this one. */
  readonly isOverridden?: true;
}

/** A host of a traced run. */
export interface Watched {
  readonly simulation: Simulation;
  readonly host: HostResult;
  readonly events: readonly TraceEvent[];
}

const BEFORE_THE_RUN = -1;
const DEFAULT: Reason = { why: 'the default' };

function inventoryMoments({ simulation, host }: Watched, name: string): Moment[] {
  const definitions = simulation.setup.inventory.definitions(host.name, name);
  return definitions.flatMap(({ value, owner, file, line, typed, constant }, index): Moment[] => {
    const isWinner = index === definitions.length - 1;
    const misread = typed !== undefined && typed !== String(value) ? `, where ${typed} is read as a number` : '';
    const set = {
      at: BEFORE_THE_RUN,
      value,
      file,
      line,
      why: `set by ${owner}${misread}${isWinner ? '' : ', and overridden'}`,
      ...(!isWinner && { isOverridden: true as const }),
    };
    if (constant || !isWinner) return [set];
    const evaluated = host.setting(name)?.value;
    return evaluated === undefined
      ? [set]
      : [set, { at: BEFORE_THE_RUN, value: evaluated, why: 'its template evaluated' }];
  });
}

function decisionMoments({ host, events }: Watched, subject: string): Moment[] {
  const moments: Moment[] = [];
  for (const [at, event] of events.entries()) {
    if (event.kind !== 'decision' || event.host !== host.name || event.subject !== subject) continue;
    const { why, inputs, source, behaviour, step, value }: Decision = event;
    const moment = { at, value, why, inputs, source, behaviour, step };
    // A later step that only decides the very same again adds nothing.
    if (!same({ ...moments.at(-1), at, step }, moment)) moments.push(moment);
  }
  return moments;
}

function variableMoments(watched: Watched, name: string): Moment[] {
  // No task can change an extra var.
  const assigned = watched.simulation.setup.inventory.extraVar(name) ? [] : decisionMoments(watched, `vars.${name}`);
  return [...inventoryMoments(watched, name), ...assigned];
}

/** What a fact would be if the fact file did not hold it. */
function underlying(
  { stored, factsOf }: FactsCall,
  role: string,
  key: string,
): { value: unknown; reason: Reason } | undefined {
  const { [key]: _, ...rest } = stored[role] ?? {};
  const traced = factsOf({ ...stored, [role]: rest });
  const value = valueAt(traced?.facts, `${role}.${key}`);
  return value === undefined ? undefined : { value, reason: traced?.derivations.get(`${role}.${key}`) ?? DEFAULT };
}

class FactHistory {
  readonly moments: Moment[] = [];
  readonly #path: string;
  readonly #isFile: boolean;
  readonly #role: string;
  readonly #key: string;
  #stored: unknown;
  #value: unknown;
  #wasDeleted = false;
  #kept: { calls: number; at: number; step: string; inputs: Reason['inputs'] } | undefined;

  constructor(watched: Watched, subject: string) {
    const { host } = watched;
    this.#isFile = subject.startsWith('localFacts');
    this.#path = subject.replace(/^localFacts\.?/, '');
    [this.#role = '', this.#key = ''] = this.#path.split('.');
    this.#stored = host.machine.localFacts?.[this.#role]?.[this.#key];
    this.#value = valueAt(host.machine.localFacts, this.#path);
    if (this.#value !== undefined)
      this.#add({ at: BEFORE_THE_RUN, value: this.#value, why: 'left in the fact file by an earlier run' });
  }

  #add(moment: Moment): void {
    this.closeKept();
    this.moments.push(moment);
    this.#value = moment.value;
  }

  closeKept(): void {
    if (!this.#kept) return;
    const { calls, at, step, inputs } = this.#kept;
    this.moments.push({
      at,
      step,
      value: this.#value,
      why: `kept by ${calls === 1 ? 'the next call' : `the next ${calls} calls, up to this one`}`,
      inputs,
      isKept: true,
    });
    this.#kept = undefined;
  }

  deleted(at: number, step: string): void {
    if (this.#stored === undefined && !(this.#isFile && this.#value !== undefined)) return;
    this.#add({ at, step, value: undefined, why: 'lost, as the fact file is deleted', behaviour: 'deletesFactFile' });
    [this.#stored, this.#wasDeleted] = [undefined, true];
  }

  #reasonFor(call: FactsCall, stored: unknown): Reason {
    const fact = `${this.#role}.${this.#key}`;
    const source = call.role === this.#role && this.#key in call.values ? call.sources[this.#key] : undefined;
    if (!this.#key) return { why: 'the section as this call leaves it' };
    if (stored !== undefined && (this.#isFile || same(stored, valueAt(call.facts, fact)))) {
      return source ? { ...source, why: `stored ${source.why}` } : { why: 'read from the fact file' };
    }
    const { why, inputs, behaviour } = call.derivations.get(fact) ?? call.derivations.get(this.#role) ?? DEFAULT;
    const hasValue = !this.#isFile && valueAt(call.facts, this.#path) !== undefined;
    if (stored === undefined && this.#stored !== undefined) {
      const erased = `erased ${source?.why ?? 'as its section is replaced'}`;
      return hasValue ? { why: `${erased}; now ${why}`, inputs, behaviour: source?.behaviour } : { why: erased };
    }
    if (!hasValue) return { why: 'no longer there' };
    return { why: this.#wasDeleted && stored === undefined ? `${why} comes back` : why, inputs, behaviour };
  }

  called(at: number, call: FactsCall): void {
    const stored = call.stored[this.#role]?.[this.#key];
    const value =
      this.#isFile && !this.#path ? call.stored : valueAt(this.#isFile ? call.stored : call.facts, this.#path);
    if (same(value, this.#value) && same(stored, this.#stored)) {
      // An input may have been set meanwhile, to the value that it had by default.
      const inputs = stored === undefined && !this.#isFile ? call.derivations.get(this.#path)?.inputs : undefined;
      if (value !== undefined) this.#kept = { calls: (this.#kept?.calls ?? 0) + 1, at, step: call.step, inputs };
    } else {
      const isFirst =
        this.moments.length === 0 &&
        stored !== undefined &&
        !this.#isFile &&
        this.#path === `${this.#role}.${this.#key}`;
      const below = isFirst ? underlying(call, this.#role, this.#key) : undefined;
      if (below && !same(below.value, value)) {
        this.#add({ at: BEFORE_THE_RUN, value: below.value, why: `${below.reason.why}, unless a value is stored` });
      }
      this.#add({ at, step: call.step, value, ...this.#reasonFor(call, stored) });
      this.#wasDeleted = false;
    }
    this.#stored = stored;
  }
}

function factMoments(watched: Watched, subject: string): Moment[] {
  const { host, events } = watched;
  const history = new FactHistory(watched, subject);
  for (const [at, event] of events.entries()) {
    if (event.host !== host.name) continue;
    if (event.kind === 'call') history.called(at, event);
    else if (event.kind === 'deletion') history.deleted(at, event.step);
  }
  history.closeKept();
  return history.moments;
}

export function historyOf(watched: Watched, subject: string): Moment[] {
  const whole = /^(?:vars\.\w+|pulls|written\.\w+\.\w+)(?=\.)/.exec(subject)?.[0];
  if (whole)
    return historyOf(watched, whole).map((moment) => ({
      ...moment,
      value: valueAt(moment.value, subject.slice(whole.length + 1)),
    }));
  if (subject.startsWith('vars.')) return variableMoments(watched, subject.slice('vars.'.length));
  const decided = decisionMoments(watched, subject);
  return decided.length > 0 || !watched.host.facts ? decided : factMoments(watched, subject);
}
