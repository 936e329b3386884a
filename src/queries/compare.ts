/** What differs between two runs, host by host. */
import isEmpty from 'lodash/isEmpty.js';
import memoize from 'lodash/memoize.js';
import omitBy from 'lodash/omitBy.js';
import { type Difference, differences, same } from '../ansible/python/differences.ts';
import { isDict } from '../ansible/python/value.ts';
import { valueAt } from '../contract/paths.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { HostResult, Setting } from '../contract/result.ts';
import type { Setup } from '../contract/setup.ts';
import type { Finding } from '../invariants/findings.ts';
import { isCommaList } from '../scenario/fact-shapes.ts';
import { hostOutcome, writtenOutcome } from '../simulation/outcome.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { changedItems, type Items } from './changed-items.ts';

/** Hosts that lose and gain the same items of a list change alike. `before` and `after` are then the first one's. */
export interface Change extends Difference, Partial<Items> {
  /** Empty for the findings and the list of hosts, which are the whole run's. */
  readonly hosts: string[];
}

export interface Comparison {
  readonly changes: readonly Change[];
  /** A refused run has no facts, so with either of these none is compared. */
  readonly refused: { readonly before?: Refusal; readonly after?: Refusal };
}

/** Playbooks of which each follows the one before, as the install does the prerequisites. */
export type Runs = readonly Simulation[];

const lastOf = (runs: Runs): Simulation => runs.at(-1) as Simulation;

/** Setups that pass through one such function give a host the same made-up address, whichever hosts come before it. */
export function onSameMachines(): (setup: Setup) => Setup {
  let count = 0;
  const positionOf = memoize((_host: string) => count++);
  return (setup) => ({ ...setup, positionOf });
}

export function failureOf(runs: Runs): Refusal | undefined {
  return runs.find(({ failure }) => failure)?.failure;
}

/** The ids of the findings, on one host or on all, with the reason of the refusal if there is one. */
export function verdictOf(runs: Runs, host?: string): string[] {
  const [failure, { findings }] = [failureOf(runs), lastOf(runs)];
  const ids = findings.filter(({ hosts }) => host === undefined || hosts.includes(host)).map(({ id }) => id);
  return [...(failure ? [`refused: ${failure.reason}`] : []), ...[...new Set(ids)].sort()];
}

/** Those that the second has on some host on which the first does not. */
export function newFindings(before: Runs, after: Runs): Finding[] {
  const keyOf = ({ id, severity, variable }: Finding, host: string): string => [id, severity, variable, host].join();
  const known = new Set(
    lastOf(before).findings.flatMap((finding) => finding.hosts.map((host) => keyOf(finding, host))),
  );
  return lastOf(after).findings.filter((finding) => finding.hosts.some((host) => !known.has(keyOf(finding, host))));
}

/** A function that gives a host's state. The fact file is left out, as the facts show its effect; and so are versions, which follow the build's own. */
function statesOf(runs: Runs): (name: string) => object | undefined {
  const hostsOfRuns = runs.map(({ result }) => new Map(result.hosts.map((host) => [host.name, host])));
  return (name) => {
    const host = hostsOfRuns.at(-1)?.get(name);
    if (!host?.facts) return undefined;
    const { openshift, localFacts: _, ...rest } = hostOutcome(host);
    const written = Object.assign({}, ...hostsOfRuns.flatMap((hosts) => hosts.get(name) ?? []).map(writtenOutcome));
    return {
      ...openshift,
      ...rest,
      written: omitBy(written, isEmpty),
      cluster: { name: lastOf(runs).cluster.get(host)?.node.name },
    };
  };
}

/** What the inventory gives a host. A value that cannot be known goes by its text. */
function settingChanges(before: Simulation, after: Simulation, [was, is]: readonly HostResult[]): Difference[] {
  const [older, newer] = [before.setup.inventory, after.setup.inventory];
  if (older === newer || !was || !is) return [];
  const names = new Set([...older.names(was.name), ...newer.names(is.name)]);
  const [oldOf, editedOf] = [older.definitionsOf(was.name), newer.definitionsOf(is.name)];
  const mayDiffer = (name: string): boolean => {
    const [old, edited] = [oldOf(name), editedOf(name)];
    return !(old?.constant && edited?.constant && old.value === edited.value);
  };
  const valueIn = (setting: Setting | undefined): unknown => setting?.value ?? setting?.source;
  const settings = [...names]
    .filter(mayDiffer)
    .flatMap((name) => differences(valueIn(was.setting(name)), valueIn(is.setting(name)), `inventory.${name}`));
  return [...differences(older.groupNames(was.name), newer.groupNames(is.name), 'groups'), ...settings];
}

/** Two engines, or two playbooks, tell of different things. What only one side tells of is then no change, nor are the pulls and variables of another playbook's run. */
function isToldByBoth(before: Simulation, after: Simulation): (difference: Difference) => boolean {
  const [isOtherRun, isOtherEngine] = [before.setup.playbook !== after.setup.playbook, before.engine !== after.engine];
  return ({ path, before: was, after: is }) =>
    was !== undefined && is !== undefined
      ? !(isOtherRun && /^(?:pulls|vars)\b/.test(path))
      : !(isOtherRun || (isOtherEngine && path.startsWith('written')));
}

/** Lists of `{ name, value }`, as environment variables are written, are compared name by name. */
function byName(difference: Difference): Difference[] {
  const isPair = (item: unknown): boolean =>
    isDict(item) && typeof item.name === 'string' && same(Object.keys(item).sort(), ['name', 'value']);
  const [was, is] = [difference.before, difference.after].map((list) =>
    Array.isArray(list) && list.every(isPair)
      ? Object.fromEntries(list.map(({ name, value }) => [name, value]))
      : undefined,
  );
  const named = was && is ? differences(was, is, difference.path) : [];
  return named.length > 0 ? named : [difference];
}

class Changes {
  readonly #changes = new Map<string, Change>();
  /** Hosts share long texts, so each gets a number rather than being copied into a key for every host. */
  readonly #numbers = new Map<string, number>();
  readonly #byValues = new Map<string, Change>();

  get all(): Change[] {
    return [...this.#changes.values()];
  }

  #numberOf(value: unknown): number {
    const numbered = (_: string, part: unknown): unknown =>
      typeof part === 'string' ? `${this.#numberOf(part)}` : part;
    const text = typeof value === 'string' ? value : `\0${JSON.stringify([value], numbered)}`;
    if (!this.#numbers.has(text)) this.#numbers.set(text, this.#numbers.size);
    return this.#numbers.get(text) as number;
  }

  add(difference: Difference, host?: string, state?: object): void {
    const { path, before, after } = difference;
    const values = [path, this.#numberOf(before), this.#numberOf(after)].join();
    if (!this.#byValues.has(values)) {
      const separator = path.startsWith('written.files.') ? '\n' : isCommaList(path, (at) => valueAt(state, at)) && ',';
      const items = changedItems(before, after, separator);
      const key = items ? [path, 'items', this.#numberOf(items)].join() : values;
      const change = this.#changes.get(key) ?? { ...difference, ...items, hosts: [] };
      this.#changes.set(key, change);
      this.#byValues.set(values, change);
    }
    if (host) this.#byValues.get(values)?.hosts.push(host);
  }
}

/** What differs, on every host or on one. */
export function compareRuns(beforeRuns: Runs, afterRuns: Runs, host?: string): Comparison {
  const [before, after, changes] = [lastOf(beforeRuns), lastOf(afterRuns), new Changes()];
  const refused = { before: failureOf(beforeRuns), after: failureOf(afterRuns) };
  const overall = (runs: Runs): object => ({
    findings: verdictOf(runs, host),
    hosts: lastOf(runs).setup.inventory.hosts.toSorted(),
  });
  for (const difference of differences(overall(beforeRuns), overall(afterRuns))) changes.add(difference);
  const [stateBefore, stateAfter, isTold] = [statesOf(beforeRuns), statesOf(afterRuns), isToldByBoth(before, after)];
  const earlier = new Map(before.result.hosts.map((one) => [one.name, one]));
  for (const one of after.result.hosts.filter(({ name }) => (host ?? name) === name && earlier.has(name))) {
    const { name } = one;
    for (const difference of settingChanges(before, after, [earlier.get(name) as HostResult, one]))
      changes.add(difference, name);
    const [was, is] = (refused.before ?? refused.after) ? [] : [stateBefore(name), stateAfter(name)];
    if (was && is)
      for (const difference of differences(was, is).filter(isTold).flatMap(byName)) changes.add(difference, name, is);
  }
  return { changes: changes.all, refused };
}
