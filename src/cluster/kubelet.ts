/** The name under which a kubelet registers. These rules are read from Kubernetes 1.10 and 1.11, and not recorded. */

import { compareVersions } from '../ansible/python/loose-version.ts';
import { lineOf } from '../builds/released.ts';
import type { Machine } from '../contract/machine.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import { memo } from '../support/memo.ts';
import { type CloudName, cloudName } from './cloud.ts';

export interface Registration {
  readonly name: string;
  readonly namedBy: 'hostname' | 'node config' | 'aws' | 'openstack';
  /** What the kubelet takes for the host's name, whatever the cloud calls the node. */
  readonly hostname: string;
  /** What is lacking to know the cloud's name. */
  readonly lacks?: CloudName['lacks'];
}

/** The names that a node goes by in the course of a run. */
export interface KubeletNames {
  /** As an upgrade finds it. Absent where nothing tells. */
  readonly found?: Registration;
  /** As the run starts or restarts its kubelet. */
  readonly started: Registration;
  /** Once the sync daemon set has replaced its config. */
  readonly synced: Registration;
}

export function providerOf(host: Host): string {
  // Nothing but names is modelled of the builds that have no facts.
  return host.facts ? printed(host.get('openshift_cloudprovider_kind')) : '';
}

function registration(host: Host, nodeName: string): Registration {
  const { machine } = host;
  const provider = providerOf(host);
  const hostname = (nodeName || machine.hostname).trim().toLowerCase();
  if (provider === 'vsphere') return { name: machine.hostname, namedBy: 'hostname', hostname };
  if (provider === 'aws' || provider === 'openstack') {
    const { name, lacks } = cloudName(provider, machine);
    return { name, namedBy: provider, hostname, lacks };
  }
  return { name: hostname, namedBy: nodeName ? 'node config' : 'hostname', hostname };
}

/** Nodes have had their config from the sync daemon set since 3.10. */
function predatesSync({ installedVersion }: Machine): boolean {
  return installedVersion !== undefined && compareVersions(lineOf(installedVersion), '3.10') < 0;
}

/** What the override file holds. Under the sync daemon set a `nodeName` lasts only if that file has it too. */
function overrideFound(machine: Machine): string {
  return predatesSync(machine) ? '' : printed(machine.nodeConfig?.nodeName);
}

export const kubeletNames = memo((host: Host): KubeletNames => {
  const { machine, nodeFiles: files } = host;
  const existing = machine.nodeConfig ? printed(machine.nodeConfig.nodeName) : undefined;
  const override = files.override ?? overrideFound(machine);
  const written = typeof files.config === 'object' ? files.config.nodeName : undefined;
  const kept = files.config === 'deleted' ? undefined : existing;
  const atStart = written ?? kept ?? files.bootstrapName ?? '';
  const atEnd = files.sync === undefined ? atStart : files.sync === 'with-override' ? override : '';
  const started = registration(host, atStart);
  return {
    found: existing === undefined && predatesSync(machine) ? undefined : started,
    started,
    synced: atEnd === atStart ? started : registration(host, atEnd),
  };
});

/** An install is done once the node has joined. An upgrade hands it to the sync daemon set first. */
export function registrationOf(host: Host): Registration {
  const { started, synced } = kubeletNames(host);
  return host.run.setup.playbook === 'upgrade' ? synced : started;
}
