import { type Feature, hostIn, type Subject, variable, variables } from '../draft.ts';

const HTPASSWD = [{ name: 'local', kind: 'HTPasswdPasswordIdentityProvider', login: true, challenge: true }];

const keyTwice: Feature = ({ files }) => {
  files['group_vars/all.yml'] = 'debug_level: 2\ndebug_level: 4\n';
};

const setOnNode: Feature = (draft) => {
  hostIn(draft, 'worker', 'nodes').vars.openshift_master_session_max_seconds = 600;
};

const secondMaster: Feature = (draft) => {
  hostIn(draft, 'spare', 'masters', 'nodes');
  delete draft.vars.openshift_master_cluster_hostname;
};

export const VARIABLES_DRAWS: Subject = {
  settings: [],
  mistakes: [
    variable('openshift_master_default_subdomian', 'apps.example.com'),
    variables({ openshift_master_cluster_method: 'native' }, { containerized: false }),
    variable('openshift_site_owner', 'operations'),
    variables({ openshift_metrics_install_metrics: true, openshift_metrics_cassandra_pvc_size: '20Gi' }),
    variable('openshift_use_external_openvswitch', 'false', false),
    variables({ skip_sanity_checks: true, openshift_use_flannel: true }),
    variables({ openshift_master_identity_providers: HTPASSWD, openshift_master_htpasswd_users: { demo: 'demo' } }),
    [keyTwice],
    [setOnNode],
    [secondMaster],
  ],
};
