/** The identity providers as the master config has them. */
import { asText } from '../ansible/python/text.ts';
import { type Dict, isDict, own } from '../ansible/python/value.ts';
import { toBool } from '../ansible/templates/bool.ts';
import type { Layout } from '../contract/layout.ts';
import { IDENTITY_PROVIDERS, MASTER_FOLDER } from '../contract/openshift.ts';
import type { HostResult, Result } from '../contract/result.ts';

export const LDAP = 'LDAPPasswordIdentityProvider';

/** The installer's way to write the CA of a kind of provider. */
export interface CaSource {
  /** The provider's key that names the file. */
  readonly key: 'ca' | 'clientCA';
  /** It holds the certificate itself. With `_file` after it, it names one on the control host. */
  readonly variable: string;
  /** Where the certificate goes. */
  readonly path: string;
}

export interface Provider {
  readonly name: string;
  readonly kind: string;
  /** Its keys in the config's spelling, with what the installer fills in. */
  readonly fields: Dict;
  readonly ca?: CaSource;
}

const CA_WORDS: Readonly<Record<string, string>> = {
  [LDAP]: 'ldap',
  OpenIDIdentityProvider: 'openid',
  RequestHeaderIdentityProvider: 'request_header',
  GitHubIdentityProvider: 'github',
};

const SWITCHES = ['login', 'challenge', 'insecure'];

/** `bind_dn` is `bindDN`, and `cert_file` is `certFile`. */
function configKey(key: string): string {
  return key.replace(/_(?:(?:id|dn|ca|url)$|[a-z])/g, (part) => part.slice(1).toUpperCase());
}

function providerOf(given: Dict, { namesProviderCas, namesCaOfInsecureLdap }: Layout): Provider {
  const [name, kind] = [asText(given.name), asText(given.kind)];
  const fields = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [configKey(key), SWITCHES.includes(key) ? toBool(value) : value]),
  );
  const word = own(CA_WORDS, kind);
  if (!word) return { name, kind, fields };
  const key = word === 'request_header' ? 'clientCA' : 'ca';
  // GitHub's file is named like the others, but its provider is never pointed at it.
  const isGithub = word === 'github';
  const path = namesProviderCas || isGithub ? `${MASTER_FOLDER}${name}_${word}_ca.crt` : asText(fields[key]);
  if (namesProviderCas && !isGithub && (!fields.insecure || namesCaOfInsecureLdap)) fields[key] = path;
  return { name, kind, fields, ca: { key, variable: `openshift_master_${word}_ca`, path } };
}

/** None where the default holds, or where they cannot be known. */
export function identityProvidersOf({ given }: Result, master: HostResult): Provider[] {
  const listed = master.setting(IDENTITY_PROVIDERS)?.value;
  return Array.isArray(listed) ? listed.filter(isDict).map((provider) => providerOf(provider, given.layout())) : [];
}
