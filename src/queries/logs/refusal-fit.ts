/** Whether a refusal is the one that a log shows. */
import intersection from 'lodash/intersection.js';
import { LOCALHOST } from '../../ansible/inventory/inventory.ts';
import { isNameFor, roleAt } from '../../builds/logged-tasks.ts';
import type { Refusal } from '../../contract/refusal.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';
import type { Symptoms } from '../../load/logs/symptoms.ts';
import { reachedFrom, wordsInTemplates } from '../../secrets/references.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { memo } from '../../support/memo.ts';
import { type Fit, OTHER_HOSTS, OTHER_MESSAGE } from './fit.ts';
import { distinct, hostsCalled, isSharedBySome } from './hosts.ts';

/** These run on the first master, for all hosts. */
const SANITY_CHECKS = 'playbooks/init/sanity_checks.yml';

const INSTALLERS_VARIABLE = /^(?:openshift|oreg|osm?|osn)_\w+$/;

const installersAmong = memo((words: readonly string[]) => words.filter((word) => INSTALLERS_VARIABLE.test(word)));

/** A task without a name goes by its action, which many tasks share. */
const isAction = (name: string): boolean => /^[a-z_]+$/.test(name);

function isSameTask({ task, at = '' }: Refusal, { task: logged, checkpoints }: LoggedFailure): boolean {
  if (logged.name === undefined) return logged.at === at;
  if (task === undefined || !isNameFor(logged.name, task)) return false;
  if (isAction(task)) return checkpoints.length === 0 && (logged.at ? logged.at === at : logged.role === roleAt(at));
  const role = logged.at ? roleAt(logged.at) : logged.role;
  return role === undefined || roleAt(at) === undefined || role === roleAt(at);
}

/** Its variable, and those that this is made of. */
function variablesOf({ variable, host }: Refusal, { setup: { inventory } }: Simulation): string[] {
  const parts = (name: string): string[] => wordsInTemplates(inventory.definition(host, name)?.value);
  return [...reachedFrom(variable ? [variable] : [], parts)];
}

function isOnItsHosts(refusal: Refusal, { hosts, symptoms }: LoggedFailure, run: Simulation): boolean {
  if (hosts.every((host) => LOCALHOST.includes(host))) return true;
  const [failed, { firstMaster }] = [hostsCalled(hosts, run), run.result.groups];
  const actsForOthers =
    refusal.at === SANITY_CHECKS || refusal.hosts.some((host) => distinct(symptoms.words).has(host));
  return (
    refusal.hosts.some((host) => failed.has(host)) ||
    isSharedBySome(refusal, failed, run) ||
    (actsForOthers && firstMaster !== undefined && failed.has(firstMaster.name))
  );
}

/** The message names what is undefined, empty or removed, so that of the refusal has to be among it. */
function namesAnother(
  { reason, message }: Refusal,
  own: readonly string[],
  { words, undefinedNames, emptyGroups }: Symptoms,
): boolean {
  if (reason === 'removed-variable') return installersAmong(words).length > 0;
  const lacking = reason === 'undefined-variable' ? [...undefinedNames, ...emptyGroups] : [];
  return lacking.length > 0 && intersection(lacking, [...own, ...message.split(/\W+/)]).length === 0;
}

export function refusalFit(refusal: Refusal, failure: LoggedFailure, run: Simulation): Fit | undefined {
  const [{ reason, variable = '', at = '', task = '' }, { words, missing, reasons, checks }] = [
    refusal,
    failure.symptoms,
  ];
  if (checks.length > 0) return undefined;
  const own = variablesOf(refusal, run);
  // Which task reads a template first depends on the hosts, but the name that it lacks is the same for each.
  const lacksTheSame = reason === 'undefined-variable' && intersection(missing, own).length > 0;
  const isNamed = lacksTheSame || distinct(words).has(variable);
  const role = failure.task.role ?? roleAt(failure.task.at ?? '');
  const isNear = failure.task.name === undefined || (role !== undefined && role === roleAt(at));
  if (!isSameTask(refusal, failure) && !lacksTheSame && !(isNamed && isNear && failure.checkpoints.length === 0))
    return undefined;
  if (!isOnItsHosts(refusal, failure, run)) return OTHER_HOSTS;
  if (isNamed) return { explains: true, isConfirmed: true };
  if (namesAnother(refusal, own, failure.symptoms)) return OTHER_MESSAGE;
  const isTold = reasons.some((told) => told === reason);
  if (at === SANITY_CHECKS && reason !== 'task-failed' && reasons.length > 0)
    return isTold ? { explains: true, isConfirmed: false } : OTHER_MESSAGE;
  const others = isAction(task) && variable ? installersAmong(words) : [];
  const isAboutOthers = others.length > 0 && missing.length === 0 && intersection(others, own).length === 0;
  return isAboutOthers ? OTHER_MESSAGE : { explains: true, isConfirmed: isTold };
}
