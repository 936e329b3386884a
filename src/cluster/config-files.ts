/** The files that a master's config names because the inventory says so, and whether the run writes them. */

import { posix } from 'node:path';
import { dictOf, someText } from '../ansible/python/loose-data.ts';
import { asText } from '../ansible/python/text.ts';
import { isTruthy, type Value } from '../ansible/python/value.ts';
import { rendered } from '../ansible/templates/result.ts';
import { AUDIT_CONFIG, IDENTITY_PROVIDERS, MASTER_FOLDER } from '../contract/openshift.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { hasServices, isInDocker } from '../contract/settings.ts';
import { identityProvidersOf, LDAP, type Provider } from './identity-providers.ts';

export const AUDIT_POLICY_SOURCE = 'openshift_master_audit_policyfile';

export interface ConfigFile {
  readonly use: 'provider-ca' | 'audit-policy' | 'audit-log' | 'other';
  /** As in `the audit policy`. */
  readonly title: string;
  readonly path: string;
  /** The variable that names it. */
  readonly variable: string;
  /** The variable from which the installer can write it, and the path that this is written to. */
  readonly source?: { readonly variable: string; readonly path: string };
  readonly isWritten?: boolean;
}

/** The API takes a relative path from its config's folder. */
function absolute(path: string): string {
  return posix.resolve(MASTER_FOLDER, path);
}

function named(path: Value | undefined, file: Omit<ConfigFile, 'path' | 'use'> & Partial<ConfigFile>): ConfigFile[] {
  const text = someText(path);
  return text ? [{ use: 'other', ...file, path: absolute(text) }] : [];
}

/** Older builds write the variable itself, and so never read text as JSON. */
export function auditConfigOf({ given }: Result, master: HostResult): Value | undefined {
  if (given.feeders.has('master.audit_config')) return master.facts?.master?.audit_config;
  return master.setting(AUDIT_CONFIG)?.value;
}

function auditFiles(result: Result, master: HostResult): ConfigFile[] {
  const { enabled, auditFilePath, policyFile, webHookKubeConfig } = dictOf(auditConfigOf(result, master));
  if (enabled !== true) return [];
  const variable = AUDIT_CONFIG;
  const canCopy = result.given.feeders.has('master.audit_policyfile');
  const isInPlace = asText(policyFile).includes(MASTER_FOLDER);
  const path = isInPlace ? absolute(asText(policyFile)) : `${MASTER_FOLDER}audit-policy.yaml`;
  return [
    ...named(auditFilePath === '-' ? '' : auditFilePath, { use: 'audit-log', title: 'the audit log', variable }),
    ...named(policyFile, {
      use: 'audit-policy',
      title: 'the audit policy',
      variable,
      source: canCopy ? { variable: AUDIT_POLICY_SOURCE, path } : undefined,
      isWritten: canCopy && isInPlace && master.setting(AUDIT_POLICY_SOURCE) !== undefined,
    }),
    ...named(policyFile && webHookKubeConfig, { title: "the audit webhook's kubeconfig", variable }),
  ];
}

/** A value that cannot be known is taken to be there. */
function isFilled(master: HostResult, variable: string): boolean {
  const setting = master.setting(variable);
  return setting !== undefined && setting.value !== '' && setting.value !== null;
}

function caFile({ given }: Result, master: HostResult, { name, kind, fields, ca }: Provider): ConfigFile[] {
  // An LDAP provider without TLS may name no CA at all, so its file is never looked for.
  if (kind === LDAP && fields.insecure) return [];
  const [title, variable] = [`the CA of the provider ${name}`, IDENTITY_PROVIDERS];
  const fact = ca?.variable.replace('openshift_master_', '') ?? '';
  if (!ca || (fact === 'github_ca' && !given.feeders.has(`master.${fact}`)))
    return named(fields.ca, { title, variable });
  const path = fields[ca.key];
  const isGiven = [ca.variable, `${ca.variable}_file`].some((source) => isFilled(master, source));
  const isWritten = (isGiven || fact in (master.facts?.master ?? {})) && absolute(asText(path)) === absolute(ca.path);
  const source = { variable: `${ca.variable}_file`, path: absolute(ca.path) };
  return named(path, { use: 'provider-ca', title, variable, source, isWritten });
}

function providerFiles(result: Result, master: HostResult, provider: Provider): ConfigFile[] {
  const { name, fields } = provider;
  const paths = {
    certFile: fields.certFile,
    keyFile: fields.keyFile,
    bindPassword: dictOf(fields.bindPassword).file,
    clientSecret: dictOf(fields.clientSecret).file,
  };
  return [
    ...caFile(result, master, provider),
    // In a pod it has a fixed path.
    ...named(hasServices(result) && fields.filename, {
      title: `the users' file of the provider ${name}`,
      variable: IDENTITY_PROVIDERS,
      isWritten: true,
    }),
    ...Object.entries(paths).flatMap(([key, path]) =>
      named(path, { title: `the ${key} of the provider ${name}`, variable: IDENTITY_PROVIDERS }),
    ),
  ];
}

function templateFiles(master: HostResult): ConfigFile[] {
  const [several, one] = ['openshift_master_oauth_templates', 'openshift_master_oauth_template'];
  const [variable, login] = [master.setting(several) ? several : one, master.setting(one)?.value];
  const pages = variable === one ? { login: isTruthy(login) && login } : rendered(master.setting(several)?.value);
  return ['login', 'providerSelection', 'error'].flatMap((page) =>
    named(dictOf(pages as Value)[page], { title: `the template of the ${page} page`, variable }),
  );
}

function admissionFiles(master: HostResult): ConfigFile[] {
  const variable = 'openshift_master_admission_plugin_config';
  if (!master.setting(variable)) return [];
  return Object.entries(dictOf(master.facts?.master?.admission_plugin_config)).flatMap(([plugin, config]) =>
    named(dictOf(config).location, { title: `the config of the admission plugin ${plugin}`, variable }),
  );
}

/** Those options of the API whose file must be there when it starts. */
const FILE_OPTIONS = [
  'audit-policy-file',
  'audit-webhook-config-file',
  'authentication-token-webhook-config-file',
  'experimental-encryption-provider-config',
  'oidc-ca-file',
  'token-auth-file',
];

function optionFiles(master: HostResult): ConfigFile[] {
  const options = dictOf(master.facts?.master?.api_server_args);
  return FILE_OPTIONS.filter((option) => option in options).flatMap((option) => {
    const path = asText([options[option]].flat()[0]);
    // Unlike the config's own paths, a relative one starts wherever the process does.
    return named(path.startsWith('/') && path, { title: `the file of ${option}`, variable: 'osm_api_server_args' });
  });
}

export function configFilesOf(result: Result, master: HostResult): ConfigFile[] {
  return [
    ...identityProvidersOf(result, master).flatMap((provider) => providerFiles(result, master, provider)),
    ...auditFiles(result, master),
    ...templateFiles(master),
    ...admissionFiles(master),
    ...optionFiles(master),
  ];
}

/** The image has trust stores of its own there. */
function isTrustStore({ path }: ConfigFile): boolean {
  return /^\/etc\/(?:pki|ssl)\/.*(?:ca-bundle[\w.]*|\/cert\.pem)$/.test(path);
}

/** Every master has these certificates, and the named ones lie in a folder beside them. */
export const CLUSTER_CERTIFICATES = ['ca.crt', 'ca.key', 'ca-bundle.crt', 'master.server.crt', 'master.server.key'];

export function isProvided(file: ConfigFile): boolean {
  const name = posix.relative(MASTER_FOLDER, file.path);
  const isMasters = CLUSTER_CERTIFICATES.includes(name) || name.startsWith('named_certificates/');
  return file.isWritten === true || isMasters || isTrustStore(file);
}

/** The host's folders that the API's pod sees while it uses that file. */
export function mountsFor({ given }: Result, { use }: ConfigFile): readonly string[] {
  const { apiMounts, auditMount } = given.layout();
  return use === 'audit-log' && auditMount ? [...apiMounts, auditMount] : apiMounts;
}

export function isVisible(result: Result, master: HostResult, file: ConfigFile): boolean {
  // A service from packages sees every file. What a system container sees, or one with a moved data folder, is not known.
  if (hasServices(result) && (!isInDocker(master, 'master') || master.setting('openshift_data_dir'))) return true;
  return isTrustStore(file) || mountsFor(result, file).some((folder) => file.path.startsWith(folder));
}
