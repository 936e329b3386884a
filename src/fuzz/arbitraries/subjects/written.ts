import type { Subject } from '../draft.ts';

export const WRITTEN_DRAWS: Subject = { settings: [], mistakes: [] };
