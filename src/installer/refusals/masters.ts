import { parseJson } from '../../ansible/python/json.ts';
import { asText, str } from '../../ansible/python/text.ts';
import { equal, isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { HTPASSWD } from '../../contract/openshift.ts';
import { problem } from '../runtime/refusal.ts';
import { PROVIDERS } from './identity-providers.ts';
import { lookedUpFile } from './shapes.ts';
import { isYes, type Validator } from './validator.ts';

const CLUSTER_HOSTNAME = 'openshift_master_cluster_hostname';
const MANAGE_HTPASSWD = 'openshift_master_manage_htpasswd';
const AUTH_SECRETS = 'openshift_master_session_auth_secrets';
const ENCRYPTION_SECRETS = 'openshift_master_session_encryption_secrets';
export const CA = 'openshift_master_ca_certificate';

const JSON_VARIABLES = [
  ...['builddefaults_json', 'buildoverrides_json', 'additional_repos', 'additional_projects', 'hosted_routers'],
  ...['crio_docker_gc_node_selector', 'node_open_ports', 'master_open_ports', 'master_oauth_templates'],
  ...['master_admission_plugin_config', 'master_audit_config', 'master_identity_providers', 'master_htpasswd_users'],
  ...['master_image_policy_config', 'master_image_policy_allowed_registries_for_import'],
]
  .map((name) => `openshift_${name}`)
  .concat('container_runtime_extra_storage');

export const consoleSharesApiPort =
  (defaultPort: Value): Validator =>
  (host) => {
    const consolePort = host.vars.get('openshift_master_console_port');
    const apiPort = consolePort === undefined ? undefined : (host.vars.get('openshift_master_api_port') ?? defaultPort);
    if (consolePort === undefined || apiPort === undefined || equal(consolePort, apiPort)) return;
    const shown = (port: Value): string =>
      typeof port === 'string' ? `the text "${port}"` : `the number ${str(port)}`;
    const message = `openshift_master_console_port is ${shown(consolePort)}, but the API's port is ${shown(apiPort)}`;
    return problem(
      'console-port',
      'openshift_master_console_port',
      message,
      'Set openshift_master_api_port to the very same value.',
    );
  };

export const masterIsSchedulable: Validator = (host) =>
  host.does.requiresSchedulableMasters &&
  !host.vars.flag('openshift_schedulable', true) &&
  problem(
    'unschedulable-master',
    'openshift_schedulable',
    'a master is unschedulable',
    'Remove openshift_schedulable from it.',
  );

export const severalMastersHaveClusterHostname: Validator = (host) => {
  const { length } = host.run.groups.masters;
  if (host.does.clusterHostnameCheck === 'none' || length === 1) return;
  if (length === 0) {
    const message = 'the cluster hostname check fails, as there are no masters';
    return (
      host.does.clusterHostnameCheck === 'needs-masters' &&
      problem('cluster-hostname', undefined, message, 'Add a master.')
    );
  }
  const name = host.vars.get(CLUSTER_HOSTNAME);
  const remedy = `Set ${CLUSTER_HOSTNAME} to the load balancer's name.`;
  return (
    (name === undefined || name === '') &&
    problem('cluster-hostname', CLUSTER_HOSTNAME, 'several masters need a cluster hostname', remedy)
  );
};

export const sessionSecretsFit: Validator = (host) => {
  const [auth, encryption] = [host.vars.peek(AUTH_SECRETS) ?? null, host.vars.peek(ENCRYPTION_SECRETS) ?? null];
  if (
    (auth === null && encryption === null) ||
    [AUTH_SECRETS, ENCRYPTION_SECRETS].some(
      (name) => host.run.unknown.values.has(name) || host.run.unknown.files.has(name),
    )
  )
    return;
  if (!Array.isArray(auth) || !Array.isArray(encryption) || auth.length !== encryption.length) {
    const message = `${AUTH_SECRETS} and ${ENCRYPTION_SECRETS} are not lists of one length`;
    return problem(
      'session-secrets',
      auth === null ? ENCRYPTION_SECRETS : AUTH_SECRETS,
      message,
      'Set both, or neither.',
    );
  }
  const size = (secret: Value): number => (typeof secret === 'string' ? secret.length : 0);
  if (auth.some((secret) => size(secret) < 32)) {
    return problem(
      'session-secrets',
      AUTH_SECRETS,
      `an entry of ${AUTH_SECRETS} is too short`,
      'Use 32 characters or more.',
    );
  }
  const message = `an entry of ${ENCRYPTION_SECRETS} has the wrong length`;
  const isWrong = encryption.some((secret) => ![16, 24, 32].includes(size(secret)));
  return isWrong && problem('session-secrets', ENCRYPTION_SECRETS, message, 'Use 16, 24 or 32 characters.');
};

export const htpasswdFileIsManaged: Validator = (host) => {
  const check = host.does.htpasswdCheck;
  if (check === 'none' || !host.vars.definition(PROVIDERS)) return;
  const managed = host.vars.get(MANAGE_HTPASSWD) ?? undefined;
  if (isYes(managed) || (managed === undefined && check === 'if-unmanaged')) return;
  const providers = host.vars.peek(PROVIDERS);
  if (!isTruthy(providers)) return;
  if (!Array.isArray(providers) || !providers.every((provider) => isDict(provider) && 'kind' in provider)) {
    const remedy = "In an INI file, write it as a Python literal: 'true' in quotes or True, and all on one line.";
    return problem(
      'htpasswd-file',
      PROVIDERS,
      `${PROVIDERS} is not read as a list of providers, each with a kind`,
      remedy,
    );
  }
  const keys = providers
    .filter(isDict)
    .filter(({ kind }) => kind === HTPASSWD)
    .flatMap(Object.keys);
  const key = keys.find((name) => ['file', 'fileName', 'file_name', 'filename'].includes(name));
  const remedy = `Drop that key and keep the file at /etc/origin/master/htpasswd, or set ${MANAGE_HTPASSWD}=true.`;
  return (
    key !== undefined && problem('htpasswd-file', PROVIDERS, `an htpasswd provider in ${PROVIDERS} sets ${key}`, remedy)
  );
};

export const jsonVariablesParse: Validator = (host) => {
  if (!host.does.checksJson) return;
  const broken = JSON_VARIABLES.filter((name) => {
    const value = host.vars.definition(name) && host.vars.peek(name);
    return typeof value === 'string' && parseJson(value) === undefined;
  });
  const remedy = 'Write it as JSON, or as a Python literal.';
  return (
    broken.length > 0 && broken.map((name) => problem('invalid-json', name, `${name} is text that is not JSON`, remedy))
  );
};

export const caHasOneCertificate: Validator = (host) => {
  const ca = host.does.checksCaCertificate ? host.vars.peek(CA) : undefined;
  if (ca === undefined) return;
  if (!isDict(ca) || ca.certfile === undefined || ca.keyfile === undefined) {
    return problem('ca-certificate', CA, `${CA} lacks certfile or keyfile`, 'Give both.');
  }
  if (!lookedUpFile(CA).fits(ca.certfile, host))
    return problem('missing-file', CA, `the certfile of ${CA} is not beside the inventory`, 'Fix its path.');
  const text = host.vars.readFile(asText(ca.certfile), CA);
  const isWrong = text !== undefined && text.split('BEGIN CERTIFICATE').length !== 2;
  return (
    isWrong &&
    problem('ca-certificate', CA, `the certfile of ${CA} does not hold exactly one certificate`, 'Keep only the CA.')
  );
};
