/** Settings that a build reads only if another one has a certain value. */
import type { HostResult } from '../../contract/result.ts';
import type { Dependent } from '../../contract/review.ts';
import { firstSet, isOn, mayMention, settingText } from '../../contract/settings.ts';
import { isWithin } from './spans.ts';

type Row = Dependent & { readonly builds?: string };

const CASSANDRA_TYPE = 'openshift_metrics_cassandra_storage_type';
const CASSANDRA_CLASS = 'openshift_metrics_cassandra_pvc_storage_class_name';

function cassandraStorageIs(type: string): (master: HostResult) => boolean {
  return (master) => {
    const chosen = firstSet(master, CASSANDRA_TYPE, 'openshift_metrics_storage_kind');
    return (
      isOn(master, 'openshift_metrics_install_metrics') && (chosen ? settingText(master, chosen) : 'emptydir') === type
    );
  };
}

function monitoringStorage(part: string): Row {
  const stem = `openshift_cluster_monitoring_operator_${part}_storage`;
  return {
    variables: [`${stem}_class_name`, `${stem}_capacity`],
    // One who has written the switch has chosen.
    isIdle: (master) => !master.setting(`${stem}_enabled`),
    builds: '3.11.0-0.35.0..',
    because: `${stem}_enabled is not set`,
    remedy: `Set ${stem}_enabled=true.`,
  };
}

const UNSUPPORTED = 'openshift_enable_unsupported_configurations=true';

/** `more` is what else the installer needs before it takes NFS for that component. */
function volume(component: string, isInstalled: (master: HostResult) => boolean, more: string): Row {
  const stem = `openshift_${component}_storage`;
  return {
    variables: [`${stem}_host`, `${stem}_nfs_directory`],
    isIdle: (master) => isInstalled(master) && !master.setting(`${stem}_kind`),
    because: `${stem}_kind is not set, so no volume is made`,
    remedy: `Set ${stem}_kind=nfs${more}.`,
  };
}

const ROWS: readonly Row[] = [
  {
    variables: [CASSANDRA_CLASS, 'openshift_metrics_cassandra_pvc_size'],
    isIdle: cassandraStorageIs('emptydir'),
    because: "Cassandra's storage type is emptydir, for which no claim is made",
    remedy: `Set ${CASSANDRA_TYPE}=pv.`,
  },
  {
    variables: [CASSANDRA_CLASS],
    isIdle: (master) =>
      cassandraStorageIs('dynamic')(master) && !master.setting('openshift_metrics_cassandra_pvc_name'),
    builds: '3.10.150..3.10.183 3.11.122..',
    because: 'this build names no class in the claim for the storage type dynamic',
    remedy: `Set ${CASSANDRA_TYPE}=pv.`,
  },
  monitoringStorage('prometheus'),
  monitoringStorage('alertmanager'),
  volume(
    'hosted_registry',
    (master) => isOn(master, 'openshift_hosted_manage_registry', true),
    `. Some builds also need ${UNSUPPORTED}`,
  ),
  volume('metrics', (master) => isOn(master, 'openshift_metrics_install_metrics'), ` and ${UNSUPPORTED}`),
  volume(
    'logging',
    (master) => isOn(master, 'openshift_logging_install_logging'),
    `, openshift_logging_es_pvc_dynamic=False and ${UNSUPPORTED}`,
  ),
  {
    variables: ['openshift_master_htpasswd_users', 'openshift_master_htpasswd_file'],
    isIdle: (master) => !mayMention(master, 'openshift_master_identity_providers', 'HTPasswd'),
    because: 'no identity provider is of the htpasswd kind',
    remedy: 'Add a provider of the kind HTPasswdPasswordIdentityProvider to openshift_master_identity_providers.',
  },
];

export function dependentsAmong(variables: ReadonlySet<string>, tag: string): Dependent[] {
  return ROWS.filter((row) => row.variables.some((name) => variables.has(name)) && isWithin(row.builds ?? '..', tag));
}
