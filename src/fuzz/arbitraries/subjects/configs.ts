/** What the installer accepts and the API or the kernel then does not: files, values and ports. */
import { type Feature, hostIn, type Subject, variable, variables } from '../draft.ts';

const AUDIT = 'openshift_master_audit_config';
const LOGGED = { enabled: true, auditFilePath: '/var/lib/origin/audit.log' };
const SITE = { certfile: '/certs/site.crt', keyfile: '/certs/site.key' };

const balancerOnMaster: Feature = (draft) => {
  const master = draft.hosts.find(({ isMaster }) => isMaster);
  if (master) hostIn(draft, master.label, 'lb');
};

const secondMasterApart: Feature = (draft) => {
  hostIn(draft, 'second', 'masters', 'nodes', 'etcd').vars.openshift_portal_net = '172.25.0.0/16';
  draft.vars.openshift_master_cluster_hostname = 'api.example.com';
};

const clonedAddress: Feature = (draft) => {
  hostIn(draft, 'clone', 'nodes').machine.ip = draft.hosts[0]?.machine.ip;
};

export const CONFIGS_DRAWS: Subject = {
  settings: [],
  mistakes: [
    [
      ...variable(
        AUDIT,
        { ...LOGGED, policyFile: '/etc/origin/master/policy.yaml', logFormat: 'json' },
        { ...LOGGED, auditFilePath: '/var/log/audit.log' },
        { ...LOGGED, enabled: 'true' },
      ),
      ...variable('openshift_master_oauth_template', 'login.html', '/root/login.html'),
      ...variable('openshift_hosted_router_certificate', SITE, { ...SITE, cafile: '/certs/ca.crt' }),
    ],
    [
      ...variables({ openshift_cloudprovider_kind: 'openstack', openshift_cloudprovider_openstack_password: 'a#b' }),
      ...variable('osm_api_server_args', { v: [2] }),
      ...variable('openshift_no_proxy', '.example.com, .example.org'),
      ...variable('openshift_master_ingress_ip_network_cidr', '172.30.8.0/24'),
    ],
    [
      balancerOnMaster,
      secondMasterApart,
      clonedAddress,
      ...variables({ openshift_master_api_port: 8444, openshift_master_console_port: 8444 }),
    ],
  ],
};
