/** What YAML makes of values that the master config's template puts in without escaping them. */

import { toValue } from '../../ansible/python/objects.ts';
import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { plainScalar } from '../../ansible/python/yaml/scalars.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { InputError } from '../../support/errors.ts';
import { type Reading, walked } from './reading.ts';

/** Such text needs no parser, which takes longer to load than a run takes. */
const HARMLESS = /^(?:\w[\w./:${}@=-]*)?(?<!:)$/;
/** No number, and none of YAML's words, has a slash or two dots. */
const SURELY_TEXT = /^\w[\w:-]*(?:\/|\.[\w-]+\.)[\w./:-]*\w$/;

/** Undefined if the file no longer parses. */
function parsed(text: string): Value | undefined {
  try {
    const document = new YamlDocument(`before: 1\nvalue: ${text}\nafter: 1\n`, '').value;
    return isDict(document) ? document.value : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function unquoted(text: string): Value | undefined {
  if (SURELY_TEXT.test(text)) return text;
  return HARMLESS.test(text) ? toValue(plainScalar(text)) : parsed(text);
}

export function inQuotes(text: string): Value | undefined {
  return /["\\\p{Cc}]/u.test(text) ? parsed(`"${text}"`) : text;
}

/** The variables that have no key of their own among the written values. */
const UNQUOTED = [
  'oreg_url',
  'openshift_image_config_latest',
  'osm_mcs_labels_per_project',
  'osm_host_subnet_length',
  ...[
    'external_ratelimit_burst',
    'external_ratelimit_qps',
    'loopback_ratelimit_burst',
    'loopback_ratelimit_qps',
    'oauth_always_show_provider_selection',
    'session_max_seconds',
    'session_name',
    'access_token_max_seconds',
    'auth_token_max_seconds',
    'saconfig_limitsecretreferences',
    'max_requests_inflight',
    'min_tls_version',
    'dynamic_provisioning_enabled',
    'count',
    'pod_eviction_timeout',
  ].map((name) => `openshift_master_${name}`),
];
const IN_QUOTES = [
  'openshift_node_port_range',
  'osm_project_request_message',
  'osm_project_request_template',
  'osm_mcs_allocator_range',
  'osm_uid_allocator_range',
];
const CIPHER_SUITES = 'openshift_master_cipher_suites';
/** A task sets it first, which turns the text of a dictionary into one. */
const SELECTOR = 'osm_default_node_selector';

/** Further keys follow it at its own depth, which only a dictionary with keys allows. */
function breaksArguments(value: Value | undefined): boolean {
  return value !== undefined && !(isDict(value) && isTruthy(value));
}

/** Where the templates of the lines differ. */
export interface Splices {
  /** Further variables that stand without quotes. */
  readonly unquoted: readonly string[];
  readonly embedsKubernetes: (read: Reading) => boolean;
  readonly followsControllerArguments: (read: Reading) => boolean;
}

export const POD_SPLICES: Splices = {
  unquoted: [],
  embedsKubernetes: (read) => toBool(read.variable('openshift_master_embedded_kube') ?? true),
  followsControllerArguments: (read) =>
    read.host.does.masterConfigHasRecycler ||
    toBool(read.variable('openshift_persistentlocalstorage_enabled') ?? false),
};

function breakingVariable(read: Reading, splices: Splices): string | undefined {
  const breaks = (splice: typeof unquoted, value: Value | undefined): boolean =>
    value !== undefined && splice(asText(value)) === undefined;
  if (breaks(inQuotes, rendered(read.variable(SELECTOR)))) return SELECTOR;
  if (walked(read.variable(CIPHER_SUITES)).some((suite) => breaks(unquoted, suite))) return CIPHER_SUITES;
  return (
    [...splices.unquoted, ...UNQUOTED].find((name) => breaks(unquoted, read.variable(name))) ??
    IN_QUOTES.find((name) => breaks(inQuotes, read.variable(name)))
  );
}

function breakingArguments(read: Reading, splices: Splices): string | undefined {
  const { api_server_args: api, controller_args: controller } = read.facts.master ?? {};
  if (!splices.embedsKubernetes(read)) return undefined;
  if (breaksArguments(api)) return 'master.api_server_args';
  const isFollowed = splices.followsControllerArguments(read);
  return isFollowed && breaksArguments(controller) ? 'master.controller_args' : undefined;
}

/** The path of a setting that is no name, address or network, and that leaves the file unreadable. */
export function breakingSetting(read: Reading, splices: Splices): string | undefined {
  const variable = breakingVariable(read, splices);
  return variable ? `vars.${variable}` : breakingArguments(read, splices);
}
