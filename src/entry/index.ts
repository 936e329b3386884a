/** The library. docs/library.md describes it. */
export { allBuilds, type Build } from '../builds/build.ts';
export type { FactPath, Openshift } from '../contract/facts.ts';
export type { MachineSpec } from '../contract/machine.ts';
export type { ClusterNode, HostOutcome, WrittenOutcome } from '../contract/outcome.ts';
export type {
  HostView,
  MasterView,
  Plugin,
  PluginBreach as Breach,
  PluginInvariant,
  RunView,
} from '../contract/plugin.ts';
export type { Refusal } from '../contract/refusal.ts';
export type { Setup } from '../contract/setup.ts';
export { type Finding, type FindingId, INVARIANTS } from '../invariants/findings.ts';
export type { Invariant } from '../invariants/invariant.ts';
export type { Unchecked } from '../invariants/unchecked.ts';
export type { Case } from '../load/case.ts';
export type { SetupFiles } from '../load/setup.ts';
export type { Bisection } from '../queries/bisect.ts';
export type { CheckResult } from '../queries/check.ts';
export type { Explanation } from '../queries/explanation.ts';
export type { LogReport } from '../queries/logs/check-log.ts';
export { type RowResult, runRow } from '../scenario/runner.ts';
export type { Row, Table } from '../scenario/table.ts';
export type { Outcome } from '../simulation/outcome.ts';
export { InputError, type Location } from '../support/errors.ts';
export type { CheckOptions, Waiver } from './checking.ts';
export * from './checkout.ts';
export * from './fuzz.ts';
export type { InstallerOptions } from './installer.ts';
export * from './library.ts';
export type { Simulation } from './simulation.ts';
export { parseTable, readTables } from './tables.ts';
