import { idleSetting } from './idle-setting.ts';
import { noClusterHostname } from './no-cluster-hostname.ts';
import { repeatedKey } from './repeated-key.ts';
import { settingIgnored } from './setting-ignored.ts';
import { skippedCheck } from './skipped-check.ts';
import { staleFact } from './stale-fact.ts';
import { unhashedPassword } from './unhashed-password.ts';
import { deadVariable, misspeltVariable, unknownVariable } from './unread-variables.ts';
import { unseenVariable } from './unseen-variable.ts';
import { valueMisread } from './value-misread.ts';

export const VARIABLE_INVARIANTS = [
  settingIgnored,
  staleFact,
  skippedCheck,
  misspeltVariable,
  deadVariable,
  unknownVariable,
  idleSetting,
  unseenVariable,
  valueMisread,
  repeatedKey,
  unhashedPassword,
  noClusterHostname,
];
