import type { Subject } from '../draft.ts';

export const HOSTS_DRAWS: Subject = { settings: [], mistakes: [] };
