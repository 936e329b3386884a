/** A checkout in the library. */

import { copied } from '../ansible/python/copied.ts';
import type * as builds from '../builds/build.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { Setup } from '../contract/setup.ts';
import type { FindingId } from '../invariants/findings.ts';
import * as cases from '../load/case.ts';
import type * as checking from '../queries/check.ts';
import type { LogCheck } from '../queries/logs/check-log.ts';
import * as runner from '../scenario/runner.ts';
import type { Row } from '../scenario/table.ts';
import { answered } from '../simulation/inquiry.ts';
import type { Outcome } from '../simulation/outcome.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import type * as model from '../simulation/simulation.ts';
import { type CheckOptions, checked, requireCheckOptions } from './checking.ts';
import { type InstallerOptions, installerAt } from './installer.ts';
import { type IdsWith, type PluginOptions, pluginsIn, type WithIds } from './plugins.ts';
import { setupOf } from './setups.ts';
import { HandedOut, type Simulation } from './simulation.ts';

/** A checkout, whose own playbooks answer. Calls that are made at once run on all cores. */
export interface Checkout<Id extends string = FindingId> {
  readonly build: builds.Build;
  simulate(setup: Setup): Promise<Simulation<Id>>;
  resolve(data: Omit<cases.Case, 'build'> & { build?: string }): Promise<WithIds<Outcome, Id>>;
  check(setup: Setup, options?: CheckOptions<Id>): Promise<WithIds<checking.CheckResult, Id> & Partial<LogCheck>>;
  /** Undefined if the row's builds do not hold the checkout's. */
  runRow(row: Row): Promise<runner.RowResult | undefined>;
  /** Ends its processes, which otherwise end with the program. */
  close(): Promise<void>;
}

/** Rejects with an `InputError` if the path is no checkout, its build is unknown, or there is no fit Ansible. */
export async function openInstaller<Given extends Plugin = never>(
  path: string,
  options: InstallerOptions & PluginOptions<Given> = {},
): Promise<Checkout<IdsWith<Given>>> {
  const installer = await installerAt(path, options);
  const plugins = pluginsIn(options);
  const run = (setup: Setup): Promise<model.Simulation> => installer.simulate(setupOf(setup, plugins));
  const { build, close } = installer;
  return {
    build,
    close,
    simulate: async (setup) => new HandedOut(await run(setup)),
    resolve: async (data) => copied(outcomeOf(await run(cases.loadCaseFor(build, data).setup))),
    async check(setup, checkOptions = {}) {
      requireCheckOptions(checkOptions, plugins);
      return copied(await answered(checked(await run(setup), checkOptions), installer));
    },
    async runRow(listed) {
      runner.requireRow(listed);
      const row = runner.rowFor(listed, installer);
      return row && answered(runner.rowResult({ ...row, plugins: row.plugins ?? plugins }), installer);
    },
  };
}
