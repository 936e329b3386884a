/** What the role that configures and starts the control plane trips on. */

import { around, splitLines } from '../../ansible/python/strings.ts';
import { equal, isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { HTPASSWD } from '../../contract/openshift.ts';
import { allOf, type Condition, isSet, not, on } from '../refusals/conditions.ts';
import { openPorts } from '../refusals/firewall.ts';
import { PROVIDERS, providersTranslate } from '../refusals/identity-providers.ts';
import { turnsOf } from '../refusals/loops.ts';
import type { Row } from '../refusals/rows.ts';
import {
  among,
  filesOf,
  ITERABLE,
  isIterable,
  itemsOf,
  LIST,
  lookedUpFile,
  MAPPING,
  type Shape,
} from '../refusals/shapes.ts';
import { NETWORK_CONFIG } from '../refusals/upgrade.ts';
import type { Validator } from '../refusals/validator.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { NAMED_CERTIFICATES } from '../tasks/named-certificates.ts';
import { registryLogins } from './container-runtime.ts';

const USERS = 'openshift_master_htpasswd_users';
const USERS_FILE = 'openshift_master_htpasswd_file';
const HEADER_CA = 'openshift_master_request_header_ca';
const AUDIT = 'openshift_master_audit_config';
const AUDIT_POLICY = 'openshift_master_audit_policyfile';
const AWS_BUNDLE = 'openshift_cloudprovider_aws_ca_bundle';
const OPEN_PORTS = 'openshift_master_open_ports';
const IMAGE_POLICY = 'openshift_master_image_policy_config';

/** As a loop has them. Undefined if the default holds, or if they cannot be known. */
function loopedProviders({ vars }: Host): readonly Value[] | undefined {
  const providers = vars.peek(PROVIDERS);
  return providers === undefined ? undefined : turnsOf(providers);
}

const EACH_WITH_KIND: Shape = {
  wants: "a list of dictionaries, each with a kind; in an INI file on one line, with 'true' in quotes or True",
  fault: 'is not read as a list of providers, each with a kind',
  fits: (_, host) => loopedProviders(host)?.every((provider) => isDict(provider) && 'kind' in provider) ?? true,
};

const hasHtpasswd: Condition = (host) =>
  loopedProviders(host)?.some((provider) => isDict(provider) && provider.kind === HTPASSWD) ?? false;

const USER_LINES: Shape = {
  wants: 'a file in which each line is USER:HASH',
  fault: 'names a file with a line that is not USER:HASH',
  fits: (path, { vars }) =>
    splitLines((typeof path === 'string' && vars.readFile(path, USERS_FILE)) || '').every(
      (line) => line === '' || around(line, ':').every(Boolean),
    ),
};

const HTPASSWD_ROWS: readonly Row[] = [
  { task: 'Install httpd-tools if needed', variable: PROVIDERS, shape: EACH_WITH_KIND },
  {
    task: 'Create the htpasswd file if needed',
    when: allOf(hasHtpasswd, on('openshift_master_manage_htpasswd', true)),
    rows: [
      { variable: USERS, shape: MAPPING, remedy: "Write it as {'USER': 'HASH'}." },
      {
        when: not(isSet(USERS)),
        rows: [lookedUpFile(USERS_FILE), USER_LINES].map((shape) => ({ variable: USERS_FILE, shape })),
      },
    ],
  },
];

function auditSetting({ stored }: Host, key: string): Value | undefined {
  const config = stored?.master?.audit_config;
  return isDict(config) ? config[key] : undefined;
}

function auditPathIsText(key: string): Validator {
  const fault = problem('master-settings', AUDIT, `the ${key} of ${AUDIT} is not text`, 'Give it a path.');
  return (host) => !isIterable(auditSetting(host, key) ?? '') && fault;
}

const AUDIT_ROWS: readonly Row[] = [
  {
    task: 'Create openshift audit log directory',
    when: ({ does }) => does.searchesAuditPath,
    check: auditPathIsText('auditFilePath'),
  },
  {
    task: 'Copy openshift audit policy file',
    when: ({ stored }) => stored?.master?.audit_policyfile !== undefined,
    rows: [
      { check: auditPathIsText('policyFile') },
      {
        when: (host) => {
          const path = auditSetting(host, 'policyFile');
          return typeof path === 'string' && path.includes('/etc/origin/master');
        },
        variable: AUDIT_POLICY,
        shape: filesOf(AUDIT_POLICY),
      },
    ],
  },
];

export function canCombine(value: Value): boolean {
  return Array.isArray(value) ? value.every(canCombine) : isDict(value);
}

const imagePolicyIsDictionary: Validator = ({ does, stored }) =>
  does.extendsImagePolicy &&
  !canCombine(stored?.master?.image_policy_config ?? {}) &&
  problem('master-settings', IMAGE_POLICY, `${IMAGE_POLICY} is not a dictionary`, 'Set it to a dictionary.');

/** The fact also holds those of earlier runs. */
const certificatesHaveNames: Validator = ({ stored }) => {
  const isWhole = (entry: Value): boolean =>
    isDict(entry) && 'certfile' in entry && 'keyfile' in entry && isIterable(entry.names);
  if (itemsOf(stored?.master?.named_certificates ?? [])?.every(isWhole)) return;
  const message = `an entry of ${NAMED_CERTIFICATES}, given now or kept from an earlier run, lacks its files or a list of names`;
  const remedy = 'List the names, and set openshift_master_overwrite_named_certificates=true.';
  return problem('named-certificate', NAMED_CERTIFICATES, message, remedy);
};

const NAMES: Shape = {
  wants: 'a list of host names',
  fits: (value) => itemsOf(value)?.every((name) => typeof name === 'string') ?? false,
};

/** The facts keep a switch as it is, and each of the master's names is made into a pattern. */
const NAME: Shape = { wants: 'a host name or an address', fits: (value) => typeof rendered(value) !== 'boolean' };
const OWN_NAMES = [
  'openshift_public_ip',
  'openshift_master_cluster_hostname',
  'openshift_master_cluster_public_hostname',
];

const MASTER_CONFIG_ROWS: readonly Row[] = [
  ...OWN_NAMES.map((variable) => ({ variable, shape: NAME })),
  { variable: 'osm_custom_cors_origins', shape: NAMES },
  { check: imagePolicyIsDictionary },
  {
    when: ({ does }) => !does.allowsEveryExternalIp,
    variable: 'openshift_master_external_ip_network_cidrs',
    shape: ITERABLE,
  },
  {
    // An empty list is the only one whose YAML Ansible takes for a list again, and not for text.
    variable: PROVIDERS,
    reason: 'identity-provider',
    shape: { wants: 'at least one provider', fault: 'is an empty list', fits: (value) => !equal(value, []) },
    remedy: 'List a provider, or remove it for the default.',
  },
  { check: certificatesHaveNames },
  { variable: 'openshift_master_cipher_suites', shape: ITERABLE },
];

const masterRunsEtcd: Validator = (host) =>
  host.does.mastersAwaitEtcdPull &&
  !host.run.groups.etcd.includes(host) &&
  problem('missing-group', undefined, 'this build needs every master in the group etcd', 'Use a later build.');

/** The wait for the pods asks whether the master is in a group that then does not exist. */
const etcdGroupExists: Validator = ({ does, run }) =>
  does.awaitsPodsByName &&
  !run.inventory.groups.get('etcd')?.length &&
  problem(
    'missing-group',
    undefined,
    'the group etcd has no hosts',
    'List the masters, or hosts of its own, in [etcd].',
  );

const HTPASSWD_FILE: Row = {
  file: 'tasks/htpass_provider.yml',
  reason: 'identity-provider',
  when: isSet(PROVIDERS),
  rows: HTPASSWD_ROWS,
};

const HEADER_CA_FILE: Row = {
  // It is read before the provider's kind is looked at.
  task: 'Create the request header ca file if needed',
  when: (host) => !host.vars.has(HEADER_CA) && loopedProviders(host)?.length !== 0,
  variable: `${HEADER_CA}_file`,
  shape: lookedUpFile(`${HEADER_CA}_file`),
};

export const GRANT_AND_PORTS: readonly Row[] = [
  { task: 'fail', variable: 'openshift_master_oauth_grant_method', shape: among('auto', 'prompt', 'deny') },
  // It is joined to the role's own list even if the firewall is off.
  { file: 'tasks/firewall.yml', task: 'Add iptables allow rules', variable: OPEN_PORTS, shape: LIST },
  openPorts(OPEN_PORTS),
];

export const CONTROL_PLANE_ROWS: readonly Row[] = [
  ...GRANT_AND_PORTS,
  {
    when: ({ does }) => does.logsInToRegistries === 'several',
    rows: [registryLogins('Create credentials for oreg_url', 'Create credentials for any additional registries')],
  },
  { when: isSet(AUDIT), rows: AUDIT_ROWS },
  HTPASSWD_FILE,
  {
    task: 'Create AWS Custom CA if specified',
    when: ({ does }) => does.copiesAwsCaBundle,
    variable: AWS_BUNDLE,
    shape: filesOf(AWS_BUNDLE),
  },
  HEADER_CA_FILE,
  { task: 'set_fact', check: providersTranslate },
  { task: 'Create master config', rows: MASTER_CONFIG_ROWS },
  { task: 'Check status of etcd image pre-pull', check: masterRunsEtcd },
  {
    task: ({ printsEtcdLogs }) => (printsEtcdLogs ? 'Output etcd logs' : 'Report control plane errors'),
    check: etcdGroupExists,
  },
];

export const CONTROL_PLANE_UPGRADE_ROWS: readonly Row[] = [
  { when: ({ does }) => does.upgradeMigratesConfigs, rows: [HTPASSWD_FILE] },
  { file: 'tasks/create_ca_files.yml', when: ({ does }) => does.upgradeWritesCaFiles, rows: [HEADER_CA_FILE] },
  NETWORK_CONFIG,
];

/** An install has stopped on the same path before it gets here. */
export const STATIC_POD_UPGRADE_ROW: Row = {
  file: 'tasks/static.yml',
  task: 'Add audit volume to master static pod (api)',
  when: ({ does }) => does.searchesAuditPath,
  check: auditPathIsText('auditFilePath'),
};
