/** Runs one case on a checkout, and reduces the adaptor's answer to what the installer did. */
import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import mapValues from 'lodash/mapValues.js';
import type { Definition } from '../../ansible/inventory/definition.ts';
import { parseJson } from '../../ansible/python/json.ts';
import { type Dict, isDict } from '../../ansible/python/value.ts';
import { lineOf } from '../../builds/released.ts';
import { REPORTED_VARIABLES } from '../../contract/facts.ts';
import type { Machine } from '../../contract/machine.ts';
import { completeMachine, type Stored } from '../../contract/machine.ts';
import { isLineOfServices } from '../../contract/openshift.ts';
import type { Runtime } from '../../contract/result.ts';
import type { Playbook, Registry } from '../../contract/setup.ts';
import { groupBy } from '../../support/group-by.ts';
import { type Checkout, playbookFile } from './checkout.ts';
import {
  awaitedStaticPod,
  eventsOf,
  type FileChange,
  type HostEvent,
  type PackageInstall,
  packagesOf,
  restartedRuntime,
} from './effects.ts';
import { type Gap, GapError } from './gap.ts';
import { encodeVariables } from './inventory.ts';
import type { Pool } from './pool.ts';
import type { AdaptorInventory, RawFailure, RawHost, RawRun, Request } from './protocol.ts';
import { type FailureReason, reasonOf } from './reasons.ts';
import { type Founding, foundingOf, servicesOf } from './services.ts';
import { withSortedSets } from './sets.ts';
import { simulatedHost } from './simulated-host.ts';
import { imagesOf, masterConfigOf } from './written.ts';

const CONTROL_HOST = completeMachine('localhost', 0, { hostname: 'control', fqdn: null, ip: '192.0.2.1' });

export interface CheckoutCase {
  readonly playbook: Playbook;
  readonly only?: 'facts' | undefined;
  readonly inventory: AdaptorInventory;
  readonly extraVars?: readonly Definition[];
  readonly env?: Request['env'] | undefined;
  /** One for each host that the playbook runs on. */
  readonly machines: Readonly<Record<string, Machine>>;
  readonly registry?: Registry | undefined;
  readonly limit?: readonly string[] | undefined;
}

/** A stop that no cluster could have averted. */
export interface Failure {
  readonly reason: FailureReason;
  readonly message: string;
  /** These are absent where Ansible stops between tasks. */
  readonly host?: string | undefined;
  readonly task?: string | undefined;
  /** From the checkout's root. */
  readonly file?: string;
  readonly line?: number;
}

export interface HostRun {
  /** Absent if the facts module never ran. */
  readonly openshift: Dict | undefined;
  readonly localFacts: Stored | undefined;
  readonly vars: Dict;
  readonly pulls: readonly string[];
  readonly packages: readonly PackageInstall[];
  readonly restartedRuntimes: readonly Runtime[];
  readonly awaitedPods: readonly string[];
  readonly events: readonly HostEvent[];
  /** Those of the events that change a file. */
  readonly files: readonly FileChange[];
  readonly masterConfig: Record<string, string> | undefined;
  readonly images: Record<string, string> | undefined;
  /** What is written for each service. */
  readonly components: Record<string, Dict>;
}

export interface CheckoutRun {
  readonly failure: Failure | undefined;
  /** What the run went on without. A check that needed it has neither passed nor failed. */
  readonly gaps: readonly Gap[];
  /** The environment variables that it read and the case does not set. */
  readonly unsetEnv: readonly string[];
  /** As they stand at the end, or at the failure. */
  readonly hosts: Readonly<Record<string, HostRun>>;
  readonly groups: RawRun['groups'];
}

/** The playbooks reach their roles through links, which are followed. */
function placeOf(root: string, path: string | null | undefined): { file?: string; line?: number } {
  const [, file, line] = /^(.+):(\d+)$/.exec(path ?? '') ?? [];
  return file ? { file: relative(root, realpathSync(file)), line: Number(line) } : {};
}

function hostRun(
  raw: RawRun,
  name: string,
  host: RawHost,
  events: readonly HostEvent[],
  founding: Founding | undefined,
  hasServices: boolean,
): HostRun {
  const { openshift, openshift_deployment_type: _, ...vars } = parseJson(host.variables) as Dict;
  const log = raw.log.filter((logged) => logged.host === name);
  const files = events.filter((event) => 'path' in event);
  return {
    openshift: isDict(openshift) ? withSortedSets(openshift) : undefined,
    localFacts: host.factFile ? (parseJson(host.factFile) as Stored) : undefined,
    vars,
    pulls: [...new Set(host.pulls)].sort(),
    packages: log.flatMap(packagesOf),
    restartedRuntimes: [...new Set(log.flatMap(restartedRuntime))],
    awaitedPods: log.flatMap(awaitedStaticPod),
    events,
    files,
    masterConfig: masterConfigOf(files),
    images: imagesOf(log),
    components: servicesOf(files, log, founding, hasServices),
  };
}

function failureOf(root: string, failure: RawFailure, hosts: RawRun['hosts']): Failure {
  const { host, task, message } = failure;
  const variables = JSON.parse(hosts[host ?? '']?.variables ?? '{}');
  return {
    reason: reasonOf(failure, variables.openshift_deployment_type),
    message,
    host,
    task,
    ...placeOf(root, failure.path),
  };
}

export function reduce(root: string, raw: RawRun, hasServices = false): CheckoutRun {
  const gaps = raw.gaps.map(({ kind, subject, task, path }) => ({
    kind,
    subject,
    task: task ?? undefined,
    ...placeOf(root, path),
  }));
  if (raw.failure?.unknown) {
    const { message, task, path } = raw.failure;
    throw new GapError([
      ...gaps,
      { kind: 'value', subject: message.split('\n', 1).join(), task, ...placeOf(root, path) },
    ]);
  }
  const founding = foundingOf(raw.log);
  const events = groupBy(eventsOf(raw), ([host]) => host);
  return {
    failure: raw.failure ? failureOf(root, raw.failure, raw.hosts) : undefined,
    gaps,
    unsetEnv: raw.unsetEnv,
    hosts: mapValues(raw.hosts, (host, name) =>
      hostRun(raw, name, host, events.get(name)?.map(([, event]) => event) ?? [], founding, hasServices),
    ),
    groups: raw.groups,
  };
}

/** Throws a `GapError` if a gap stops the run. */
export async function runCase(pool: Pool, checkout: Checkout, given: CheckoutCase): Promise<CheckoutRun> {
  const { root, build } = checkout;
  const offered = given.registry?.openshift ?? build.replace(/-.*/, '');
  const request: Request = {
    inventory: given.inventory,
    extraVars: encodeVariables(given.extraVars ?? []),
    env: given.env ?? {},
    machines: mapValues({ localhost: CONTROL_HOST, ...given.machines }, (machine) =>
      simulatedHost(machine, offered, !given.only),
    ),
    limit: given.limit,
    report: ['openshift', 'openshift_deployment_type', ...REPORTED_VARIABLES],
  };
  const raw = await pool.run([root, playbookFile(checkout, given.playbook), given.only ?? 'whole'], request);
  return reduce(root, raw, isLineOfServices(lineOf(build)));
}
