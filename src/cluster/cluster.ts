import { compareVersions } from '../ansible/python/loose-version.ts';
import { lineOf } from '../builds/released.ts';
import { FIRST_LINE_WITHOUT_EXTERNAL_ID } from '../contract/openshift.ts';
import { type ClusterNode, HOSTNAME_LABEL } from '../contract/outcome.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { memoLast } from '../support/memo.ts';
import { instanceId } from './cloud.ts';
import { imageFormatOf, podImage, runningImage, servedVersion } from './images.ts';
import type { Kubelet, Registration } from './kubelet.ts';
import { kubeletOf } from './kubelet.ts';
import { packageVersion, wantedPackages } from './packages.ts';
import { numbersIn, tagOf } from './versions.ts';

export interface Member {
  readonly node: ClusterNode;
  readonly kubelet: Kubelet;
}

/** The hosts that run a kubelet. */
export type Cluster = ReadonlyMap<HostResult, Member>;

const hasExternalId = memoLast((line: string) => compareVersions(line, FIRST_LINE_WITHOUT_EXTERNAL_ID) < 0);

function externalId(result: Result, host: HostResult, hostname: string): string | undefined {
  if (!hasExternalId(lineOf(wantedPackages(result, host).numbers))) return undefined;
  const provider = host.written.kubelet?.provider;
  return provider ? instanceId(provider, host.machine) : hostname;
}

function nodeOf(
  result: Result,
  host: HostResult,
  { name, namedBy, hostname }: Registration,
  format?: string,
): ClusterNode {
  // Only the oldest builds write nodeIP, and their node takes it for its hostname.
  const identity = host.written.nodeConfig?.nodeIP || hostname;
  const { controlPlane, etcd } = host.written.images ?? {};
  const packages = packageVersion(result, host);
  return {
    name,
    namedBy,
    labels: { [HOSTNAME_LABEL]: identity },
    externalID: externalId(result, host, identity),
    packages,
    controlPlane:
      controlPlane === undefined ? undefined : runningImage(host, controlPlane, servedVersion(result, controlPlane)),
    etcd: etcd === undefined ? undefined : runningImage(host, etcd, numbersIn(tagOf(etcd))),
    pod: format && host.effects.packages ? podImage(result, host, format, packages) : undefined,
  };
}

/** A refused run leaves no cluster. */
export function clusterAfter(result: Result): Cluster {
  const members = new Map<HostResult, Member>();
  if (!result.hasCluster) return members;
  const format = imageFormatOf(result);
  for (const host of result.hosts) {
    if (!host.effects.isNode && !host.written.images?.controlPlane) continue;
    const kubelet = kubeletOf(host);
    members.set(host, { node: nodeOf(result, host, kubelet.last, format), kubelet });
  }
  return members;
}
