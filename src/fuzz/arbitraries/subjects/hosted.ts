import type { Subject } from '../draft.ts';

export const HOSTED_DRAWS: Subject = { settings: [], mistakes: [] };
