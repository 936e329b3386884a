/** What `check` takes and does, on the model and on a checkout. */
import * as z from 'zod/mini';
import type { Plugin } from '../contract/plugin.ts';
import { type FindingId, requireFindingId } from '../invariants/findings.ts';
import type * as waiving from '../invariants/waivers.ts';
import { waiversSchema } from '../load/config.ts';
import { readRun } from '../load/logs/run.ts';
import * as checking from '../queries/check.ts';
import { withAgreement } from '../queries/disagreements.ts';
import { withLog } from '../queries/logs/check-log.ts';
import type { Inquiry } from '../simulation/inquiry.ts';
import type * as model from '../simulation/simulation.ts';
import { strict, validated } from '../support/validation.ts';

export type Waiver<Id extends string = FindingId> = waiving.Waiver<Id>;

export interface CheckOptions<Id extends string = FindingId> extends Pick<checking.CheckOptions, 'rerun'> {
  /** The path of a log of this very run, to have its failure explained. */
  readonly log?: string;
  readonly waivers?: readonly Waiver<Id>[];
}

const checkOptionsSchema = strict({
  rerun: z.optional(z.boolean()),
  log: z.optional(z.string()),
  waivers: z.optional(waiversSchema),
});

export function* checked(simulation: model.Simulation, options: CheckOptions<string>): Inquiry<checking.CheckResult> {
  const result = yield* checking.check([simulation], options);
  const explained = options.log === undefined ? result : withLog(result, [simulation], readRun(options.log));
  return withAgreement(explained, simulation);
}

export function requireCheckOptions(options: CheckOptions<string>, plugins: readonly Plugin[] | undefined): void {
  validated(checkOptionsSchema, options, 'the second argument of check');
  for (const { finding } of options.waivers ?? []) if (finding) requireFindingId(finding, plugins);
}
