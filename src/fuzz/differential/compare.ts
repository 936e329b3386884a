/** One case on the model and on a checkout. */
import { differences } from '../../ansible/python/differences.ts';
import type { Build } from '../../builds/build.ts';
import type { Engine } from '../../contract/engine.ts';
import { factOf, knownPaths } from '../../contract/paths.ts';
import type { Plugin } from '../../contract/plugin.ts';
import type { Refusal } from '../../contract/refusal.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { describeGap, GapError } from '../../engines/checkout/gap.ts';
import { FINDING_IDS, type Finding } from '../../invariants/findings.ts';
import { hostOutcome } from '../../simulation/outcome.ts';
import { Simulation, simulate } from '../../simulation/simulation.ts';
import { InputError } from '../../support/errors.ts';
import { type DrawnCase, simulateDrawn } from '../arbitraries/cases.ts';
import { factAround } from '../search/states.ts';

/** The subject of a difference in whether, or why, the installer refuses. */
export const FAILURE = 'failure';

/** The path of a plugin's invariant that the checkout breaks, whether or not upstream does. Its subject is the invariant's id. */
export const BREACH = 'findings';

export interface Deviation {
  /** What differences are grouped by: a fact, or the two verdicts. */
  readonly subject: string;
  /** As in tables. It may lie inside the fact. */
  readonly path: string;
  readonly host?: string;
  /** Undefined stands for nothing at that path. */
  readonly upstream: unknown;
  readonly checkout: unknown;
  /** The checkout's, if it refuses. */
  readonly refusal?: Refusal | undefined;
}

/** A case with a gap has no deviations, and is no agreement either. */
export interface Trial {
  readonly gaps: readonly string[];
  readonly deviations: readonly Deviation[];
}

/** A checkout is compared on these alone, since they are ten times as quick as its whole playbook. */
export function factStepsOf(drawn: DrawnCase): Simulation {
  return simulateDrawn({ ...drawn, only: 'facts' });
}

/** Undefined where the model cannot say what upstream does. */
export function modelled(drawn: DrawnCase): Simulation | undefined {
  try {
    const simulation = factStepsOf(drawn);
    return Object.values(simulation.result.unknown).flat().length > 0 ? undefined : simulation;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function viewOf(host: HostResult | undefined): object {
  if (!host) return {};
  const { openshift, ...rest } = hostOutcome(host);
  return { ...openshift, ...rest };
}

function deviationsOf(upstream: Result, checkout: Result): Deviation[] {
  const [[expected], [refusal]] = [upstream.refusals, checkout.refusals];
  if (expected || refusal) {
    if (expected?.reason === refusal?.reason) return [];
    const subject = `${refusal?.reason ?? 'accepted'}-for-${expected?.reason ?? 'accepted'}`;
    return [{ subject, path: FAILURE, upstream: expected?.reason, checkout: refusal?.reason, refusal }];
  }
  return upstream.hosts.flatMap((host) =>
    differences(viewOf(host), viewOf(checkout.hosts.find(({ name }) => name === host.name))).map(
      ({ path, before, after }) => ({
        subject: factAround(path),
        path,
        host: host.name,
        upstream: before,
        checkout: after,
      }),
    ),
  );
}

function breachesOf(
  { setup, build }: Simulation,
  results: readonly [Result, Result],
  plugins: readonly Plugin[] | undefined,
): Deviation[] {
  if (!plugins || results.some(({ refusals }) => refusals.length > 0)) return [];
  const [upstream = [], checkout = []] = results.map((result): Finding[] =>
    new Simulation({ ...setup, plugins }, build, result).findings.filter(({ id }) => !FINDING_IDS.includes(id)),
  );
  return checkout.map(({ id, host, message }) => ({
    subject: id,
    path: BREACH,
    host,
    upstream: upstream.find((found) => found.id === id)?.message,
    checkout: message,
  }));
}

export async function trialOn(engine: Engine<Build>, asked: Simulation, plugins?: readonly Plugin[]): Promise<Trial> {
  const { setup, build, result } = asked;
  try {
    const answer = await engine.run(setup, build);
    const { ansible = setup.inventory.ansible } = engine;
    const modelled = ansible === setup.inventory.ansible ? result : simulate({ ...setup, ansible }, build).result;
    const gaps = answer.gaps?.map(({ message }) => message) ?? [];
    if (gaps.length > 0) return { gaps, deviations: [] };
    return { gaps, deviations: [...breachesOf(asked, [modelled, answer], plugins), ...deviationsOf(modelled, answer)] };
  } catch (error) {
    if (error instanceof GapError) return { gaps: error.gaps.map(describeGap), deviations: [] };
    throw error;
  }
}

/** Sorts causes before their effects, as near as can be told: verdicts, what is read and stored, and what is derived. */
export function rankOf({ path, subject }: Deviation): number {
  const paths = [...knownPaths().keys()];
  const early = [BREACH, FAILURE, 'provider', 'localFacts', 'vars.openshift_'].findIndex((start) =>
    path.startsWith(start),
  );
  const isList = factOf(subject)?.kind === 'list' || subject.includes('no_proxy');
  return (early < 0 ? 5 + Number(isList) : early) * paths.length + Math.max(0, paths.indexOf(subject));
}
