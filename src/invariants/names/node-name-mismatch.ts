import type { Kubelet, Registration } from '../../cluster/kubelet.ts';
import type { NameOrigin } from '../../contract/account.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import { API_POD_PREFIX, NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { HostResult, NameUse, Result } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import { assumingFqdn, assumingNames, type Breach, type Invariant, isMadeUp } from '../invariant.ts';
import { causeOfMismatch, causeOfRenaming } from './node-name-causes.ts';

const NAME_VARIABLES = [NAME_OVERRIDE, 'openshift_hostname'];

const STOPS_AT: Readonly<Record<NameUse['task'], Checkpoint>> = {
  await: 'control-plane',
  approve: 'approval',
  drain: 'drain',
  manage: 'registration',
};

function describe(
  { task, name, podPrefix = API_POD_PREFIX }: NameUse,
  { machine }: HostResult,
  node: Registration,
): Pick<Breach, 'message' | 'evidence'> {
  const own = { hostname: machine.hostname, 'hostname -f': machine.fqdn ?? '(fails)' };
  if (task === 'await') {
    const [awaited, running] = [name, node.name.toLowerCase()].map((suffix) => podPrefix + suffix) as [string, string];
    const message = `the installer waits for ${awaited}, but the pod is ${running}, so the install times out`;
    return { message, evidence: { ...own, 'awaited pod': awaited, 'pod that exists': running } };
  }
  const message =
    task === 'approve'
      ? `the installer approves the certificate requests of ${name}, but the kubelet asks as ${node.name}`
      : `the ${task === 'drain' ? 'upgrade drains' : 'installer looks for'} the node ${name}, but it is called ${node.name}`;
  return { message, evidence: { ...own, "installer's name": name, "kubelet's name": node.name } };
}

/** Capitals in the node's own name are another invariant's to report, and a guessed name proves nothing. */
function misses(use: NameUse, host: HostResult, node: Registration | undefined): node is Registration {
  return (
    node !== undefined && use.name !== node.name.toLowerCase() && node.lacks !== 'metadata' && !isMadeUp(host, use.name)
  );
}

/** A checkout does not tell where it took a name from, but the name itself shows it. */
function apparentOrigin(name: string, host: HostResult): NameOrigin['from'] {
  if (NAME_VARIABLES.some((variable) => settingText(host, variable).toLowerCase() === name)) return 'variable';
  return name === host.machine.fqdn?.toLowerCase() ? 'fqdn' : 'hostname';
}

function assumption({ name, origin, meets }: NameUse, host: HostResult, node: Registration): string | false {
  const { nodeConfig, bootstrapped, installedVersion } = host.machine;
  const from = origin?.from ?? apparentOrigin(name, host);
  const isUsed = bootstrapped || installedVersion !== undefined || meets !== 'started';
  const mayBeNamed = isUsed && !nodeConfig && host.written.kubelet?.config === undefined && node.namedBy === 'hostname';
  return (
    (from === 'fqdn' ? assumingFqdn(host) : assumingNames(host)) ||
    (mayBeNamed && from === 'variable' && 'its node config has no nodeName')
  );
}

function breachOn(result: Result, host: HostResult, kubelet: Kubelet): Breach | undefined {
  const { found, started, synced } = kubelet;
  for (const use of host.effects.nameUses) {
    const node = kubelet[use.meets];
    if (!misses(use, host, node)) continue;
    const hadName = node === synced && found?.name === use.name;
    const diagnosis = hadName ? causeOfRenaming(use, host, synced) : causeOfMismatch(result, use, host, node);
    return {
      ...describe(use, host, node),
      stopsAt: STOPS_AT[use.task],
      assuming: assumption(use, host, node),
      ...diagnosis,
    };
  }
  const last = host.effects.nameUses.at(-1);
  if (!last || synced === started || !misses(last, host, synced)) return undefined;
  const message = `the node joins as ${started.name}, but its kubelet then restarts as ${synced.name}`;
  return { message, severity: 'warning', ...causeOfRenaming(last, host, synced) };
}

export const nodeNameMismatch = {
  id: 'node-name-mismatch',
  severity: 'error',
  claim: 'The name by which the installer waits for, approves and drains a node is the name that the kubelet uses.',
  symptom: 'The node shows twice in `oc get nodes`, and its old entry stays NotReady.',
  check: (result, cluster, report) => {
    for (const [host, { kubelet }] of cluster) {
      const breach = breachOn(result, host, kubelet);
      if (breach) report(host, breach);
    }
  },
} as const satisfies Invariant;
