/** Makes a result of a run. What the case gives comes from our own reading of the inventory, as for the model. */
import { join } from 'node:path';
import uniq from 'lodash/uniq.js';
import { Variables } from '../../ansible/inventory/variables.ts';
import { someText } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { own } from '../../ansible/python/value.ts';
import type { Build } from '../../builds/build.ts';
import type { Openshift } from '../../contract/facts.ts';
import { completeMachine, type Machine } from '../../contract/machine.ts';
import { isLineOfServices } from '../../contract/openshift.ts';
import type { Refusal } from '../../contract/refusal.ts';
import type { Effects, HostResult, KubeletFiles, NameUse, Result } from '../../contract/result.ts';
import type { Setup } from '../../contract/setup.ts';
import { gatheredFact } from '../../installer/runtime/gathered.ts';
import { evaluateGroups, type Groups, reachesGluster } from '../../installer/runtime/groups.ts';
import { givenOf, quietly, settingOf } from '../given.ts';
import { type Checkout, syncOf } from './checkout.ts';
import { textsOf } from './files.ts';
import { describeGap, type Gap } from './gap.ts';
import { withOwnReads } from './own-reads.ts';
import { UNKNOWN } from './protocol.ts';
import type { CheckoutRun, Failure, HostRun } from './run.ts';
import { captures } from './written.ts';

const NODE_CONFIG = '/etc/origin/node/node-config.yaml';
const BOOTSTRAP_CONFIG = '/etc/origin/node/bootstrap-node-config.yaml';
const OVERRIDE_FILE = '/etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE';

/** The hosts of a case, before it runs. */
export interface Cast {
  readonly groups: Groups<string>;
  readonly machines: ReadonlyMap<string, Machine>;
}

/** Addresses are made up in the model's order, so that the two engines see the same machines. */
export function castOf(setup: Setup, build: Build): Cast {
  const { inventory, machines: given, limit, positionOf } = setup;
  const machines = new Map<string, Machine>();
  const add = (names: readonly string[]): readonly string[] => {
    for (const name of names)
      if (!machines.has(name))
        machines.set(name, completeMachine(name, positionOf?.(name) ?? machines.size, given.get(name)));
    return names;
  };
  const members = (group: string): readonly string[] =>
    add((inventory.groups.get(group) ?? []).filter((name) => limit?.has(name) ?? true));
  const groups = evaluateGroups(members, reachesGluster(setup, build.does));
  add(inventory.hosts);
  return { groups, machines };
}

function refusalOf({ reason, message, host, task, file, line }: Failure, root: string, fallback: string): Refusal {
  return {
    reason,
    // Ansible goes on to quote the task.
    message: message.trim().split('\n\n', 1).join() || `the task ${task} fails`,
    remedy: file ? `See ${file}:${line} in the checkout.` : 'See the playbooks of the checkout.',
    host: host ?? fallback,
    hosts: [host ?? fallback],
    file: join(root, file ?? ''),
    line,
    at: file,
    task,
  };
}

/** An upgrade meets a kubelet as it finds it, until it has restarted it and approved its requests. */
function nameUsesOf({ events }: HostRun, isUpgrade: boolean): NameUse[] {
  const all = events.filter((event) => 'task' in event).filter(({ name }) => !name.includes(UNKNOWN));
  // The API's pod stands for the others that are awaited under the same name.
  const awaited = all.filter(({ task, podPrefix }) => task === 'await' && !podPrefix).map(({ name }) => name);
  const uses = all.filter(({ name, podPrefix }) => !podPrefix || !awaited.includes(name));
  const restart = uses.findIndex(({ task }) => task === 'approve');
  const meets = (at: number): NameUse['meets'] =>
    !isUpgrade ? 'started' : restart >= 0 && at >= restart ? 'synced' : 'found';
  return uses.map(({ task, name, podPrefix }, at) => ({ task, name, podPrefix, meets: meets(at) }));
}

/** The role for the clients pulls the other packages along, unless the node's role has upgraded them already. */
function packageEffect({ packages }: HostRun, isUpgrade: boolean): Effects['packages'] {
  if (!isUpgrade) return 'kept';
  const first = packages.find(({ role, pattern }) => role && pattern.includes('-clients'));
  return first?.role === 'openshift_cli' ? 'clients-first' : 'upgraded';
}

function installsOpenshift({ packages }: HostRun): boolean {
  return packages.some(({ pattern }) => /^(origin|atomic-openshift)-(node|master)/.test(pattern));
}

function kubeletFiles(
  { files, components }: HostRun,
  sync: KubeletFiles['sync'],
  provider: string,
  isUpgrade: boolean,
): KubeletFiles {
  const last = (path: string): HostRun['files'][number] | undefined =>
    files.findLast((file) => file.path === path && (file.change === 'deleted' || file.text !== undefined));
  const nameIn = (text = ''): string | undefined => captures(text, '^nodeName: *(\\S*)').at(-1);
  const config = last(NODE_CONFIG);
  const isWritten = config?.change === 'written';
  // The kubelet's own argument wins. Under a sync daemon set these values are those of the bootstrap config.
  const overridden = sync || last(BOOTSTRAP_CONFIG) ? undefined : someText(components.node?.nodeName);
  return {
    provider: provider || undefined,
    // An upgrade first copies the config that it deletes to the bootstrap config, so the name stays.
    config: isWritten
      ? { nodeName: overridden ?? nameIn(config.text) ?? '' }
      : config && !isUpgrade
        ? 'deleted'
        : undefined,
    bootstrapName: nameIn(last(BOOTSTRAP_CONFIG)?.text),
    override: last(OVERRIDE_FILE)?.text?.trim(),
    sync: isWritten ? undefined : sync,
  };
}

export function resultOf(
  run: CheckoutRun,
  checkout: Checkout,
  setup: Setup,
  build: Build,
  { groups, machines }: Cast,
): Result {
  const { inventory, env } = setup;
  const given = givenOf({ ...setup, ansible: undefined }, build);
  const variables = new Variables(inventory, {
    env,
    addedGroups: () => Object.entries(run.groups).filter(([name]) => !inventory.groups.has(name)),
    fact: (host, name) => {
      const machine = machines.get(host);
      return name === 'openshift' ? own(run.hosts, host)?.openshift : machine && gatheredFact(machine, name);
    },
  });
  const sync = syncOf(checkout);

  const hostResult = (name: string): HostResult => {
    const host = run.hosts[name] as HostRun;
    const setting: HostResult['setting'] = (variable) => {
      const definition = inventory.definition(name, variable);
      return definition && settingOf(definition, () => quietly(variables, name, variable));
    };
    const openshift = host.openshift as Openshift | undefined;
    const nameUses = nameUsesOf(host, given.isInstalled);
    // An upgrade of the control plane also waits for the plain nodes, which it leaves as they are.
    const isLeft = given.isInstalled && !groups.isMaster(name) && nameUses.every(({ task }) => task === 'manage');
    const isNode = !isLeft && nameUses.some(({ task }) => task !== 'await');
    const hasKubelet = isNode || host.images?.controlPlane !== undefined;
    // Services that run in containers have no packages.
    const hasPackages = isLineOfServices(build.line) ? installsOpenshift(host) : hasKubelet;
    const provider = asText(setting('openshift_cloudprovider_kind')?.value);
    return {
      name,
      location: inventory.locationOf(name),
      machine: machines.get(name) as Machine,
      isMaster: groups.isMaster(name),
      setting,
      openshift: openshift ?? ({ common: {} } as Openshift),
      facts: openshift,
      localFacts: host.localFacts,
      vars: host.vars,
      written: {
        ...host.components,
        masterConfig: host.masterConfig,
        images: host.images,
        kubelet: kubeletFiles(host, hasKubelet ? sync : undefined, provider, given.isInstalled),
        files: textsOf(host.files.filter(({ partial }) => !partial || !setup.only)),
      },
      effects: {
        isNode,
        pulls: host.pulls,
        packages: hasPackages ? packageEffect(host, given.isInstalled) : undefined,
        installs: [...new Set(host.packages.map(({ pattern }) => pattern))],
        restartedRuntimes: given.isInstalled && isNode ? host.restartedRuntimes : undefined,
        awaitedPods: setup.only ? undefined : host.awaitedPods,
        nameUses,
      },
    };
  };

  const hosts = new Map(groups.all.map((name) => [name, hostResult(name)]));
  const among = (names: readonly string[]): HostResult[] => names.map((name) => hosts.get(name) as HostResult);
  const subjects = (kind: Gap['kind']): string[] =>
    uniq(run.gaps.filter((gap) => gap.kind === kind).map(({ subject }) => subject));
  return Object.freeze({
    release: { tag: build.tag, line: build.line, version: build.version },
    extent: setup.only ?? 'whole',
    given: { ...given, review: withOwnReads(given.review, checkout) },
    hosts: [...hosts.values()],
    groups: {
      masters: among(groups.masters),
      nodes: among(groups.nodes),
      etcd: among(groups.etcd),
      firstMaster: hosts.get(groups.firstMaster ?? ''),
    },
    hasCluster: !run.failure,
    refusals: run.failure ? [refusalOf(run.failure, checkout.root, groups.all[0] ?? 'localhost')] : [],
    unknown: { environment: run.unsetEnv, values: subjects('vault'), files: subjects('file') },
    gaps: run.gaps.map((gap) => ({ kind: gap.kind, subject: gap.subject, message: describeGap(gap) })),
  });
}
