import type { Subject } from '../draft.ts';

export const MASTERS_DRAWS: Subject = { settings: [], mistakes: [] };
