/** How a command masks what it shows, unless `--show-secrets` is given. */
import type { Setup } from '../contract/setup.ts';
import { type Mask, maskerOf } from '../secrets/mask.ts';
import { maskerFor } from '../secrets/run-mask.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Arguments } from './options.ts';

export function maskFor(args: Arguments, setup: Pick<Setup, 'inventory' | 'env'>): Mask {
  return args.has('show-secrets') ? (data) => data : maskerOf(setup);
}

export function maskOfAll(masks: readonly Mask[]): Mask {
  return (data, path) => masks.reduce((masked, mask) => mask(masked, path), data);
}

/** As `maskFor`, for what a run of either engine gives. */
export function maskForRun(args: Arguments, simulation: Simulation): Mask {
  return args.has('show-secrets') ? (data) => data : maskerFor(simulation);
}
