import { type Feature, features, variable, variables } from '../draft.ts';
import { freePort, siteName } from '../values.ts';

const apiPort: Feature = ({ dice, vars }) => {
  const port = dice.weighted([5, 443], [2, 8443], [1, 9443], [1, freePort(dice)]);
  vars.openshift_master_api_port = port;
  if (dice.chance(0.85)) vars.openshift_master_console_port = port;
};

export const masterSettings: Feature = features(
  [apiPort],
  [apiPort, ...variable('openshift_master_api_use_ssl', false, true)],
  [
    ...['openshift_master_controllers_port', 'etcd_client_port', 'etcd_peer_port'].flatMap((name) =>
      variable(name, ({ dice }) => freePort(dice)),
    ),
    ...variable('openshift_master_console_path', '/ui'),
  ],
  [
    ...variable('osm_api_server_args', ({ dice }) => ({ 'max-requests-inflight': [String(100 * dice.int(1, 12))] })),
    ...variable('osm_controller_args', ({ dice }) => ({ 'node-monitor-period': [`${dice.int(1, 9)}s`] })),
  ],
  variables(
    { openshift_master_audit_config: { enabled: true } },
    { openshift_master_audit_config: { enabled: true, auditFilePath: '/var/lib/origin/audit.log' } },
    {
      openshift_master_audit_config: { enabled: true },
      openshift_master_audit_policyfile: 'policy.yaml',
      openshift_master_github_ca: 'a certificate',
    },
  ),
  [
    ...variable('openshift_master_image_policy_allowed_registries_for_import', ['docker.io', '*.example.com'], ['*']),
    ...variable('osm_custom_cors_origins', (draft) => draft.dice.times(1, 2, () => siteName(draft))),
  ],
  variables(
    { openshift_buildoverrides_force_pull: true },
    { openshift_builddefaults_nodeselectors: { region: 'builds' } },
  ),
);
