/** What a run leaves on its hosts, for comparing it with another run that should leave the same. */
import sortBy from 'lodash/sortBy.js';
import truncate from 'lodash/truncate.js';
import { type Difference, differences, same } from '../../ansible/python/differences.ts';
import { factOf } from '../../contract/paths.ts';
import type { HostResult } from '../../contract/result.ts';
import { hostOutcome, writtenOutcome } from '../../simulation/outcome.ts';
import type { Simulation } from '../../simulation/simulation.ts';

/** With a proxy each host's facts name every host, so of many hosts the first few stand for the rest. */
const MOST_HOSTS = 8;

export interface Moved extends Difference {
  readonly host: string;
  /** The fact that the path lies in. */
  readonly fact: string;
}

/** The fact file is left out, as the facts show its effect. */
function stateOf(host: HostResult): object {
  const { openshift, localFacts: _, pulls, ...rest } = hostOutcome(host);
  return { ...openshift, ...rest, written: writtenOutcome(host), pulls };
}

/** The fact that a path lies in, or the path itself if the catalogue has no such fact. */
export function factAround(path: string): string {
  const below = factOf(path)?.below;
  return below === undefined ? path : path.slice(0, -below.length - 1);
}

/** Lists are made of the other facts, and files of all. So this puts causes before their effects, as near as can be told. */
function lateness({ fact, before, after }: Moved): number {
  return (
    Number(/^written|^masterConfig/.test(fact)) + 2 * Number(Array.isArray(before ?? after) || /no_?proxy/i.test(fact))
  );
}

export function allChanges(one: Simulation, other: Simulation): Moved[] {
  const others = new Map(other.result.hosts.map((host) => [host.name, host]));
  const changes = one.result.hosts.slice(0, MOST_HOSTS).flatMap((host) => {
    const twin = others.get(host.name);
    if (!host.facts || !twin?.facts) return [];
    const found = differences(stateOf(host), stateOf(twin));
    return found.map((change) => ({ ...change, host: host.name, fact: factAround(change.path) }));
  });
  return sortBy(changes, lateness);
}

/** These say what a run found or did, and not what the cluster is. A version that floats is then the installed one. */
const OF_THE_RUN =
  /^(pulls|current_config\.roles|node\.bootstrapped|common\.(short_)?version\w*|images\.controlPlane|vars\.openshift_(version|release|image_tag|pkg_version))$/;

/** Lists of names come from sets, and so have no order. A number that is read back from a config is the same number. */
function entriesOf(value: unknown): unknown {
  return ['string', 'number'].includes(typeof value) ? [...new Set(String(value).split(','))].sort() : value;
}

/** A value that just one of the runs has is a step that the other had no need of. */
export function firstChange(first: Simulation, second: Simulation): Moved | undefined {
  return allChanges(first, second).find(
    ({ fact, before, after }) =>
      before !== undefined &&
      after !== undefined &&
      !OF_THE_RUN.test(fact) &&
      !same(entriesOf(before), entriesOf(after)),
  );
}

export function shownValue(value: unknown): string {
  return truncate(JSON.stringify(value) ?? 'nothing', { length: 120 });
}
