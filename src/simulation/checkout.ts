/** What a checkout does, judged like the model's result and explained by the model where the two agree. */

import isEqual from 'lodash/isEqual.js';
import once from 'lodash/once.js';
import type { AnsibleVersion } from '../ansible/versions.ts';
import type { Build } from '../builds/build.ts';
import type { Engine } from '../contract/engine.ts';
import type { Refusal } from '../contract/refusal.ts';
import { readOn, type Setup } from '../contract/setup.ts';
import type { Finding } from '../invariants/findings.ts';
import { UNEXPLAINED } from '../invariants/invariant.ts';
import { mergedUnchecked, type Unchecked } from '../invariants/unchecked.ts';
import { InputError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import type { Installer } from './inquiry.ts';
import { Simulation, simulate } from './simulation.ts';

function isSameBreach(found: Finding, modelled: Finding): boolean {
  // A warning's message ends in its assumption, which only the model can tell in full.
  const mayBeWordedApart =
    found.evidence !== undefined && [found, modelled].some(({ severity }) => severity !== 'error');
  return (
    found.id === modelled.id &&
    isEqual(found.evidence, modelled.evidence) &&
    (found.variable ?? modelled.variable) === modelled.variable &&
    (mayBeWordedApart || found.message === modelled.message)
  );
}

class CheckoutSimulation extends Simulation {
  override readonly engine = 'checkout';

  readonly #modelled = once((): Simulation | undefined => {
    try {
      return simulate(this.setup, this.build);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });

  readonly #findings = once(() => super.findings.flatMap((finding) => this.#explainedFinding(finding)));

  override get modelled(): Simulation | undefined {
    return this.#modelled();
  }

  override get refusals(): readonly Refusal[] {
    return super.refusals.map((refusal) => this.#explainedRefusal(refusal));
  }

  override get findings(): readonly Finding[] {
    return this.#findings();
  }

  override get unchecked(): readonly Unchecked[] {
    const { gaps = [] } = this.result;
    // The result lists these two among what it could not know.
    const hidden = gaps
      .filter(({ kind }) => kind !== 'vault' && kind !== 'file')
      .map(({ kind, message }) => ({
        id: `gap-${kind}`,
        about: 'what depends on something that the simulated hosts cannot give',
        names: [message],
        supply: 'a real run',
      }));
    return [...super.unchecked, ...mergedUnchecked(hidden)];
  }

  #explainedRefusal(refusal: Refusal): Refusal {
    // The driver has a name for the reasons of the fact steps alone, so a later refusal is known by its task.
    const all = this.modelled?.refusals ?? [];
    const inPlace = all.filter(({ at, task }) => at === refusal.at && task === refusal.task);
    const alike = all.filter(({ reason }) => reason === refusal.reason);
    if (alike.length === 0 && !refusal.at?.startsWith('playbooks/init/')) alike.push(...inPlace);
    const known = alike.find(({ hosts }) => hosts.includes(refusal.host)) ?? alike[0];
    if (!known) return refusal;
    const { reason, variable, file, line, remedy } = known;
    return { ...refusal, reason, variable, file, line, remedy };
  }

  /** The hosts of one finding may have several causes, or only some of them a known one. */
  #explainedFinding(found: Finding): Finding[] {
    if (found.cause !== UNEXPLAINED.cause) return [found];
    const alike = this.modelled?.findings.filter((modelled) => isSameBreach(found, modelled)) ?? [];
    const byCause = groupBy(found.hosts, (host) => alike.find(({ hosts }) => hosts.includes(host)) ?? found);
    return [...byCause].map(([finding, hosts]) => ({ ...finding, host: hosts[0] as string, hosts }));
  }
}

/** Whatever a case says itself, the engine's Ansible reads it, and with `only` it runs just the fact steps. */
export function installerFrom(
  engine: Engine<Build> & { readonly build: Build; readonly ansible: AnsibleVersion },
  only?: Setup['only'],
): Installer {
  const { build, ansible } = engine;
  return {
    build,
    ansible,
    async simulate(given) {
      const setup = readOn({ ...given, ansible, only: only ?? given.only }, ansible);
      return new CheckoutSimulation(setup, build, await engine.run(setup, build));
    },
  };
}
