/** Components that are switched on without what they need on the cluster. */
import { hostIn, type Subject, variables } from '../draft.ts';

export const NEEDS_DRAWS: Subject = {
  settings: [],
  mistakes: [
    variables(
      { openshift_use_flannel: true, openshift_use_openshift_sdn: false },
      { openshift_metrics_install_metrics: true, openshift_metrics_cassandra_storage_type: 'dynamic' },
      { openshift_console_hostname: 'https://console.example.com' },
    ),
    [
      (draft) => {
        hostIn(draft, 'lb', 'lb');
        Object.assign(draft.vars, { openshift_master_api_port: 8449, openshift_master_console_port: 8449 });
      },
      (draft) => {
        for (const label of ['disk1', 'disk2', 'disk3']) hostIn(draft, label, 'glusterfs', 'nodes');
      },
    ],
  ],
};
