/** What the name of a task in a log tells: the checkpoint that it belongs to, and the builds that have it. */
import { CHECKPOINT_ORDER, type Checkpoint } from '../contract/checkpoints.ts';
import { checkpointTask, checkpointTasks } from './checkpoint-tasks.ts';
import { lineOf } from './released.ts';

export interface TaskName {
  /** Without the role. A task that has no name goes by its action. */
  readonly name: string;
  readonly role?: string | undefined;
}

const API: readonly Checkpoint[] = ['control-plane', 'api', 'master-service'];

/** The tasks that meet the same fault as a checkpoint's own: the next wait, an upgrade's, or the one that reports it. */
export const FURTHER: readonly (readonly [
  checkpoints: readonly Checkpoint[],
  names: readonly string[],
  role?: string,
])[] = [
  [
    ['health-checks'],
    ['Run health checks (install) - Fedora', 'Run health checks (upgrade)', 'openshift_health_check'],
  ],
  [
    ['excluder'],
    ['Install docker excluder - dnf', 'Install openshift excluder - yum', 'Install openshift excluder - dnf'],
  ],
  [['packages'], ['Install Node package, sdn-ovs, conntrack packages', 'Install Node package']],
  [['packages'], ['download new node packages', 'install new node packages', 'Upgrade master packages - yum']],
  [['control-plane'], ['Wait for all control plane pods to become ready', 'Report control plane errors']],
  [API, ['Wait for API to become available', 'Wait for APIs to become available']],
  [API, ['verify API server', 'verify Local API server']],
  [['master-service'], ['Start and enable master api on first master', 'Start and enable master api all masters']],
  [['master-service'], ['restart master api']],
  [['node-service'], ['Start and enable node again', 'Abort if node failed to start', 'restart node']],
  [['drain'], ['Drain Node for Kubelet upgrade']],
  [['approval'], ['Report approval errors', 'Approve the node']],
  [['registration'], ['Wait for node to be ready']],
  [['hosted'], ['Ensure OpenShift pod correctly rolls out (best-effort today)']],
  [['web-console'], ['Report console errors'], 'openshift_web_console'],
  [['console'], ['Report console errors'], 'openshift_console'],
  [['service-catalog'], ['Wait for Controller Manager rollout success']],
  [['service-catalog'], ['Report errors'], 'openshift_service_catalog'],
];

/** The role that a file of the checkout lies in. */
export function roleAt(file: string): string | undefined {
  return /^roles\/([^/]+)\//.exec(file)?.[1];
}

/** Case has changed between builds, and a pasted name may be wrapped anywhere. */
const squeezed = (name: string): string => name.replace(/\s+/g, '').toLowerCase();

/** Whether a logged name is that of a task, whose templates may have been filled in. */
export function isNameFor(logged: string, task: string): boolean {
  const [name, [first = '', ...later]] = [squeezed(logged), squeezed(task).split(/\{\{.*?\}\}/)];
  if (later.length === 0) return name === first;
  let end = name.startsWith(first) ? first.length : -1;
  for (const part of later) if (end >= 0) end = name.includes(part, end) ? name.indexOf(part, end) + part.length : -1;
  return end >= 0 && name.endsWith(later.at(-1) as string);
}

/** The checkpoints that a task belongs to on any build. Without its role, a name may fit several. */
export function checkpointsOfTask({ name, role }: TaskName): Checkpoint[] {
  const fits = (task: string, owner?: string): boolean => isNameFor(name, task) && (!role || !owner || role === owner);
  const further = FURTHER.filter(([, names, owner]) => names.some((task) => fits(task, owner)));
  return CHECKPOINT_ORDER.filter(
    (checkpoint) =>
      further.some(([checkpoints]) => checkpoints.includes(checkpoint)) ||
      checkpointTasks(checkpoint).some(({ at, task }) => fits(task, roleAt(at))),
  );
}

/** Tasks that some lines lack altogether. */
const OF_LINES: readonly (readonly [names: RegExp, lines: readonly string[]])[] = [
  [/^Start and enable master api/, ['3.9']],
  [/^Waiting for console rollout/, ['3.11']],
  [/^(?:Report control plane errors|Start and enable self-hosting node)$|control plane pods/, ['3.10', '3.11']],
];

/** Tells the builds that may have a task of exactly this name. Undefined if it tells nothing. */
export function buildsWithTask(name: string): ((tag: string) => boolean) | undefined {
  const lines = OF_LINES.find(([names]) => names.test(name))?.[1];
  const own = CHECKPOINT_ORDER.filter((checkpoint) => checkpointTasks(checkpoint).some(({ task }) => task === name));
  if (!lines && own.length === 0) return undefined;
  const isNamedSo = (tag: string): boolean => own.some((checkpoint) => checkpointTask(checkpoint, tag).task === name);
  return (tag) => (!lines || lines.includes(lineOf(tag))) && (own.length === 0 || isNamedSo(tag));
}
