/** The name under which a kubelet registers. These rules are read from Kubernetes 1.10 and 1.11, and not recorded. */

import { compareVersions } from '../ansible/python/loose-version.ts';
import { asText } from '../ansible/python/text.ts';
import { lineOf } from '../builds/released.ts';
import type { Machine } from '../contract/machine.ts';
import { FIRST_SYNCED_LINE } from '../contract/openshift.ts';
import type { ClusterNode } from '../contract/outcome.ts';
import type { HostResult } from '../contract/result.ts';
import { type CloudName, cloudName } from './cloud.ts';

export interface Registration extends Pick<ClusterNode, 'name' | 'namedBy'> {
  /** What the kubelet takes for the host's name, whatever the cloud calls the node. */
  readonly hostname: string;
  /** What is lacking to know the cloud's name. */
  readonly lacks?: CloudName['lacks'];
}

/** The names that a node goes by in the course of a run. */
export interface Kubelet {
  /** As an upgrade finds it. Absent where nothing tells. */
  readonly found?: Registration;
  /** As the run starts or restarts its kubelet. */
  readonly started: Registration;
  /** Once the sync daemon set has replaced its config. */
  readonly synced: Registration;
  /** As the run last meets it. An install is done once the node has joined, and an upgrade only after the sync. */
  readonly last: Registration;
}

function registration({ machine, written }: HostResult, nodeName: string): Registration {
  const provider = written.kubelet?.provider;
  const hostname = (nodeName || machine.hostname).trim().toLowerCase();
  if (provider === 'vsphere') return { name: machine.hostname, namedBy: 'hostname', hostname };
  if (provider === 'aws' || provider === 'openstack') {
    const { name, lacks } = cloudName(provider, machine);
    return { name, namedBy: provider, hostname, lacks };
  }
  return { name: hostname, namedBy: nodeName ? 'node config' : 'hostname', hostname };
}

function predatesSync({ installedVersion }: Machine): boolean {
  return installedVersion !== undefined && compareVersions(lineOf(installedVersion), FIRST_SYNCED_LINE) < 0;
}

export function kubeletOf(host: HostResult): Kubelet {
  const {
    machine,
    written: { kubelet: files = {} },
  } = host;
  const existing = machine.nodeConfig && asText(machine.nodeConfig.nodeName);
  // Under the sync daemon set a `nodeName` lasts only if the override file has it too, which is assumed if that is not known.
  const override = files.override ?? machine.nameOverride ?? (existing && !predatesSync(machine) ? existing : '');
  const inConfig = files.config === 'deleted' ? undefined : (files.config?.nodeName ?? existing);
  const atStart = inConfig ?? files.bootstrapName ?? '';
  const atEnd = files.sync === undefined ? atStart : files.sync === 'with-override' ? override : '';
  const started = registration(host, atStart);
  const synced = atEnd === atStart ? started : registration(host, atEnd);
  return {
    found: existing === undefined && predatesSync(machine) ? undefined : started,
    started,
    synced,
    last: host.effects.nameUses.at(-1)?.meets === 'synced' ? synced : started,
  };
}
