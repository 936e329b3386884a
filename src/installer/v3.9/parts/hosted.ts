/** playbooks/openshift-hosted: the router, the registry and the components' volumes. */
import { componentRole } from '../../parts/component.ts';
import { defaultStorageClass, persistentVolumes, registryConsole, routerAndRegistry } from '../../parts/hosted.ts';
import { allOf, type Condition, not, on } from '../../refusals/conditions.ts';
import { findsNodesBy, HANDED_ON_LABELS } from '../../refusals/placement.ts';
import type { Shape } from '../../refusals/shapes.ts';
import { firstMaster } from '../../runtime/hosts.ts';
import type { Step } from '../../runtime/run.ts';

const PROMETHEUS_VOLUMES = ['', '_alertmanager', '_alertbuffer'].map((pod) => `openshift_prometheus${pod}_storage`);

const RENAMED = [
  'logging_storage_host',
  'loggingops_storage_host',
  'metrics_storage_host',
  'metrics_storage_nfs_directory',
  'metrics_storage_volume_name',
];

/** Sanitizing has given these their old names' values, which only the volumes need. */
const takeOldNames: Step = {
  name: 'take old storage names',
  isPastFacts: true,
  perform: (run) => {
    for (const { vars } of firstMaster(run).filter(not(on('openshift_skip_deprecation_check'))))
      for (const name of RENAMED) {
        const value = vars.peek(`openshift_hosted_${name}`);
        if (value !== undefined) vars.assign(`openshift_${name}`, value);
      }
  },
};

/** Otherwise the masters' role asks the host, and the registry's environment depends on the answer. */
const decidesPushing: Condition = ({ vars }) => vars.definition('openshift_push_via_dns') !== undefined;

/** It passes through a filter, which leaves blank text for none. */
const CLEANER_LABELS: Shape = {
  ...HANDED_ON_LABELS,
  fits: (value, host) => HANDED_ON_LABELS.fits(value ?? '', host),
};

const dockerCleaner = componentRole(
  'openshift_docker_gc',
  allOf(on('openshift_use_crio'), on('openshift_crio_enable_docker_gc', true)),
  { reason: 'hosted-settings', rows: [findsNodesBy('openshift_crio_docker_gc_node_selector', CLEANER_LABELS)] },
);

export const HOSTED_PARTS: readonly Step[] = [
  takeOldNames,
  persistentVolumes(...PROMETHEUS_VOLUMES),
  defaultStorageClass,
  routerAndRegistry(decidesPushing),
  registryConsole,
  dockerCleaner,
];
