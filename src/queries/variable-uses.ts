/** Where a variable of the inventory ends up. */
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { isKnownPath } from '../contract/paths.ts';
import type { HostResult } from '../contract/result.ts';
import type { Reason, TraceEvent } from '../installer/runtime/trace.ts';
import { reachedFrom, wordsInTemplates } from '../secrets/references.ts';
import { factAt, isInReach } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { groupBy } from '../support/group-by.ts';

type Use = readonly [subject: string, reason: Pick<Reason, 'inputs'>];

function usesIn(event: TraceEvent): Use[] {
  if (event.kind === 'decision') return [[event.subject.startsWith('pulled.') ? 'pulls' : event.subject, event]];
  if (event.kind === 'deletion') return [];
  return [
    ...Object.entries(event.sources).map(([key, reason]): Use => [`${event.role}.${key}`, reason]),
    ...event.derivations,
  ];
}

function templateUses(inventory: Inventory, host: string): Use[] {
  return [...inventory.names(host)].map((name) => [
    `vars.${name}`,
    { inputs: wordsInTemplates(inventory.definition(host, name)?.value).map((word) => `vars.${word}`) },
  ]);
}

/** The other variables, the facts and the written values that are made from it, however indirectly, with their last values. */
export function usesOf(
  variable: string,
  simulation: Simulation,
  host: HostResult,
  events: readonly TraceEvent[],
): Record<string, unknown> {
  const uses = [
    ...templateUses(simulation.setup.inventory, host.name),
    ...events.filter((event) => event.host === host.name).flatMap(usesIn),
  ];
  const readers = groupBy(
    uses.flatMap(([subject, { inputs = [] }]) => inputs.map((input) => ({ subject, input }))),
    ({ input }) => input,
  );
  const [, ...reached] = reachedFrom(
    [`vars.${variable}`],
    (input) => readers.get(input)?.map(({ subject }) => subject) ?? [],
  );
  const lastValue = (subject: string): unknown => {
    if (!isKnownPath(subject))
      return subject.startsWith('vars.') ? host.setting(subject.slice('vars.'.length))?.value : undefined;
    return isInReach(simulation, subject) && !host.written.leftOut?.has(subject)
      ? factAt(simulation, host, subject)
      : undefined;
  };
  return Object.fromEntries(
    reached.map((subject) => [subject, lastValue(subject)]).filter(([, value]) => value !== undefined),
  );
}
