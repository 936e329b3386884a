import { kubeletNames, type Registration } from '../cluster/kubelet.ts';
import type { Host } from '../installer/runtime/host.ts';
import { AWAITED_POD_PREFIX } from '../installer/steps/masters.ts';
import { type NameUse, OVERRIDE } from '../installer/tasks/node-name.ts';
import { assumingFqdn, assumingNames, type Invariant, isMadeUp, type Violation } from './invariant.ts';

type Diagnosis = Pick<Violation, 'cause' | 'why' | 'remedy' | 'variable'>;

const KUBELET_GOES_BY: Readonly<Record<Registration['namedBy'], string>> = {
  hostname: '`hostname`',
  'node config': 'the nodeName in its config',
  aws: "the instance's private DNS name",
  openstack: "the instance's name",
};

const OVERRIDE_FILE = '/etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE';
const SYNC = "The sync daemon set replaces the node's config by its group's";

/** The node has the installer's name until its config is replaced. */
function diagnoseRenaming({ name }: NameUse, { nodeFiles }: Host, synced: Registration): Diagnosis {
  if (synced.namedBy === 'node config') {
    const why = `${SYNC}, with the nodeName in ${OVERRIDE_FILE}.`;
    return { cause: 'override-file-renames-node', why, remedy: `Delete that file, or put ${name} in it.` };
  }
  const keep = nodeFiles.sync === 'with-override' ? `, or put that name in ${OVERRIDE_FILE}` : '';
  const remedy = `Make \`hostname\` print ${name} (hostnamectl set-hostname)${keep}.`;
  return { cause: 'sync-drops-name', why: `${SYNC}, which has no nodeName.`, remedy };
}

function diagnose(use: NameUse, host: Host, node: Registration): Diagnosis {
  const kubelet = `The kubelet goes by ${KUBELET_GOES_BY[node.namedBy]}`;
  const { origin, variable } = use;
  if (origin === 'variable') {
    const remedy = `${node.namedBy === 'hostname' ? `Remove ${variable}, or set it` : `Set ${variable}`} to ${node.name}.`;
    return { cause: 'variable-names-pod', why: `${kubelet}, but the installer goes by ${variable}.`, remedy, variable };
  }
  if (origin === 'stored') {
    const remedy = 'Remove that name from /etc/ansible/facts.d/openshift.fact.';
    return { cause: 'stored-name', why: `${kubelet}, but the installer goes by what an earlier run stored.`, remedy };
  }
  if (node.namedBy === 'node config') {
    const remedy = `Set ${OVERRIDE}=${node.name} for the host, on a build that reads it.`;
    return { cause: 'config-names-node', why: `${kubelet}, which the installer does not read.`, remedy };
  }
  if (node.namedBy !== 'hostname') {
    const why = `${kubelet}, which the installer does not ask for.`;
    return { cause: 'cloud-names-node', why, remedy: `Make \`hostname\` and \`hostname -f\` print ${node.name}.` };
  }
  const rename = `Make \`hostname\` print ${use.name} (hostnamectl set-hostname)`;
  const remedy = `${rename}, or use a build that waits for the kubelet's own name.`;
  if (origin === 'gce') {
    const why = `${kubelet}, but with the gce provider the installer takes the first label of the instance's name.`;
    return { cause: 'gce-shortens-name', why, remedy: `${rename}.` };
  }
  if (origin === 'metadata') {
    const unasked = host.has('openshift_cloudprovider_kind') ? '' : ', although no cloud provider is configured';
    const why = `${kubelet}, but the installer takes a name from the ${host.provider?.name} metadata${unasked}.`;
    return { cause: 'metadata-names-pod', why, remedy };
  }
  const why = `${kubelet}. The installer goes by \`hostname -f\` until it has stored that the node is bootstrapped, which this build does only later.`;
  return { cause: 'fqdn-names-pod', why, remedy };
}

function describe(
  { task, name }: NameUse,
  { machine }: Host,
  node: Registration,
): Pick<Violation, 'message' | 'evidence'> {
  const own = { hostname: machine.hostname, 'hostname -f': machine.fqdn ?? '(fails)' };
  if (task === 'await') {
    const [awaited, running] = [name, node.name.toLowerCase()].map((suffix) => AWAITED_POD_PREFIX + suffix) as [
      string,
      string,
    ];
    const message = `the installer waits for ${awaited}, but the pod is ${running}, so the install times out`;
    return { message, evidence: { ...own, 'awaited pod': awaited, 'pod that exists': running } };
  }
  const message =
    task === 'approve'
      ? `the installer approves the certificate requests of ${name}, but the kubelet asks as ${node.name}`
      : `the upgrade ${task === 'drain' ? 'drains' : 'looks for'} the node ${name}, but it is called ${node.name}`;
  return { message, evidence: { ...own, "installer's name": name, "kubelet's name": node.name } };
}

/** Capitals in the node's own name are another claim's to report, and a guessed name proves nothing. */
function misses(use: NameUse, host: Host, node: Registration | undefined): node is Registration {
  return (
    node !== undefined && use.name !== node.name.toLowerCase() && node.lacks !== 'metadata' && !isMadeUp(host, use.name)
  );
}

function assumption(use: NameUse, host: Host, node: Registration): string | false {
  const { nodeConfig, bootstrapped, installedVersion } = host.machine;
  const isUsed = bootstrapped || installedVersion !== undefined || host.run.setup.playbook === 'upgrade';
  const mayBeNamed = isUsed && !nodeConfig && host.nodeFiles.config === undefined && node.namedBy === 'hostname';
  return (
    (use.origin === 'fqdn' ? assumingFqdn(host) : assumingNames(host)) ||
    (mayBeNamed && use.origin === 'variable' && 'its node config has no nodeName')
  );
}

function breachOn(host: Host): Violation | undefined {
  const { found, started, synced } = kubeletNames(host);
  const isUpgrade = host.run.setup.playbook === 'upgrade';
  for (const use of host.nameUses) {
    const node = use.task === 'drain' || use.task === 'manage' ? found : isUpgrade ? synced : started;
    if (!misses(use, host, node)) continue;
    const hadName = node === synced && found?.name === use.name;
    const diagnosis = hadName ? diagnoseRenaming(use, host, synced) : diagnose(use, host, node);
    return { ...describe(use, host, node), assuming: assumption(use, host, node), ...diagnosis };
  }
  const last = host.nameUses.at(-1);
  if (!last || !misses(last, host, synced)) return undefined;
  const message = `the node joins as ${started.name}, but its kubelet then restarts as ${synced.name}`;
  return { message, severity: 'warning', ...diagnoseRenaming(last, host, synced) };
}

export const nodeNameMismatch: Invariant = {
  id: 'node-name-mismatch',
  severity: 'error',
  claim: 'The installer waits for, approves and drains each node under the name that its kubelet has.',
  check: (_run, cluster, report) => {
    for (const host of cluster.keys()) {
      const breach = breachOn(host);
      if (breach) report(host, breach);
    }
  },
};
