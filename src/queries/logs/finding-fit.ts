/** Whether a finding is what a log shows. */
import { isNameFor } from '../../builds/logged-tasks.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Finding } from '../../invariants/findings.ts';
import { NAME_INVARIANTS } from '../../invariants/names/invariants.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { type Fit, OTHER_HOSTS } from './fit.ts';
import { type Called, finderFor, hostsCalled, isSharedBySome } from './hosts.ts';

const MISMATCH = 'node-name-mismatch';

/** The invariants that the check of the packages can show. That of the images can show any that stops there. */
const ABOUT_PACKAGES = ['release-misread', 'version-skew', 'unavailable-version'];

const KEEP_API_DOWN = ['etcd-unreachable', 'port-clash', 'missing-config-file', 'invalid-master-config'];

/** One host waits there for the whole cluster, so the host that fails says nothing of where the fault lies. */
const FOR_ALL: readonly Checkpoint[] = [
  'master-certificates',
  'node-groups',
  'sync-pods',
  'master-sync',
  'approval',
  'node-sync',
  'glusterfs',
  'router',
  'hosted',
  'node-selection',
  'monitoring',
  'web-console',
  'console',
  'logging',
  'service-catalog',
  'template-broker',
];

/** The masters wait there, also for what lies on etcd's hosts or the load balancer. */
const ON_MASTERS: readonly Checkpoint[] = ['control-plane', 'master-service', 'api'];

function stopsThere({ stopsAt, task }: Finding, { task: { name }, checkpoints }: LoggedFailure): boolean {
  if (stopsAt === undefined) return false;
  return checkpoints.includes(stopsAt) || (name !== undefined && task !== undefined && isNameFor(name, task));
}

function isOnItsHosts(finding: Finding, { hosts, symptoms }: LoggedFailure, run: Simulation): boolean {
  const [failed, named] = [hostsCalled(hosts, run), hostsCalled(symptoms.nodes, run)];
  const [checkpoint, isOfNames] = [finding.stopsAt as Checkpoint, NAME_INVARIANTS.some(({ id }) => id === finding.id)];
  if (failed.size === 0) return hosts.length === 0;
  const holdsOn = (some: Called): boolean =>
    finding.hosts.some((host) => some.has(host)) || (!isOfNames && isSharedBySome(finding, some, run));
  if (named.size > 0) return holdsOn(named) || (!isOfNames && holdsOn(failed));
  const isBehindMasters = !finding.hosts.some((host) => finderFor(run)(host)?.isMaster);
  return FOR_ALL.includes(checkpoint) || holdsOn(failed) || (ON_MASTERS.includes(checkpoint) && isBehindMasters);
}

/** Of some names in the log, those that are of the finding's hosts, and whether the kubelet goes by each. */
function namesAtStake(
  { hosts }: Finding,
  lists: readonly (readonly string[])[],
  run: Simulation,
): { isOwn: boolean; isUsed: boolean }[] {
  return hosts.flatMap((listed) => {
    const host = finderFor(run)(listed) as HostResult;
    const names = lists.flatMap((list) => hostsCalled(list, run).get(listed) ?? []);
    return names.map((name) => {
      const isOwn = run.cluster.get(host)?.node.name.toLowerCase() === name;
      return { isOwn, isUsed: !isOwn && host.effects.nameUses.some((use) => use.name === name) };
    });
  });
}

/** A wrong name is told at its first use, and fails each later one too. */
function mismatchFit(finding: Finding, failure: LoggedFailure, run: Simulation): Fit | undefined {
  const { nodes, awaited, absent } = failure.symptoms;
  const asked = namesAtStake(finding, [nodes, awaited], run);
  if (asked.length === 0) return undefined;
  if (asked.every(({ isOwn }) => isOwn))
    return stopsThere(finding, failure)
      ? { explains: false, because: 'the log shows that the installer asks for the very name that the kubelet has' }
      : undefined;
  const isConfirmed = namesAtStake(finding, [nodes, absent], run).some(({ isUsed }) => isUsed);
  return finding.stopsAt ? { explains: true, isConfirmed } : undefined;
}

function shows(check: string, id: string): boolean {
  return check === 'docker_image_availability' || (check.startsWith('package_') && ABOUT_PACKAGES.includes(id));
}

function healthCheckFit({ id }: Finding, checks: readonly string[]): Fit {
  if (checks.length === 0) return { explains: false, because: 'the log does not show which checks have failed' };
  return checks.some((check) => shows(check, id))
    ? { explains: true, isConfirmed: false }
    : { explains: false, because: 'the check that would show it is not among those that have failed' };
}

/** The finding as it shows at one of its other places, if the run has failed there. */
export function movedTo(finding: Finding, { checkpoints }: LoggedFailure): Finding | undefined {
  const stopsAt = finding.alsoAt?.find((checkpoint) => checkpoints.includes(checkpoint));
  return stopsAt && { ...finding, stopsAt };
}

export function findingFit(finding: Finding, failure: LoggedFailure, run: Simulation): Fit | undefined {
  const byName = finding.id === MISMATCH ? mismatchFit(finding, failure, run) : undefined;
  if (byName || !stopsThere(finding, failure)) return byName;
  if (!isOnItsHosts(finding, failure, run)) return OTHER_HOSTS;
  if (finding.stopsAt === 'health-checks') return healthCheckFit(finding, failure.symptoms.checks);
  return { explains: true, isConfirmed: false };
}

/** What a failure shows that the findings with these ids cannot have brought about. */
export function unaccountedFor(
  { symptoms: { checks, isApiSilent, absent } }: LoggedFailure,
  ids: readonly string[],
): string[] {
  const others = checks.filter((check) => !ids.some((id) => shows(check, id))).map((check) => `the check ${check}`);
  if (absent.length > 0 && !isApiSilent && ids.every((id) => KEEP_API_DOWN.includes(id)))
    return ['an API that answers'];
  return isApiSilent && ids.every((id) => id === MISMATCH) ? ['an API that does not answer'] : others;
}
