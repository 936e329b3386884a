import { compareVersions } from '../../ansible/python/loose-version.ts';
import { lineOf } from '../../builds/released.ts';
import { numbersIn } from '../../cluster/versions.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Diagnosis, Invariant } from '../invariant.ts';
import { UNEXPLAINED } from '../invariant.ts';

function diagnose({ account }: HostResult, current: string): Diagnosis {
  if (!account?.etcdImage) return UNEXPLAINED;
  const { pinnedBy: variable, namedBy } = account.etcdImage;
  const remedy = `Set ${namedBy}=${current}.`;
  if (variable) return { cause: 'pinned-by-inventory', why: `${variable} pins it.`, remedy, variable };
  const why =
    'The version is a constant of the installer. No release or tag variable reaches it, and the registry is never asked.';
  return { cause: 'pinned-by-installer', why, remedy };
}

export const outdatedEtcd = {
  id: 'outdated-etcd',
  severity: 'error',
  claim: 'etcd runs the newest patch version that the registry offers, if `registry.etcd` gives that version.',
  symptom: 'The etcd pod runs an older release than the registry offers.',
  check: (result, cluster, report) => {
    const newest = numbersIn(result.given.registry.etcd ?? '');
    if (!newest) return;
    for (const host of result.groups.etcd) {
      const image = cluster.get(host)?.node.etcd;
      // Each OpenShift line stays on one line of etcd.
      if (!image?.version || lineOf(image.version) !== lineOf(newest) || compareVersions(image.version, newest) >= 0)
        continue;
      report(host, {
        message: `etcd runs ${image.version}, but the registry has ${newest}`,
        evidence: { 'etcd image': image.name, 'newest on offer': newest },
        ...diagnose(host, image.name.replace(/(?<=:v?)\d[^:/]*$/, newest)),
      });
    }
  },
} as const satisfies Invariant;
