/** The engine that runs a checkout's own playbooks on simulated hosts. */

import mapValues from 'lodash/mapValues.js';
import type { AnsibleVersion } from '../../ansible/versions.ts';
import { type Build, findBuild, isKnownTag } from '../../builds/build.ts';
import type { Engine } from '../../contract/engine.ts';
import type { Result } from '../../contract/result.ts';
import type { Setup } from '../../contract/setup.ts';
import { likelyVersion, readOn } from '../../contract/setup.ts';
import { InputError } from '../../support/errors.ts';
import { findAnsible, seriesOf } from './ansible.ts';
import { type Checkout, checkoutAt } from './checkout.ts';
import { extraVarsIn, parsedInventory } from './inventory.ts';
import { Pool, type PoolOptions } from './pool.ts';
import { castOf, resultOf } from './result.ts';
import { runCase } from './run.ts';

export interface CheckoutOptions extends PoolOptions {
  /** As `--build`: overrides the spec file's. */
  readonly build?: string | undefined;
  /** As `--ansible-playbook`. */
  readonly ansiblePlaybook?: string | undefined;
}

export class CheckoutEngine implements Engine<Build> {
  /** The build of upstream that the checkout is, or that it is taken for. */
  readonly build: Build;
  readonly checkout: Checkout;
  readonly ansible: AnsibleVersion;
  readonly #pool: Pool;

  constructor(checkout: Checkout, build: Build, ansible: AnsibleVersion, pool: Pool) {
    this.ansible = ansible;
    this.checkout = checkout;
    this.build = build;
    this.#pool = pool;
  }

  /** May be called many times at once. Rejects with a `GapError` where a gap in the simulation stops the run. */
  async run(given: Setup, build = this.build): Promise<Result> {
    const setup = readOn({ ...given, ansible: this.ansible }, this.ansible);
    const { inventory, playbook, only, env, registry, limit } = setup;
    const cast = castOf(setup, build);
    inventory.requireReadable(cast.groups.all);
    if (cast.groups.all.length === 0)
      throw new InputError('the inventory has no hosts in the groups masters, nodes or etcd.');
    const run = await runCase(this.#pool, this.checkout, {
      playbook,
      only,
      env,
      registry,
      inventory: parsedInventory(inventory),
      extraVars: extraVarsIn(inventory),
      machines: mapValues(Object.fromEntries(cast.machines), (machine, name) => ({
        ...machine,
        installedVersion: likelyVersion(name, machine, setup, build.line),
      })),
      limit: limit && [...limit],
    });
    return resultOf(run, this.checkout, setup, build, cast);
  }

  /** Ends its processes. They end with factsim in any case. */
  close(): Promise<void> {
    return this.#pool.close();
  }
}

/** Throws an `InputError` if the path is no checkout, its build is unknown, or there is no fit Ansible. */
export function openCheckout(path: string, options: CheckoutOptions = {}): CheckoutEngine {
  const { root, build: stated } = checkoutAt(path, options.build);
  const build = options.build ? findBuild(stated) : upstreamBuild(stated, path);
  const ansible = findAnsible(options.ansiblePlaybook);
  return new CheckoutEngine({ root, build: build.tag }, build, seriesOf(ansible.version), new Pool(ansible, options));
}

function upstreamBuild(stated: string, path: string): Build {
  if (isKnownTag(stated)) return findBuild(stated);
  const way = 'pass --build with the build of upstream that it was forked from';
  throw new InputError(`its spec file states ${stated}, which upstream never released; ${way}.`, { file: path });
}
