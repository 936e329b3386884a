import type { HostResult, Result } from '../../contract/result.ts';
import { isOn, settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';
import { installs } from './installed.ts';

interface Claimant {
  readonly kind: string;
  readonly title: string;
  /** It asks for a volume to be made if it is `dynamic` or on. */
  readonly variable: string;
  /** With this, the installer makes the volume itself. */
  readonly volume?: string;
}

const MONITORING = 'openshift_cluster_monitoring_operator';

const CLAIMANTS: readonly Claimant[] = [
  {
    kind: 'cassandra',
    title: 'Cassandra',
    variable: 'openshift_metrics_cassandra_storage_type',
    volume: 'openshift_metrics_storage_kind',
  },
  {
    kind: 'es',
    title: 'Elasticsearch',
    variable: 'openshift_logging_es_pvc_dynamic',
    volume: 'openshift_logging_storage_kind',
  },
  { kind: 'monitoring', title: 'Prometheus', variable: `${MONITORING}_prometheus_storage_enabled` },
  { kind: 'monitoring', title: 'Alertmanager', variable: `${MONITORING}_alertmanager_storage_enabled` },
];

/** Naming a storage class, or switching provisioning on, says that the user brings one. */
function mayHaveProvisioner({ given }: Result, master: HostResult): boolean {
  const hints = [...given.variables].some((name) => /storage_?class|provision|local_?volume/.test(name));
  const hasGluster = ['glusterfs', 'glusterfs_registry'].some((group) => given.groups.get(group)?.length);
  return hints || hasGluster || master.setting('openshift_cloudprovider_kind') !== undefined;
}

/** Only a warning, since a volume or a provisioner can be added by hand. */
export const unboundClaim = {
  id: 'unbound-claim',
  severity: 'warning',
  claim: 'A component that asks for a dynamically provisioned volume has a provisioner.',
  symptom: 'Its pod stays Pending, since its claim is not bound.',
  check: (result, _cluster, report) => {
    const master = result.groups.firstMaster;
    for (const { kind, title, variable, volume } of CLAIMANTS) {
      if (!master || !result.given.variables.has(variable) || (volume && master.setting(volume))) continue;
      const asks = settingText(master, variable) === 'dynamic' || isOn(master, variable);
      if (!asks || !installs(result, kind) || mayHaveProvisioner(result, master)) continue;
      report(master, {
        cause: 'no-provisioner',
        message: `${title} asks for a volume, but the cluster has no cloud provider and no GlusterFS to make one`,
        remedy: `Add a provisioner or a volume for it, or remove ${variable}.`,
        variable,
      });
    }
  },
} as const satisfies Invariant;
