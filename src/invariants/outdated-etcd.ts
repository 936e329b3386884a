import { compareVersions } from '../ansible/python/loose-version.ts';
import { lineOf } from '../builds/released.ts';
import { numbersIn } from '../cluster/versions.ts';
import { etcdTagVariable } from '../installer/tasks/images.ts';
import type { Invariant } from './invariant.ts';

export const outdatedEtcd: Invariant = {
  id: 'outdated-etcd',
  severity: 'error',
  claim: 'etcd is the newest of its x.y line on offer, where `registry.etcd` says what that is.',
  check: (run, cluster, report) => {
    const newest = numbersIn(run.setup.registry.etcd ?? '');
    if (!newest) return;
    for (const host of run.groups.etcd) {
      const image = cluster.get(host)?.etcd;
      // Each OpenShift line stays on one line of etcd.
      if (!image?.version || lineOf(image.version) !== lineOf(newest) || compareVersions(image.version, newest) >= 0)
        continue;
      const variable = etcdTagVariable(host);
      const current = image.name.replace(/(?<=:v?)\d[^:/]*$/, newest);
      report(host, {
        cause: variable ? 'pinned-by-inventory' : 'pinned-by-installer',
        message: `etcd runs ${image.version}, but the registry has ${newest}`,
        evidence: { 'etcd image': image.name, 'newest on offer': newest },
        why: variable
          ? `${variable} pins it.`
          : 'The version is a constant of the installer. No release or tag variable reaches it, and the registry is never asked.',
        remedy: `Set ${variable === 'etcd_image' || host.does.etcdMirror === 'none' ? 'etcd_image' : 'osm_etcd_image'}=${current}.`,
        variable,
      });
    }
  },
};
