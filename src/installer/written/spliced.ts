/** What YAML makes of values that the master config's template puts in without escaping them. */

import { toValue } from '../../ansible/python/objects.ts';
import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { plainScalar } from '../../ansible/python/yaml/scalars.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { InputError } from '../../support/errors.ts';
import { type Reading, walked } from './reading.ts';

/** Such text needs no parser, which takes longer to load than a run takes. */
const HARMLESS = /^(?:\w[\w./:${}@=-]*)?(?<!:)$/;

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
  'osm_default_node_selector',
  'osm_project_request_message',
  'osm_project_request_template',
  'osm_mcs_allocator_range',
  'osm_uid_allocator_range',
];

/** Further keys follow it at its own depth, which only a dictionary with keys allows. */
function breaksArguments(value: Value | undefined): boolean {
  return value !== undefined && !(isDict(value) && isTruthy(value));
}

function hasKeysAfterControllerArguments(read: Reading): boolean {
  return (
    read.host.does.masterConfigHasRecycler || toBool(read.variable('openshift_persistentlocalstorage_enabled') ?? false)
  );
}

/** Whether one of the settings that are no names, addresses or networks leaves the file unreadable. */
export function hasBreakingSetting(read: Reading): boolean {
  const breaks = (names: readonly string[], splice: typeof unquoted): boolean =>
    names.some((name) => splice(read.text(name) ?? '') === undefined);
  const { api_server_args: api, controller_args: controller } = read.facts.master ?? {};
  return (
    breaks(UNQUOTED, unquoted) ||
    breaks(IN_QUOTES, inQuotes) ||
    walked(read.variable('openshift_master_cipher_suites')).some((suite) => unquoted(asText(suite)) === undefined) ||
    (breaksArguments(api) && read.fact('master', 'api_server_args') !== undefined) ||
    (breaksArguments(controller) &&
      read.fact('master', 'controller_args') !== undefined &&
      hasKeysAfterControllerArguments(read))
  );
}
