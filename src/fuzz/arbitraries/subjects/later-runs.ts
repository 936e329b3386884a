import type { Subject } from '../draft.ts';

export const LATER_RUNS_DRAWS: Subject = { settings: [], mistakes: [] };
