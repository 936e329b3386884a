/** Why a variable's value did not reach the fact or the file that it is meant for. */

import type { HostResult, Result } from '../../contract/result.ts';
import { feeds } from '../../contract/settings.ts';
import type { Diagnosis } from '../invariant.ts';
import { UNEXPLAINED } from '../invariant.ts';

const FACT_FILE_DELETED: Diagnosis = {
  cause: 'fact-file-deleted',
  why: 'The value is stored in the fact file at the start. Node preparation deletes that file, nothing passes the value again, and the default comes back.',
  remedy: 'Use a build that keeps the fact file; `factsim bisect` finds the first.',
};

const EXISTING_CONFIG_WINS: Diagnosis = {
  cause: 'existing-config-wins',
  why: 'The existing master config wins over the inventory, without a word.',
  remedy: "A cluster's networks cannot be changed this way: make the inventory agree, or reinstall on clean hosts.",
};

const FIRST_MASTER_WINS: Diagnosis = {
  cause: 'first-master-wins',
  why: "The first master's service network is copied to every host.",
  remedy: 'Set it once, for the whole cluster.',
};

/** `target` is a fact's path, or a key of the master config. `instead` is what to do on a build that never reads it. */
export function causeOfIgnoring(
  result: Result,
  host: HostResult,
  variable: string,
  target: string,
  instead = 'Remove it.',
): Diagnosis {
  const isFact = target.includes('.');
  if (isFact && !feeds(result, variable, target))
    return {
      cause: `${variable.replaceAll('_', '-')}-unread`,
      why: `This build never reads ${variable}.`,
      remedy: instead,
    };
  if (host.account?.lostFactFile) return FACT_FILE_DELETED;
  if (isFact) return UNEXPLAINED;
  const replacedBy = host.account?.replaced[variable.replace('_master_', '_')];
  const isLeftAlone = !host.written.masterConfig && host.machine.masterConfig?.networkConfig !== undefined;
  if (isLeftAlone || replacedBy === 'existing-config') return EXISTING_CONFIG_WINS;
  if (replacedBy === 'first-master') return FIRST_MASTER_WINS;
  const newer = variable.replace(/^osm_/, 'openshift_');
  if (newer === variable || !host.setting(newer)) return UNEXPLAINED;
  return {
    cause: 'newer-name-wins',
    why: `It is only the default of ${newer}, which is set.`,
    remedy: 'Keep one of the two.',
  };
}
