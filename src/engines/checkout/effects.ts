/** What the logged tasks would do to the hosts. */

import { posix } from 'node:path';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { API_POD_PREFIX } from '../../contract/openshift.ts';
import type { Runtime } from '../../contract/result.ts';
import type { LoggedTask, RawRun } from './protocol.ts';

interface Effect {
  /** Whether it happens depends on what the cluster would answer. */
  readonly maybe: boolean;
}

/** An unknown part of a path or a text reads `<unknown>`. */
export interface FileChange extends Effect {
  readonly path: string;
  readonly change: 'written' | 'edited' | 'deleted';
  /** The template that it comes from. */
  readonly template?: string;
  /** Absent for an edit, and for a copy of another file. */
  readonly text?: string;
  /** What an edit sets, by the key's path. Absent if it does more than set keys. */
  readonly edits?: Readonly<Record<string, Value>>;
  /** The lines that an edit of a text puts in. */
  readonly added?: string;
  /** It leaves a file that is there already as it is. */
  readonly keeps?: boolean;
  /** Part of it is unknown, or was left out by the fact steps. */
  readonly partial: boolean;
}

export interface NodeNameUse extends Effect {
  /** It waits for a static pod, approves requests, drains the node, or waits for or edits its object. */
  readonly task: 'await' | 'approve' | 'drain' | 'manage';
  readonly name: string;
  readonly podPrefix?: string;
}

/** In the order of the run. */
export type HostEvent = FileChange | NodeNameUse;

const textOf = (value: Value | undefined): string =>
  typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
const namesIn = (value: Value | undefined): string[] => [value ?? []].flat().flatMap((part) => textOf(part).split(','));

const TEXT_EDITORS = ['lineinfile', 'blockinfile', 'ini_file', 'replace'];

/** Undefined unless each edit just sets a key. */
function editsOf(args: LoggedTask['args']): Record<string, Value> | undefined {
  const edits = Array.isArray(args.edits) ? args.edits.filter(isDict) : [args];
  const isPlain = ![args, ...edits].some((edit) => edit.action || edit.append || edit.update || edit.separator);
  if (!isPlain || args.state === 'absent') return undefined;
  return Object.fromEntries(edits.map((edit) => [textOf(edit.key), edit.value ?? null]));
}

function fileChange({ action, args, text, maybe, partial }: LoggedTask): FileChange | undefined {
  const change = (path: Value | undefined, kind: FileChange['change'], more = {}): FileChange => ({
    path: textOf(path),
    change: kind,
    ...more,
    maybe,
    partial,
  });
  const dest = textOf(args.dest).replace(/\/$/, () => `/${posix.basename(textOf(args.src))}`);
  const keeps = args.force !== undefined && !toBool(args.force);
  if (action === 'template') return change(dest, 'written', { template: args.src, text: text ?? args.excerpt, keeps });
  if (action === 'copy')
    return change(dest, 'written', { keeps, ...('content' in args && { text: textOf(args.content) }) });
  if (TEXT_EDITORS.includes(action)) {
    const setting = args.option === undefined ? undefined : `${textOf(args.option)} = ${textOf(args.value)}`;
    const added = args.state === 'absent' ? '' : textOf(args.line ?? args.block ?? args.replace ?? setting);
    return change(args.path ?? args.dest ?? args.name, 'edited', { added });
  }
  if (action === 'file' && args.state === 'absent') return change(args.path ?? args.dest ?? args.name, 'deleted');
  const isEdit = action === 'yedit' && args.src && args.state !== 'list';
  return isEdit ? change(args.src, 'edited', { edits: editsOf(args) }) : undefined;
}

const POD_PREFIXES = [API_POD_PREFIX, 'master-controllers-', 'master-etcd-'];

function addressedNodes({ action, args }: LoggedTask): [NodeNameUse['task'], string[], podPrefix?: string] | undefined {
  const name = textOf(args.name);
  const prefix = action === 'oc_obj' && POD_PREFIXES.find((start) => name.startsWith(start));
  if (prefix) return ['await', [name.slice(prefix.length)], prefix === API_POD_PREFIX ? undefined : prefix];
  if (action === 'oc_csr_approve' || action === 'oc_adm_csr') return ['approve', namesIn(args.node_list ?? args.nodes)];
  if (action === 'oc_adm_manage_node') return ['manage', namesIn(args.node)];
  if (action.startsWith('oc_') && args.kind === 'node' && name) return ['manage', [name]];
  const drained = /\sdrain\s+(\S+)/.exec(textOf(args._raw_params))?.[1];
  return drained ? ['drain', [drained]] : undefined;
}

/** A task names the node of the host that it runs for, but for the one that lets all new nodes join at once. */
function nameUses(logged: LoggedTask, groups: RawRun['groups']): [host: string, NodeNameUse][] {
  // The first master labels all of GlusterFS's nodes, and the log does not say which host each name stands for.
  if (logged.path.includes('/openshift_storage_glusterfs/')) return [];
  const [task, names = [], podPrefix] = addressedNodes(logged) ?? [];
  const joining = [groups.oo_nodes_to_bootstrap, groups.oo_nodes_to_config].find((all) => all?.length === names.length);
  const hosts = task === 'approve' && logged.path.includes('/join.yml') ? joining : names.map(() => logged.host);
  return task && hosts
    ? names.map((name, at) => [hosts[at] as string, { task, name, podPrefix, maybe: logged.maybe }])
    : [];
}

export function eventsOf({ log, groups }: RawRun): [host: string, HostEvent][] {
  return log.flatMap((logged): [string, HostEvent][] => {
    const change = fileChange(logged);
    return change ? [[logged.delegate ?? logged.host, change]] : nameUses(logged, groups);
  });
}

export interface PackageInstall extends Effect {
  /** As in `origin-node-3.11*`. */
  readonly pattern: string;
  readonly role: string | undefined;
}

export function packagesOf({ action, args, maybe, path }: LoggedTask): PackageInstall[] {
  const isInstall = ['package', 'yum', 'dnf'].includes(action) && args.state !== 'absent';
  const [, line = ''] = /^\s*(?:yum|dnf) (?:install|update|upgrade) (.*)/s.exec(textOf(args._raw_params)) ?? [];
  const patterns = isInstall ? namesIn(args.name ?? args.pkg) : line.split(/\s+/).filter((word) => /^[^-]/.test(word));
  const role = /.*\/roles\/([^/]+)/.exec(path)?.[1];
  return patterns.map((pattern) => ({ pattern: pattern.trim(), role, maybe }));
}

/** The container runtime whose service a task is bound to stop or start. */
export function restartedRuntime({ action, args, maybe }: LoggedTask): Runtime[] {
  const name = textOf(args.name).replace(/\.service$/, '');
  const isRestart = ['service', 'systemd'].includes(action) && args.state !== undefined && !maybe;
  return isRestart && (name === 'docker' || name === 'cri-o') ? [name] : [];
}

/** The static pod whose status a task is bound to wait for. Ansible's `omit` is a placeholder with a random end. */
export function awaitedStaticPod({ action, args, until, maybe }: LoggedTask): string[] {
  const isWait = action === 'oc_obj' && args.kind === 'pod' && !maybe && textOf(until).includes('.status');
  const pod = isWait && /^master-(\w+)-/.exec(textOf(args.name))?.[1];
  return pod ? [pod.startsWith('__omit') ? 'omit' : pod] : [];
}
