import { servedVersion } from '../../cluster/images.ts';
import { knowsPatches } from '../../cluster/versions.ts';
import type { ClusterNode } from '../../contract/outcome.ts';
import type { Result } from '../../contract/result.ts';
import { isEnterpriseHost } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

/** The control plane differs from the packages, and a pull would have changed it. */
export function isStale(result: Result, { controlPlane: image, packages }: ClusterNode): boolean {
  if (!image?.cached || !packages || image.version === packages) return false;
  return image.version !== servedVersion(result, image.name);
}

export const staleImage = {
  id: 'stale-image',
  severity: 'error',
  claim: 'After the run, the control plane runs the version of the packages.',
  symptom: '`oc version` shows an older server than the packages.',
  check: (result, cluster, report) => {
    for (const host of result.groups.masters) {
      const node = cluster.get(host)?.node;
      if (!node || !isStale(result, node)) continue;
      const { controlPlane: { name = '', version = '' } = {}, packages = '' } = node;
      // Origin has no tag of that version.
      const canPin = isEnterpriseHost(host) || knowsPatches(result);
      report(host, {
        cause: 'cached-tag-not-pulled',
        message: `the packages are ${packages}, but the control plane still runs ${version}`,
        evidence: { client: packages, server: version, image: name },
        why: 'The tag floats, so the pods name the same image as before. The host has an image of that name, and so neither this build nor the kubelet pulls it again.',
        remedy: `${canPin ? `Set openshift_image_tag=v${packages} and openshift_pkg_version=-${packages}, or pull` : 'Pull'} the image on each master first.`,
        variable: 'openshift_release',
      });
    }
  },
} as const satisfies Invariant;
