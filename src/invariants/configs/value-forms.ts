/** The forms that the API demands of single values, which the installer copies into its config unchecked. */
import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { HostResult } from '../../contract/result.ts';
import { isUrl } from './field-types.ts';

export interface ValueForm {
  readonly variable: string;
  /** Completes "is not" and "Write it as". */
  readonly wants: string;
  readonly fits: (value: Value, master: HostResult) => boolean;
}

/** Of a name in DNS. */
export function isLabel(text: string): boolean {
  return /^[a-z\d-]{1,63}$/.test(text) && !text.startsWith('-') && !text.endsWith('-');
}

/** Between quotes, the text stands as it is. */
function quoted(variable: string, wants: string, pattern: RegExp): ValueForm {
  return { variable, wants, fits: (value) => pattern.test(asText(value)) };
}

/** Without them, YAML drops a comment and a pair of quotes, and takes nothing for the default. */
function bare(variable: string, wants: string, pattern: RegExp): ValueForm {
  const read = (value: Value): string =>
    asText(value)
      .replace(/\s#.*/, '')
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
  return { variable, wants, fits: (value) => read(value) === '' || pattern.test(read(value)) };
}

const NUMBERS = ['session_max_seconds', 'access_token_max_seconds', 'auth_token_max_seconds', 'max_requests_inflight'];

export const VALUE_FORMS: readonly ValueForm[] = [
  {
    variable: 'openshift_master_default_subdomain',
    wants: 'a domain in lower case, such as apps.example.com',
    fits: (_, { written }) => written.master?.subdomain?.split('.').every(isLabel) ?? true,
  },
  {
    variable: 'osm_default_node_selector',
    wants: 'KEY=VALUE, with commas between several',
    fits: (value) =>
      asText(rendered(value))
        .split(',')
        .every((term) => /^\s*(?:[\w./-]+\s*=\s*[\w.-]*\s*)?$/.test(term)),
  },
  quoted('osm_project_request_template', 'PROJECT/TEMPLATE', /^(?:[^/]*\/[^/]*)?$/),
  quoted('openshift_node_port_range', 'a range such as 30000-32767', /^\s*(?:\d+(?:[-+]\d+)?\s*)?$/),
  quoted('osm_uid_allocator_range', 'FIRST-LAST/SIZE', /^\d+-\d+\/\d+/),
  bare('openshift_master_pod_eviction_timeout', 'a time with its unit, such as 5m', /^(?:[\d.]+(?:[nuµm]?s|m|h))+$/),
  bare('openshift_master_min_tls_version', 'VersionTLS10, VersionTLS11 or VersionTLS12', /^VersionTLS1[012]$/),
  ...NUMBERS.map((name) => bare(`openshift_master_${name}`, 'a whole number', /^[-+]?\d[\d_.e+]*$/)),
  {
    variable: 'openshift_master_cipher_suites',
    wants: "a list of Go's names for cipher suites, such as TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
    fits: (value) =>
      value === '' || (Array.isArray(value) && value.every((suite) => /^TLS_(?:ECDHE_|RSA_)/.test(asText(suite)))),
  },
  ...(['api_url', 'public_api_url'] as const).map((fact) => ({
    variable: `openshift_master_${fact}`,
    wants: 'a URL that starts with https://',
    fits: (_: Value, { facts }: HostResult) => isUrl(asText(facts?.master?.[fact])),
  })),
];
