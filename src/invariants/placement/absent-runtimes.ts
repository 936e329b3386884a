/** An upgrade fails on the service of a container runtime that the node does not have. */
import type { InstallerTask } from '../../contract/checkpoints.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { isOn } from '../../contract/settings.ts';
import type { Breach, Report } from '../invariant.ts';

const USE_CRIO = 'openshift_use_crio';
const CRIO_ONLY = `${USE_CRIO}_only`;

const STOPPING = 'roles/openshift_node/tasks/upgrade/stop_services.yml';
const STARTING = 'roles/openshift_node/tasks/upgrade/restart.yml';

function failsAt(place: InstallerTask): Pick<Breach, 'stopsAt' | 'place' | 'symptom'> {
  return { stopsAt: 'node-service', place, symptom: 'The task cannot find that service, and the node stays stopped.' };
}

function absentCrio(host: HostResult): Breach | undefined {
  // Where the switch cannot be known, it may well be on.
  if (!host.effects.restartedRuntimes?.includes('cri-o') || isOn(host, USE_CRIO, !!host.setting(USE_CRIO))) return;
  return {
    cause: 'restarts-absent-crio',
    message: `the upgrade stops and starts CRI-O, which is not installed as ${USE_CRIO} is off`,
    why: 'The install reads that switch through the bool filter. This upgrade does not, and takes any text for true.',
    remedy: `Remove ${USE_CRIO}, or write False with a capital F and no quotes.`,
    variable: USE_CRIO,
    ...failsAt({ at: STOPPING, task: 'Stop crio' }),
  };
}

function absentDocker({ given }: Result, host: HostResult): Breach | undefined {
  if (!host.effects.restartedRuntimes?.includes('docker') || !isOn(host, CRIO_ONLY)) return;
  if (given.components().nodesAlwaysGetDocker) return;
  return {
    cause: 'restarts-absent-docker',
    message: `the upgrade starts Docker, which is not installed as ${CRIO_ONLY} is on`,
    why: `This upgrade does not look at ${CRIO_ONLY} when it restarts a node's services.`,
    remedy: 'Use a build that leaves Docker alone; `factsim bisect` finds the first.',
    variable: CRIO_ONLY,
    assuming: 'no other package, such as cockpit-docker, has brought Docker along',
    ...failsAt(
      host.isMaster
        ? { at: STOPPING, task: 'stop docker to kill static pods' }
        : { at: STARTING, task: 'Restart container runtime' },
    ),
  };
}

export function reportAbsentRuntimes(result: Result, report: Report): void {
  if (!result.given.isInstalled) return;
  for (const host of result.hosts) {
    const fault = absentDocker(result, host) ?? absentCrio(host);
    if (fault) report(host, fault);
  }
}
