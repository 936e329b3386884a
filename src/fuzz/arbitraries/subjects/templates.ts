import type { Subject } from '../draft.ts';

export const TEMPLATES_DRAWS: Subject = { settings: [], mistakes: [] };
