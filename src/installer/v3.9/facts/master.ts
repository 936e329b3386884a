import type { Dict, Value } from '../../../ansible/python/value.ts';
import type { Common } from '../../facts/common.ts';
import type { Context } from '../../facts/context.ts';
import { text } from '../../facts/crash.ts';
import { type Clouds, deriveMaster as deriveShared, MASTER_DEFAULTS, urlOf } from '../../facts/master.ts';

const DEFAULTS: Dict = {
  ...MASTER_DEFAULTS,
  embedded_kube: true,
  embedded_dns: true,
  session_secrets_file: '',
  access_token_max_seconds: 86400,
  auth_token_max_seconds: 500,
  oauth_grant_method: 'auto',
  dynamic_provisioning_enabled: true,
  max_requests_inflight: 500,
};

const CLOUDS: Clouds = new Map(['aws', 'gce', 'openstack'].map((kind) => [kind, {}]));

function soleProvider(name: string, kind: string): Value {
  return [{ name, challenge: true, login: true, kind: `${kind}PasswordIdentityProvider` }];
}

function deriveDeploymentDefaults(master: Dict, common: Common, { note }: Context): void {
  const derive = (key: string, value: Value, from = 'deployment_type'): void => {
    if (master[key] !== undefined) return;
    master[key] = value;
    const why = `the default for ${common[from]}`;
    note?.(`master.${key}`, { rule: 'deployment-defaults', why, inputs: [`common.${from}`] });
  };
  const isEnterprise = common.deployment_type === 'openshift-enterprise';
  derive(
    'identity_providers',
    isEnterprise ? soleProvider('deny_all', 'DenyAll') : soleProvider('allow_all', 'AllowAll'),
  );
  derive('registry_url', `${isEnterprise ? 'openshift3/ose' : 'openshift/origin'}-\${component}:\${version}`);
  if (common.deployment_subtype === 'registry')
    derive('disabled_features', ['Builder', 'S2IBuilder', 'WebConsole'], 'deployment_subtype');
}

/** The port is always the default, since the module drops a stored one. */
function deriveEtcdUrls(master: Dict, common: Common, { note }: Context): void {
  master.etcd_port = '2379';
  master.etcd_use_ssl ??= true;
  master.etcd_hosts ??= '';
  if (master.etcd_urls !== undefined) return;
  master.etcd_urls = [master.etcd_hosts || common.hostname]
    .flat()
    .map((name) => urlOf(master.etcd_use_ssl, text(name, 'master.etcd_hosts'), master.etcd_port));
  const why = 'made of master.etcd_hosts and the default port';
  note?.('master.etcd_urls', { rule: 'master-urls', why, inputs: ['master.etcd_hosts'], behaviour: 'storesEtcdHosts' });
}

export function deriveMaster(stored: Dict, common: Common, context: Context): Dict {
  const master = deriveShared(stored, common, context, DEFAULTS, CLOUDS);
  deriveDeploymentDefaults(master, common, context);
  if (context.does.storesEtcdHosts) deriveEtcdUrls(master, common, context);
  return master;
}
