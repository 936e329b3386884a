/** master-config.yaml, master.env, and the names in the master's certificate. */
import uniq from 'lodash/uniq.js';
import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { HTPASSWD, IDENTITY_PROVIDERS, MASTER_FOLDER } from '../../contract/openshift.ts';
import type { Place } from '../../contract/refusal.ts';
import { hostnameLists } from '../facts/common.ts';
import { DEFAULT_API_PORT } from '../facts/master.ts';
import type { Host } from '../runtime/host.ts';
import { masters } from '../runtime/hosts.ts';
import type { Step, Steps } from '../runtime/run.ts';
import { NAMED_CERTIFICATES } from '../tasks/named-certificates.ts';
import { ETCD_URLS } from './etcd.ts';
import { pluginOf, podNetworkOf } from './networks.ts';
import { MASTER_NO_PROXY } from './no-proxy.ts';
import { type Reading, walked } from './reading.ts';
import { breakingSetting, inQuotes, POD_SPLICES, type Splices, unquoted } from './spliced.ts';
import { deliver, madeFrom, type Recipe, type Recipes, toEach, writing } from './writing.ts';

const OTHER_PLUGINS = ['nuage', 'contiv', 'kuryr'].map((plugin) => `openshift_use_${plugin}`);

export const sortedNames = (names: readonly Value[]): string[] => uniq(names.map(asText)).sort();

function hostnamesOf({ facts, inputs }: Reading): () => Value[] {
  inputs?.push('common.all_hostnames');
  return () => walked(hostnameLists(facts.common, facts.context).all_hostnames);
}

function copyOf(section: 'common' | 'master', key: string): Recipe {
  return { why: `written from ${section}.${key}`, make: (read) => unquoted(read.factText(section, key)) };
}

/** No switch here passes the `bool` filter, so the text "false" counts as on. */
function namesPlugin(read: Reading): boolean {
  const isOn = (name: string, fallback = false): boolean => {
    const value = read.variable(name);
    return value === undefined ? fallback : isTruthy(rendered(value));
  };
  return (
    isOn('openshift_use_openshift_sdn', true) || OTHER_PLUGINS.some((name) => isOn(name)) || pluginOf(read) === 'cni'
  );
}

export function listening(read: Reading, port: string, usual: string): Value | undefined {
  return unquoted(`${read.factText('master', 'bind_addr')}:${read.text(port) ?? usual}`);
}

/** The list stands at the depth of its own key, which only the items of a list, or further keys, may do. */
function externalNetworks(read: Reading): Value | undefined {
  const { allowsEveryExternalIp } = read.host.does;
  const given = read.variable('openshift_master_external_ip_network_cidrs');
  if (given === undefined) return allowsEveryExternalIp ? ['0.0.0.0/0'] : null;
  if (isTruthy(given)) return Array.isArray(given) ? given : isDict(given) ? null : undefined;
  return allowsEveryExternalIp && given !== '' && given !== null ? undefined : null;
}

function hasUnnamedCertificate(read: Reading): boolean {
  return walked(rendered(read.variable(NAMED_CERTIFICATES))).some(
    (entry) => isDict(entry) && entry.names === undefined,
  );
}

function namedCertificateNames(read: Reading): Value {
  // The facts lack a certificate whose variable or file cannot be known.
  read.variable(NAMED_CERTIFICATES);
  if (read.host.run.unknown.files.has(NAMED_CERTIFICATES) && hasUnnamedCertificate(read))
    read.lacks = NAMED_CERTIFICATES;
  return sortedNames(
    walked(read.fact('master', 'named_certificates'))
      .filter(isDict)
      .flatMap(({ names }) => walked(names)),
  );
}

export function corsOrigins(source: string, customOf: (read: Reading) => Value | undefined): Recipe {
  return {
    why: `the loopback names, common.all_hostnames and ${source}, sorted`,
    make: (read) => {
      const [own, custom] = [hostnamesOf(read), walked(customOf(read))];
      return () => sortedNames(['127.0.0.1', 'localhost', ...own(), ...custom]);
    },
  };
}

/** Each gives undefined for a value that leaves the file unreadable. */
export const MASTER_CONFIG: Recipes<'master'> = {
  etcdUrls: ETCD_URLS,
  ip: {
    why: 'written from common.ip',
    make: (read) => (POD_SPLICES.embedsKubernetes(read) ? unquoted(read.factText('common', 'ip')) : null),
  },
  apiUrl: copyOf('master', 'api_url'),
  publicApiUrl: copyOf('master', 'public_api_url'),
  serviceNetwork: copyOf('common', 'portal_net'),
  clusterNetwork: { why: 'the pod network', behaviour: 'podNetworkFrom', make: (read) => unquoted(podNetworkOf(read)) },
  networkPluginName: {
    why: 'os_sdn_network_plugin_name or its default, unless every plugin that needs it is off',
    make: (read) => (namesPlugin(read) ? unquoted(pluginOf(read)) : null),
  },
  bindAddress: {
    why: "master.bind_addr with the API's port",
    make: (read) => listening(read, 'openshift_master_api_port', DEFAULT_API_PORT),
  },
  dnsBindAddress: {
    why: 'master.bind_addr with the DNS port, unless openshift_master_embedded_dns is off',
    make: (read) =>
      toBool(read.variable('openshift_master_embedded_dns') ?? true)
        ? listening(read, 'openshift_master_dns_port', '8053')
        : null,
  },
  corsOrigins: corsOrigins('osm_custom_cors_origins', (read) => read.variable('osm_custom_cors_origins')),
  corsScheme: {
    why: 'the same for every origin, whatever the inventory says',
    behaviour: 'corsNeedsHttps',
    make: ({ host }) => (host.does.corsNeedsHttps ? 'https' : null),
  },
  subdomain: {
    why: 'openshift_master_default_subdomain or its default',
    behaviour: 'readsOldSubdomainVariable',
    make: (read) =>
      inQuotes(
        read.text('openshift_master_default_subdomain') ??
          (read.host.does.readsOldSubdomainVariable ? read.text('osm_default_subdomain') : undefined) ??
          'router.default.svc.cluster.local',
      ),
  },
  externalNetworks: {
    why: 'openshift_master_external_ip_network_cidrs or its default',
    behaviour: 'allowsEveryExternalIp',
    make: externalNetworks,
  },
  ingressNetwork: {
    why: 'openshift_master_ingress_ip_network_cidr, if it is set',
    make: (read) => unquoted(read.text('openshift_master_ingress_ip_network_cidr') ?? ''),
  },
  vxlanPort: {
    why: 'openshift_sdn_vxlan_port, unless that is the default',
    behaviour: 'writesVxlanPort',
    make: (read) => {
      const port = read.host.does.writesVxlanPort ? read.variable('openshift_sdn_vxlan_port') : undefined;
      return port === '4789' ? null : unquoted(asText(port));
    },
  },
  namedCertificateNames: { why: 'the names of the named certificates, sorted', make: namedCertificateNames },
};

const malformedBy = (splices: Splices): Recipes<'master'> => ({
  malformed: {
    why: 'the template puts this in as it is, and the file is then no YAML',
    make: (read) => {
      const setting = breakingSetting(read, splices);
      if (setting === undefined) return undefined;
      read.restOn(setting);
      read.host.account.spoiledBy = setting;
      return true;
    },
  },
});

/** A file that cannot be read has no values. */
export function configWriter(config: Recipes<'master'>, splices: Splices): (host: Host) => void {
  const malformed = malformedBy(splices);
  return (host) => {
    const [values, [verdict]] = [madeFrom(config, host), madeFrom(malformed, host)];
    if (!verdict) return;
    const breaking = values.find(({ value, read }) => value === undefined && !read.lacks);
    if (breaking) {
      host.account.spoiledBy = breaking.key;
      deliver(host, 'master', [{ ...verdict, value: true, read: breaking.read }]);
    } else deliver(host, 'master', verdict.value ? [verdict] : [...values, verdict]);
  };
}

const writeConfig = configWriter(MASTER_CONFIG, POD_SPLICES);

const HTPASSWD_FILE: Recipe = {
  why: 'the same for every htpasswd provider, whatever the inventory says',
  behaviour: 'htpasswdKey',
  make: (read) => {
    if (read.host.services.has('master', 'malformed')) return undefined;
    const providers = walked(read.variable(IDENTITY_PROVIDERS)).filter(isDict);
    if (!providers.some(({ kind }) => kind === HTPASSWD)) return undefined;
    return read.host.does.htpasswdKey === 'filename' ? null : `${MASTER_FOLDER}htpasswd`;
  },
};

export const writeCertificates = writing(
  'write master certificates',
  { at: 'roles/openshift_ca/tasks/main.yml', task: 'Create the master certificates if they do not already exist' },
  masters,
  toEach('master', {
    certificateNames: {
      why: 'common.all_hostnames as it stands, sorted',
      make: (read) => {
        const names = hostnamesOf(read);
        return () => sortedNames(names().join().split(','));
      },
    },
  }),
);

export function writeEnvironment(place: Place, select = masters): Step {
  return writing('write master proxy settings', place, select, toEach('master', { noProxy: MASTER_NO_PROXY }));
}

const TASKS = 'roles/openshift_control_plane/tasks/main.yml';

/** They follow the configuration of the masters, whose facts are by then those that the files are made of. */
export const writeMasters: Steps = [
  writeCertificates,
  writing('write master config', { at: TASKS, task: 'Create master config' }, masters, (hosts) => {
    hosts.forEach(writeConfig);
    toEach('master', { htpasswdFile: HTPASSWD_FILE })(hosts);
  }),
  writeEnvironment({ at: TASKS, task: 'Create the master service env file' }),
];

/** It leaves a file that is there as it is. */
export const writeMissingMasterEnv = writeEnvironment({
  at: 'roles/openshift_control_plane/tasks/upgrade.yml',
  task: 'Create the master service env file if it does not exist',
});
