import { compareVersions } from '../ansible/python/loose-version.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import type { Run } from '../installer/runtime/run.ts';
import { instanceId } from './cloud.ts';
import { providerOf, type Registration, registrationOf } from './kubelet.ts';
import {
  numbersIn,
  packageLine,
  packageVersion,
  type RunningImage,
  runningImage,
  servedVersion,
  tagOf,
} from './versions.ts';

export const HOSTNAME_LABEL = 'kubernetes.io/hostname';

/** What a host becomes once the installer is done with it. */
export interface ClusterNode extends Pick<Registration, 'name' | 'namedBy'> {
  readonly labels: { readonly [HOSTNAME_LABEL]: string };
  /** Absent from 3.11, and where a cloud's id for the instance is not known. */
  readonly externalID?: string;
  /** The version of the OpenShift RPMs. */
  readonly packages?: string;
  readonly controlPlane?: RunningImage;
  readonly etcd?: RunningImage;
}

export type Cluster = ReadonlyMap<Host, ClusterNode>;

function externalId(host: Host, hostname: string): string | undefined {
  if (compareVersions(packageLine(host), '3.11') >= 0) return undefined;
  const provider = providerOf(host);
  return provider ? instanceId(provider, host.machine) : hostname;
}

function nodeOf(host: Host): ClusterNode {
  const { name, namedBy, hostname } = registrationOf(host);
  // Only the oldest builds write nodeIP, and their node takes it for its hostname.
  const identity = printed(host.nodeConfig?.nodeIP) || hostname;
  const { controlPlane, etcd } = host.images ?? {};
  return {
    name,
    namedBy,
    labels: { [HOSTNAME_LABEL]: identity },
    externalID: externalId(host, identity),
    packages: host.facts && packageVersion(host),
    controlPlane:
      controlPlane === undefined ? undefined : runningImage(host, controlPlane, servedVersion(host, controlPlane)),
    etcd: etcd === undefined ? undefined : runningImage(host, etcd, numbersIn(tagOf(etcd))),
  };
}

/** Every host that runs a kubelet. A refused run leaves no cluster. */
export function clusterAfter(run: Run): Cluster {
  const nodes = new Map<Host, ClusterNode>();
  if (run.refusals.list.length > 0) return nodes;
  for (const host of run.groups.all) if (host.isNode || host.images?.controlPlane) nodes.set(host, nodeOf(host));
  return nodes;
}
