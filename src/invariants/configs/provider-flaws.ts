/** What the API rejects in identity providers that the installer has accepted. No message shows a URL or a secret. */
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, isTruthy, own, type Value } from '../../ansible/python/value.ts';
import { LDAP, type Provider } from '../../cluster/identity-providers.ts';
import type { Layout } from '../../contract/layout.ts';
import { type FieldTypes, type Flaw, isUrl, mistyped } from './field-types.ts';

type Rule = (fields: Dict, layout: Layout) => Flaw | false | undefined;

const REQUEST_HEADER = 'RequestHeaderIdentityProvider';

const TYPES: FieldTypes = {
  text: ['name', 'url', 'ca', 'bindDN', 'clientID', 'domainName', 'hostedDomain'],
  'a list of texts': ['organizations', 'teams', 'clientCommonNames', 'emailHeaders', 'nameHeaders'],
};

/** A secret may also be a dictionary that says where to find it. */
const types: Rule = (fields) =>
  mistyped(fields, TYPES) ??
  mistyped(fields, { text: ['bindPassword', 'clientSecret'].filter((key) => !isDict(fields[key])) });

const name: Rule = (fields) =>
  /^\.{0,2}$|[/%:]/.test(asText(fields.name)) && [
    'a name that cannot be part of a path',
    'Name it without /, % and :.',
  ];

function filled(...keys: string[]): Rule {
  return (fields) => {
    const key = keys.find((each) => !isTruthy(fields[each]));
    return key !== undefined && [`no ${key}`, `Give it ${key}.`];
  };
}

function urlFlaw(key: string, value: Value | undefined, scheme = ''): Flaw | false {
  const url = asText(value);
  const fits = isUrl(url) && url.toLowerCase().startsWith(scheme);
  return !fits && [`a value for ${key} that is no ${scheme && 'https '}URL`, `Write ${key} as https://HOST/PATH.`];
}

function identifiedBy(key: string, usual: string): Rule {
  return (fields) => !isTruthy(dictOf(fields[key]).id) && [`no id in its ${key}`, `Add 'id': ['${usual}'] there.`];
}

function isOneFilter(filter: string): boolean {
  const count = (mark: string): number => filter.split(mark).length;
  return /^\(.*\)$/s.test(filter) && count('(') === count(')');
}

const ldapUrl: Rule = (fields) => {
  const url = asText(fields.url);
  const remedy = 'Write it as ldap://HOST/BASE?ATTRIBUTE?sub?(FILTER), or with ldaps; the last parts may be left out.';
  if (!/^ldaps?:\/\//i.test(url)) return ['a url that starts with neither ldap:// nor ldaps://', remedy];
  const [, , scope = '', filter = ''] = url.replaceAll('%28', '(').replaceAll('%29', ')').split('?');
  if (!['', 'sub', 'one', 'base'].includes(scope)) return ['a url whose scope is not sub, one or base', remedy];
  return filter !== '' && !isOneFilter(filter) && ['a url whose filter is not in matching brackets', remedy];
};

const ldapBind: Rule = ({ bindDN, bindPassword }) =>
  isTruthy(bindDN) !== isTruthy(bindPassword) && [
    'only one of bindDN and bindPassword',
    'Give both, or neither for an anonymous search.',
  ];

const ldapWithoutTls: Rule = ({ insecure, url, ca }, { namesCaOfInsecureLdap }) => {
  if (!insecure) return;
  if (/^ldaps:/i.test(asText(url))) return ['insecure on, with an ldaps:// url', 'Use ldap://, or turn insecure off.'];
  if (namesCaOfInsecureLdap)
    return ['insecure on, and this build gives it a ca all the same', 'Use a later build, or turn insecure off.'];
  return isTruthy(ca) && ['insecure on, with a ca', 'Drop ca, or turn insecure off.'];
};

const remote: Rule[] = [
  ({ url }) => urlFlaw('url', url),
  ({ certFile, keyFile }) =>
    isTruthy(certFile) !== isTruthy(keyFile) && ['only one of certFile and keyFile', 'Give both, or neither.'],
];

function redirect(flag: string): Rule {
  const key = `${flag}URL`;
  return (fields) =>
    isTruthy(fields[key])
      ? urlFlaw(key, fields[key])
      : fields[flag] === true && [`${flag} on, but no ${key}`, `Give it ${key}, or turn ${flag} off.`];
}

const openIdUrls: Rule = ({ urls }) =>
  Object.entries(dictOf(urls))
    .filter(([key, url]) => ['authorize', 'token'].includes(key) || isTruthy(url))
    .map(([key, url]) => urlFlaw(key, url, 'https:'))
    .find(Boolean);

const githubMembers: Rule = ({ organizations, teams }) => {
  if (isTruthy(organizations) && isTruthy(teams)) return ['both organizations and teams', 'Keep one of them.'];
  const isWhole = (team: Value): boolean => asText(team).split('/').length === 2;
  return (
    Array.isArray(teams) && !teams.every(isWhole) && ['a team without its organization', 'Write each as ORG/TEAM.']
  );
};

const client = filled('clientID', 'clientSecret');

const KINDS: Readonly<Record<string, readonly Rule[]>> = {
  AllowAllPasswordIdentityProvider: [],
  DenyAllPasswordIdentityProvider: [],
  HTPasswdPasswordIdentityProvider: [],
  [LDAP]: [ldapUrl, ldapBind, ldapWithoutTls, identifiedBy('attributes', 'dn')],
  BasicAuthPasswordIdentityProvider: remote,
  KeystonePasswordIdentityProvider: [...remote, filled('domainName')],
  [REQUEST_HEADER]: [filled('headers'), redirect('challenge'), redirect('login')],
  OpenIDIdentityProvider: [client, openIdUrls, identifiedBy('claims', 'sub')],
  GitHubIdentityProvider: [client, githubMembers],
  GitLabIdentityProvider: [client, ({ url }) => urlFlaw('url', url, 'https:')],
  GoogleIdentityProvider: [client],
};

/** A command-line client is either redirected to one place or asked for a password. */
function sharedChallenge({ kind, fields }: Provider, all: readonly Provider[]): Flaw | false {
  const isShared =
    kind === REQUEST_HEADER && fields.challenge && all.filter((each) => each.fields.challenge).length > 1;
  return isShared === true && ['challenge on, as another provider has', 'Turn challenge off for all the others.'];
}

export function providerFlaws(provider: Provider, all: readonly Provider[], layout: Layout): Flaw[] {
  const rules = own(KINDS, provider.kind);
  if (!rules) return [[`the unknown kind ${provider.kind}`, `Use one of ${Object.keys(KINDS).join(', ')}.`]];
  const unreadable = types(provider.fields, layout);
  if (unreadable) return [unreadable];
  const flaws = [...[name, ...rules].map((rule) => rule(provider.fields, layout)), sharedChallenge(provider, all)];
  return flaws.filter((flaw) => flaw !== false && flaw !== undefined);
}
