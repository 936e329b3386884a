/** Shrinks a case in which a checkout deviates, with few runs of the checkout. */
import { same } from '../../ansible/python/differences.ts';
import { factAt } from '../../simulation/look-up.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/cases.ts';
import { shrink, shrinkInBigSteps } from '../shrink.ts';
import { BREACH, type Deviation, FAILURE, modelled, type Trial } from './compare.ts';

/** The most runs of the checkout for one difference. */
const BUDGET = 60;

export interface Example {
  readonly drawn: DrawnCase;
  readonly deviations: readonly Deviation[];
}

/** Gives no verdict once the time is up. */
export type Ask = (simulation: Simulation) => Promise<Trial | undefined>;

/** The least case in which upstream still does the same. It costs no run, and often keeps the difference. */
function guess(drawn: DrawnCase, { path, upstream }: Deviation): DrawnCase {
  return shrink(drawn, (candidate) => {
    const simulation = modelled(candidate);
    if (path === BREACH) return simulation !== undefined && !simulation.failure;
    if (!simulation || path === FAILURE) return simulation !== undefined && simulation.failure?.reason === upstream;
    return (
      !simulation.failure && simulation.result.hosts.some((host) => same(factAt(simulation, host, path), upstream))
    );
  });
}

/** `isLeast` is false if the time or the budget ran out first. */
export async function reduced(example: Example, lead: Deviation, ask: Ask): Promise<Example & { isLeast: boolean }> {
  const reason = lead.path === FAILURE ? lead.upstream : undefined;
  const verdicts = new Map<string, Trial | undefined>();
  let { deviations } = example;
  let isLeast = true;
  const stillDeviates = async (candidate: DrawnCase): Promise<boolean> => {
    const [simulation, key] = [isLeast && modelled(candidate), JSON.stringify(candidate)];
    if (!simulation || simulation.failure?.reason !== reason) return false;
    if (!verdicts.has(key)) verdicts.set(key, verdicts.size < BUDGET ? await ask(simulation) : undefined);
    const verdict = verdicts.get(key);
    isLeast = verdict !== undefined;
    if (!verdict?.deviations.some(({ subject }) => subject === lead.subject)) return false;
    deviations = verdict.deviations;
    return true;
  };
  const guessed = guess(example.drawn, lead);
  const drawn = await shrinkInBigSteps((await stillDeviates(guessed)) ? guessed : example.drawn, stillDeviates);
  return { drawn, deviations, isLeast };
}
