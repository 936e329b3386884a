import type { Subject } from '../draft.ts';

export const COMPONENTS_DRAWS: Subject = { settings: [], mistakes: [] };
