import { settingIgnored } from './setting-ignored.ts';
import { staleFact } from './stale-fact.ts';

export const VARIABLE_CLAIMS = [settingIgnored, staleFact];
