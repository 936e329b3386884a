import type { Behaviours } from './behaviours.ts';

const FROM_7_6 = { '7.6': '3.10.0-957.27.2', '7.7': '3.10.0-1062' };

/** The oldest kernel that a build accepts, by the release of RHEL. */
export const MINIMUM_KERNELS: Readonly<Record<Behaviours['minimumKernels'], Readonly<Record<string, string>>>> = {
  none: {},
  suffixed: { '7.6': `${FROM_7_6['7.6']}.el7`, '7.7': `${FROM_7_6['7.7']}.el7` },
  'from-7.6': FROM_7_6,
  'from-7.5': { '7.5': '3.10.0-862.31.1', ...FROM_7_6 },
};
