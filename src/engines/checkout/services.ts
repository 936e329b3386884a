/** Picks the names, addresses and networks out of what a whole run would write for each service. */
import get from 'lodash/get.js';
import isEmpty from 'lodash/isEmpty.js';
import mapValues from 'lodash/mapValues.js';
import omitBy from 'lodash/omitBy.js';
import uniq from 'lodash/uniq.js';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import type { Service } from '../../contract/facts.ts';
import { MASTER_PATHS } from '../../contract/master-config.ts';
import { nodeConfigValues } from '../../contract/node-config.ts';
import { HTPASSWD } from '../../contract/openshift.ts';
import { roleLabel } from '../../contract/placement.ts';
import type { FileChange } from './effects.ts';
import { type LoggedTask, UNKNOWN } from './protocol.ts';
import { captures, fromTemplate } from './written.ts';

type Picked = Record<string, Value | undefined>;
type Files = readonly FileChange[];
type Log = readonly LoggedTask[];

const ETCD_KEYS = {
  name: 'ETCD_NAME',
  listenClientUrls: 'ETCD_LISTEN_CLIENT_URLS',
  advertiseClientUrls: 'ETCD_ADVERTISE_CLIENT_URLS',
  listenPeerUrls: 'ETCD_LISTEN_PEER_URLS',
  advertisePeerUrls: 'ETCD_INITIAL_ADVERTISE_PEER_URLS',
  initialCluster: 'ETCD_INITIAL_CLUSTER',
  clientCertAuth: 'ETCD_CLIENT_CERT_AUTH',
};

const NODE_TEMPLATE = 'node-config.yaml.j2';

const setting = (text: string | undefined, key: string): string | undefined =>
  captures(text ?? '', `^(?:export )?${key}=(.*)$`).at(-1);
const option = ({ args }: LoggedTask, name: string): string | undefined =>
  captures(asText(args._raw_params), `--${name}=(\\S*)`).at(-1);
const inOrder = (names: readonly Value[]): string[] => uniq(names.map(asText)).sort();

/** Undefined if it is not YAML. */
function yamlIn(text: string): Value | undefined {
  try {
    return new YamlDocument(text, '').value;
  } catch {
    return undefined;
  }
}

/** The lines that edits put into a file below /etc/sysconfig. */
function sysconfig(files: Files, name: RegExp): string {
  return files
    .flatMap(({ path, added }) => (path.startsWith('/etc/sysconfig/') && name.test(path) ? (added ?? []) : []))
    .join('\n');
}

/** What a run makes for the whole cluster when it configures the first master. */
export interface Founding {
  readonly host: string;
  readonly certificateNames: string[] | undefined;
  readonly apiUrl: string | undefined;
  readonly nodeGroups: ReadonlyMap<string, Dict>;
}

function makesNodeGroup({ action, args }: LoggedTask): boolean {
  return action === 'oc_configmap' && isDict(args.from_file) && 'node-config.yaml' in args.from_file;
}

function nodeGroupsIn(log: Log): Map<string, Dict> {
  const groups = new Map<string, Dict>();
  let [text, edits]: [string, Value | undefined] = ['', undefined];
  for (const logged of log) {
    const { action, args, text: rendered } = logged;
    if (action === 'template' && args.src === NODE_TEMPLATE) [text, edits] = [rendered ?? '', undefined];
    else if (action === 'yedit' && asText(args.src).endsWith('/node-config.yaml')) edits = args.edits;
    else if (makesNodeGroup(logged)) {
      const config = yamlIn(text);
      if (config) groups.set(asText(args.name), nodeConfigValues(config, edits));
    }
  }
  return groups;
}

/** As the template has it, before a group's edits. */
function imageFormatIn(log: Log): Value | undefined {
  const made = log.findIndex(makesNodeGroup);
  const rendered = log
    .slice(0, Math.max(0, made))
    .findLast(({ action, args }) => action === 'template' && args.src === NODE_TEMPLATE);
  return get(yamlIn(rendered?.text ?? ''), 'imageConfig.format') || undefined;
}

export function foundingOf(log: Log): Founding | undefined {
  const creation = log.find(
    ({ host, delegate, args }) => host === delegate && asText(args._raw_params).includes(' create-master-certs'),
  );
  if (!creation) return undefined;
  const names = option(creation, 'hostnames')?.split(',');
  return {
    host: creation.host,
    certificateNames: names && inOrder(names),
    apiUrl: option(creation, 'master'),
    nodeGroups: nodeGroupsIn(log),
  };
}

function requestedNames(log: Log, kind: 'server' | 'peer'): string[] | undefined {
  const request = log.findLast(({ path, args }) => {
    const command = asText(args._raw_params);
    return path.includes('server_certificates') && command.includes('-reqexts') && command.includes(`${kind}.csr`);
  });
  const names = [request?.environment ?? []].flat().filter(isDict).at(-1)?.SAN;
  return typeof names === 'string' ? names.split(',') : undefined;
}

function etcdOf(files: Files, log: Log): Picked {
  const text = fromTemplate(files, 'etcd.conf.j2')?.text;
  return {
    ...mapValues(ETCD_KEYS, (key) => setting(text, key)),
    certificateNames: requestedNames(log, 'server'),
    peerCertificateNames: requestedNames(log, 'peer'),
  };
}

/** The config has each origin as a pattern. */
function originIn(pattern: Value): string {
  const [, escaped = asText(pattern)] = /\/\/(.*)\(:\|\\z\)$/.exec(asText(pattern)) ?? [];
  return escaped.replace(/\\(.)/g, '$1');
}

function masterConfigValues(files: Files, hasServices: boolean): Picked {
  const file = fromTemplate(files, 'master.yaml.v1.j2');
  if (!file)
    return { etcdUrls: files.findLast(({ edits }) => edits?.[MASTER_PATHS.etcdUrls])?.edits?.[MASTER_PATHS.etcdUrls] };
  if (file.partial) return {};
  const config = yamlIn(file.text as string);
  if (config === undefined) return { malformed: true };
  const list = (holder: Value, path: string): Value[] => [get(holder, path) ?? []].flat();
  const htpasswd = list(config, 'oauthConfig.identityProviders').find((one) => get(one, 'provider.kind') === HTPASSWD);
  return {
    htpasswdFile: htpasswd && !hasServices ? get(htpasswd, 'provider.file', null) : undefined,
    ...mapValues(MASTER_PATHS, (path) => get(config, path, null)),
    corsOrigins: inOrder(list(config, 'corsAllowedOrigins').map(originIn)),
    corsScheme: /(\w+):\/\//.exec(asText(list(config, 'corsAllowedOrigins')[0]))?.[1] ?? null,
    namedCertificateNames: inOrder(
      list(config, 'servingInfo.namedCertificates').flatMap((named) => list(named, 'names')),
    ),
  };
}

function masterPodProxy(files: Files): Value | undefined {
  const environment = fromTemplate(files, 'master.env.j2');
  return environment && (setting(environment.text, 'NO_PROXY') ?? (environment.partial ? undefined : null));
}

/** The controllers get the same. What is unknown of the file is the registry's name. */
function masterServiceProxy(files: Files): Value | undefined {
  const environment = files.findLast(({ template }) => template?.endsWith('/atomic-openshift-master-api.j2'));
  return environment && (setting(environment.text, 'NO_PROXY') ?? null);
}

/** The cluster has a say in the roles of any node but a master's. */
function masterRoles(log: Log): string[] | undefined {
  const prefix = roleLabel('');
  const roles = log
    .filter(({ action, path, maybe }) => action === 'oc_label' && path.includes('/openshift_manage_node/') && !maybe)
    .flatMap(({ args }) => [args.labels ?? []].flat().filter(isDict))
    .map(({ key }) => asText(key))
    .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  return roles.includes('master') ? inOrder(roles) : undefined;
}

function configuredNodeOf(files: Files, founding: Founding | undefined, log: Log): Picked {
  const noProxy = setting(sysconfig(files, /-node$/), 'NO_PROXY');
  const text = fromTemplate(files, 'node.yaml.v1.j2')?.text;
  if (text === undefined) return { noProxy };
  const config = yamlIn(text);
  return {
    ...(config !== undefined && nodeConfigValues(config)),
    apiUrl: founding?.apiUrl,
    noProxy: noProxy ?? null,
    roles: masterRoles(log),
  };
}

function bootstrappedNodeOf(files: Files, founding: Founding | undefined): Picked {
  const lines = sysconfig(files, /-node$/);
  const noProxy = setting(lines, 'NO_PROXY');
  const bootstrap = files.filter(({ path }) => path.endsWith('/bootstrap-node-config.yaml'));
  const text = fromTemplate(bootstrap, NODE_TEMPLATE)?.text;
  if (text === undefined) return { noProxy };
  const config = yamlIn(text);
  return {
    ...(config !== undefined && nodeConfigValues(config)),
    group: setting(lines, 'BOOTSTRAP_CONFIG_NAME'),
    apiUrl: founding?.apiUrl,
    noProxy: noProxy ?? null,
  };
}

function loadBalancerOf(files: Files): Picked {
  const text = fromTemplate(files, 'haproxy.cfg.j2')?.text;
  if (text === undefined) return {};
  const bindsIn = (lines: string): string[] => captures(lines, '^ *bind +(\\S+)');
  const serversIn = (lines = ''): string[] => captures(lines, '^\\s*server\\s+\\S+ (\\S+)');
  const sections = text.split(/^(?=\w)/m);
  const routes = sections
    .filter((section) => section.startsWith('frontend'))
    .flatMap((frontend) => {
      const [wanted] = captures(frontend, 'default_backend (\\S+)');
      const backend = sections.find((section) => captures(section, '^backend (\\S+)').includes(wanted ?? ''));
      return bindsIn(frontend).map((bind) => [bind, serversIn(backend)]);
    });
  return {
    binds: bindsIn(text).filter((bind) => /^\*./.test(bind)),
    allBinds: bindsIn(text),
    servers: serversIn(text),
    routes: Object.fromEntries(routes),
  };
}

/** Docker as a system container has its settings in a unit file. */
function dockerProxy(files: Files, hasServices: boolean): string | undefined {
  const unit = hasServices && fromTemplate(files, 'systemcontainercustom.conf.j2');
  if (unit) return setting(unit.text, 'Environment=NO_PROXY');
  return setting(sysconfig(files, /\/docker$/), 'NO_PROXY')?.replace(/^'(.*)'$/, '$1');
}

function loginTests(log: Log): string[] {
  const tests = log
    .filter(({ action, path }) => action === 'docker_creds' && path.includes('/container_runtime/'))
    .filter(({ args }) => args.test_image !== undefined && toBool(args.test_login ?? true));
  return uniq(tests.map(({ args }) => `${asText(args.registry)}/${asText(args.test_image)}`));
}

function blockedRegistries(files: Files): Value | undefined {
  const text = fromTemplate(files, 'registries.conf.j2')?.text ?? '';
  const [list] = captures(text, '^\\[registries\\.block\\]\\nregistries = (\\[.*)$');
  return list && yamlIn(list);
}

const ifAny = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);

function crioOf(log: Log): Picked {
  const { text = '', path = '' } = log.findLast(({ args }) => args.src === 'crio-network.j2') ?? {};
  const noProxy = setting(text, 'NO_PROXY');
  if (noProxy === undefined) return {};
  return { noProxy, isExported: /^export /m.test(text), isPackage: !path.includes('/systemcontainer_') };
}

/** Only what is written, and only so far as it is known. */
export function servicesOf(
  files: Files,
  log: Log,
  founding: Founding | undefined,
  hasServices: boolean,
): Record<string, Dict> {
  const node = (hasServices ? configuredNodeOf : bootstrappedNodeOf)(files, founding, log);
  const services: Record<Service, Picked> = {
    etcd: etcdOf(files, log),
    master: {
      ...masterConfigValues(files, hasServices),
      certificateNames: founding?.host === log[0]?.host ? founding?.certificateNames : undefined,
      noProxy: (hasServices ? masterServiceProxy : masterPodProxy)(files),
    },
    node,
    nodeGroup: founding?.nodeGroups.get(asText(node.group)) ?? {},
    loadBalancer: loadBalancerOf(files),
    docker: { noProxy: dockerProxy(files, hasServices) },
    crio: crioOf(log),
    registries: { blocked: blockedRegistries(files) },
    logins: { tests: ifAny(loginTests(log)) },
    configMaps: {
      nodeGroups: ifAny(inOrder(log.filter(makesNodeGroup).map(({ args }) => args.name ?? UNKNOWN))),
      imageFormat: imageFormatIn(log),
    },
  };
  const isUntold = (value: Value | undefined): boolean =>
    value === undefined || JSON.stringify(value).includes(UNKNOWN);
  return omitBy(
    mapValues(services, (values) => omitBy(values, isUntold) as Dict),
    isEmpty,
  );
}
