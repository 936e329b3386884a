/** What the filter that translates identity providers for the master config accepts. */

import { type Dict, equal, isDict, own, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { HTPASSWD } from '../../contract/openshift.ts';
import { memo } from '../../support/memo.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

export const PROVIDERS = 'openshift_master_identity_providers';

const MAPPING_METHODS: readonly Value[] = ['add', 'claim', 'generate', 'lookup'];

/** What follows "has" in the message, and the remedy. */
type Fault = readonly [what: string, remedy: string] | undefined;

/** The keys of a dictionary. A bar separates the spellings of one key. */
interface Keys {
  readonly required?: readonly string[];
  readonly optional?: readonly string[];
}

interface Kind extends Keys {
  readonly lists?: readonly string[];
  readonly dictionaries?: readonly string[];
  /** The keys of those dictionaries whose keys are checked. */
  readonly inner?: Readonly<Record<string, Keys & { readonly holdsLists?: true }>>;
  readonly hasCaFile?: true;
  readonly isBrowserOnly?: true;
  /** No provider of this kind gets through. */
  readonly crashes?: boolean;
}

type Kinds = Readonly<Record<string, Kind>>;

const COMMON = ['name', 'kind', 'login', 'challenge', 'mappingMethod', 'mapping_method'];
const CLIENT = ['clientID|client_id', 'clientSecret|client_secret'];
const TLS = ['ca', 'certFile|cert_file', 'keyFile|key_file'];
const USER_FIELDS = ['email', 'name', 'preferredUsername|preferred_username'];
const [SCOPES, PARAMETERS] = ['extraScopes|extra_scopes', 'extraAuthorizeParameters|extra_authorize_parameters'];

/** A kind that is not here may have any keys. */
export const kindsOf = memo(
  (does: Behaviours): Kinds => ({
    AllowAllPasswordIdentityProvider: {},
    DenyAllPasswordIdentityProvider: {},
    [HTPASSWD]: { optional: [does.htpasswdKey], crashes: does.htpasswdKey === 'rejected' },
    BasicAuthPasswordIdentityProvider: { required: ['url'], optional: TLS },
    KeystonePasswordIdentityProvider: { required: ['url', 'domainName|domain_name'], optional: TLS },
    LDAPPasswordIdentityProvider: {
      required: ['attributes', 'url'],
      optional: ['insecure', 'ca', 'bindDN|bind_dn', 'bindPassword|bind_password'],
      dictionaries: ['attributes'],
      inner: { attributes: { optional: ['id', ...USER_FIELDS], holdsLists: true } },
      hasCaFile: true,
    },
    RequestHeaderIdentityProvider: {
      required: ['headers'],
      optional: [
        // Once the installer fills in clientCA itself, the other spelling is one too many.
        does.providerCaPaths === 'given' ? 'clientCA|client_ca' : 'clientCA',
        ...['challengeURL|challenge_url', 'loginURL|login_url', 'clientCommonNames|client_common_names'],
        ...['emailHeaders|email_headers', 'nameHeaders|name_headers'],
        'preferredUsernameHeaders|preferred_username_headers',
      ],
      lists: ['headers'],
      hasCaFile: true,
    },
    OpenIDIdentityProvider: {
      required: [...CLIENT, 'claims', 'urls'],
      optional: ['ca', ...SCOPES.split('|'), ...PARAMETERS.split('|')],
      lists: [SCOPES],
      dictionaries: ['claims', 'urls', PARAMETERS],
      inner: {
        claims: { required: ['id'], optional: USER_FIELDS, holdsLists: true },
        urls: { required: ['authorize', 'token'], optional: ['userInfo|user_info'] },
      },
      hasCaFile: true,
    },
    GoogleIdentityProvider: { required: CLIENT, optional: ['hostedDomain|hosted_domain'], isBrowserOnly: true },
    GitHubIdentityProvider: {
      required: CLIENT,
      optional: ['organizations', 'teams', ...(does.storesGithubCa ? ['ca', 'hostname'] : [])],
      isBrowserOnly: true,
    },
  }),
);

const spellings = (key: string): string[] => key.split('|');
const usual = (key: string): string => spellings(key)[0] as string;
const everyKey = ({ required = [], optional = [] }: Keys): string[] => [...required, ...optional];
const spelt = (dict: Dict, key: string): string[] => spellings(key).filter((name) => Object.hasOwn(dict, name));

function keyFault(dict: Dict, keys: Keys, where: string, ignored: readonly string[] = []): Fault {
  const missing = keys.required?.find((key) => spelt(dict, key).length === 0);
  if (missing) return [`no ${usual(missing)}${where}`, `Add ${usual(missing)}${where}.`];
  const known = [...ignored, ...everyKey(keys).flatMap(spellings)];
  const unknown = Object.keys(dict).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const allowed = [...ignored, ...everyKey(keys).map(usual)].filter((key) => !key.includes('_'));
  return [`the unknown key ${unknown}${where}`, `Use only ${allowed.join(', ')}.`];
}

/** Of two spellings, the later one's value counts. */
function typeFault(dict: Dict, keys: readonly string[] = [], fits: (value: unknown) => boolean, type: string): Fault {
  const wrong = keys.flatMap((key) => spelt(dict, key).slice(-1)).find((name) => !fits(dict[name]));
  return wrong === undefined ? undefined : [`a value for ${wrong} that is not ${type}`, `Write ${wrong} as ${type}.`];
}

function innerFault(provider: Dict, { inner = {} }: Kind): Fault {
  return Object.entries(inner)
    .map(([name, keys]) => {
      const dict = provider[name] as Dict;
      const lists = keys.holdsLists && everyKey(keys);
      return keyFault(dict, keys, ` in its ${name}`) ?? typeFault(dict, lists, Array.isArray, 'a list');
    })
    .find(Boolean);
}

function kindFault(provider: Dict, kind: Kind, does: Behaviours): Fault {
  if (kind.crashes || (kind.hasCaFile && does.providerCaPaths === 'broken'))
    return ['a kind on which this build crashes', 'Use a later build.'];
  const doubled = everyKey(kind).find((key) => spelt(provider, key).length > 1);
  if (doubled) return [`both ${spellings(doubled).join(' and ')}`, `Keep only ${usual(doubled)}.`];
  if (kind.isBrowserOnly && toBool(provider.challenge))
    return ['challenge on, which its kind does not support', "Set 'challenge': 'false'."];
  return (
    keyFault(provider, kind, '', COMMON) ??
    typeFault(provider, kind.lists, Array.isArray, 'a list') ??
    typeFault(provider, kind.dictionaries, isDict, 'a dictionary') ??
    innerFault(provider, kind)
  );
}

function faultOf(provider: Dict, earlier: readonly Dict[], does: Behaviours, kinds: Kinds): Fault {
  const { name, kind } = provider;
  if (name === undefined || isDict(name) || Array.isArray(name)) return ['no name', 'Give it a name, as text.'];
  if (typeof kind !== 'string') return ['no kind', `Give it a kind, such as ${HTPASSWD}.`];
  const method = provider[spelt(provider, 'mappingMethod|mapping_method').at(-1) ?? 'mappingMethod'] ?? 'claim';
  if (!MAPPING_METHODS.includes(method))
    return ['an unknown mappingMethod', `Use one of ${MAPPING_METHODS.join(', ')}.`];
  if (earlier.some((other) => equal(other.name, name))) return ["an earlier one's name", 'Give each its own name.'];
  const rules = own(kinds, kind);
  return rules && kindFault(provider, rules, does);
}

export function translationProblems(
  providers: Value | undefined,
  does: Behaviours,
  kinds: Kinds,
): ReturnType<Validator> {
  if (providers === undefined) return;
  if (!Array.isArray(providers) || !providers.every(isDict)) {
    const remedy = "Write it as [{...}]; in an INI file on one line, with 'true' in quotes or True.";
    return problem('identity-provider', PROVIDERS, `${PROVIDERS} is not read as a list of dictionaries`, remedy);
  }
  return providers.flatMap((provider, index) => {
    const fault = faultOf(provider, providers.slice(0, index), does, kinds);
    if (!fault) return [];
    return problem('identity-provider', PROVIDERS, `provider ${index + 1} of ${PROVIDERS} has ${fault[0]}`, fault[1]);
  });
}

export const providersTranslate: Validator = ({ vars, does }) =>
  translationProblems(vars.peek(PROVIDERS), does, kindsOf(does));
