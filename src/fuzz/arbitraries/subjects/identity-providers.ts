import omit from 'lodash/omit.js';
import { type Dict, isDict, type Value } from '../../../ansible/python/value.ts';
import { type Feature, fileBeside, type Subject, variable } from '../draft.ts';
import { orOnServices, runsServices } from '../services.ts';
import { MISSING_FILE } from './certificates.ts';

const PROVIDERS = 'openshift_master_identity_providers';
const [USERS, USERS_FILE] = ['openshift_master_htpasswd_users', 'openshift_master_htpasswd_file'];
const url = 'https://id.example.com';

function provider(kind: string, settings: Dict = {}): Dict {
  return { name: 'corp', login: 'true', challenge: 'false', kind: `${kind}IdentityProvider`, ...settings };
}

const client = { clientID: 'console', clientSecret: 'demo' };
const urls = { authorize: `${url}/authorize`, token: `${url}/token` };
const htpasswd = provider('HTPasswdPassword', { challenge: true });
const ldap = provider('LDAPPassword', { url, insecure: true, attributes: { id: ['dn'], preferred_username: ['uid'] } });
const openId = provider('OpenID', { ...client, claims: { id: ['sub'] }, urls });
const header = provider('RequestHeader', { headers: ['X-Remote-User'] });
const gitHub = provider('GitHub', { ...client, organizations: ['example'] });
const WORKING = [
  ...[htpasswd, ldap, openId, header, gitHub],
  ...[provider('AllowAllPassword', { mapping_method: 'lookup' }), provider('DenyAllPassword')],
  provider('BasicAuthPassword', { url, cert_file: 'client.crt' }),
  provider('KeystonePassword', { url, domain_name: 'default' }),
  provider('Google', { client_id: 'console', client_secret: 'demo', hostedDomain: 'example.com' }),
  provider('GitLab', { ...client, url }),
];

function alone(...providers: Dict[]): Feature[] {
  return variable(PROVIDERS, ...providers.map((one) => [one]));
}

function changed(base: Dict, ...changes: Dict[]): Feature[] {
  return alone(...changes.map((change) => ({ ...base, ...change })));
}

function beside(base: Dict, features: Feature[], more: Dict = {}): Feature[] {
  return features.map((feature) => (draft) => {
    Object.assign(draft.vars, { [PROVIDERS]: [base] }, more);
    feature(draft);
  });
}

function usersFiles(...texts: string[]): Feature[] {
  return texts.flatMap((text) => variable(USERS_FILE, (draft) => fileBeside(draft, 'users', text)));
}

function caFiles(...paths: Parameters<typeof variable>[1][]): Feature[] {
  return Object.entries({ ldap, openid: openId, github: gitHub, request_header: header }).flatMap(([name, base]) => {
    const files = variable(`openshift_master_${name}_ca_file`, ...paths);
    return [...files, ...beside(base, files), ...beside(base, files, { [`openshift_master_${name}_ca`]: 'text' })];
  });
}

const WRONG_USERS = [
  ...variable(USERS, 'admin:demo', '', null, ['admin'], '{"admin": "demo"}'),
  ...variable(USERS_FILE, MISSING_FILE, '', null),
  ...usersFiles('admin\n', '# users\nadmin:demo\n', 'admin:\n', ':demo\n', 'a:b\n \nc:d\n', '', 'a:b:c\r\n\r\nd:e\r\n'),
];
const ODD_KEYS: Dict[] = [
  ...[{ colour: 'blue' }, { challenge: 'true' }, { ca: 'ca.crt' }, { filename: '/etc/htpasswd' }, { file: 'a' }],
  ...['merge', 'add', '', null].map((mappingMethod) => ({ mappingMethod })),
  ...[{ mappingMethod: 'merge', mapping_method: 'claim' }, { name: ['corp'] }, { kind: null }, { kind: 'LDAP' }],
] as Dict[];
const SHAPES: Value[] = ['', null, 5, {}, [], 'htpasswd', ['htpasswd'], htpasswd, [[htpasswd]]];

const FILE = { filename: '/etc/origin/master/htpasswd' };
const filed = { ...htpasswd, ...FILE };

/** Builds that run services need the file's name, without which no other mistake would be reached. */
function withFileName(feature: Feature): Feature {
  return (draft) => {
    feature(draft);
    const providers = draft.vars[PROVIDERS];
    if (!runsServices(draft) || !Array.isArray(providers)) return;
    draft.vars[PROVIDERS] = providers.map((one) =>
      isDict(one) && one.kind === htpasswd.kind ? { ...FILE, ...one } : one,
    );
  };
}

/** Those builds read the users and the CAs as facts, whatever the providers are. */
const ON_SERVICES = [
  ...alone(htpasswd, { ...htpasswd, file: FILE.filename }, { ...filed, filename: null }, { ...filed, fileName: 'a' }),
  ...variable(PROVIDERS, JSON.stringify([filed]), `${JSON.stringify([filed])},`, filed),
  ...[null, 5, 'ca.crt'].flatMap((ca) => [
    ...beside({ ...ldap, ca }, variable('openshift_master_ldap_ca', 'text')),
    ...beside({ ...openId, ca }, variable('openshift_master_openid_ca', 'text')),
    ...beside({ ...header, clientCA: ca }, variable('openshift_master_request_header_ca', 'text')),
  ]),
  ...WRONG_USERS,
];

const UNFILED: Subject = {
  settings: [
    alone(...WORKING),
    [
      ...variable(PROVIDERS, [htpasswd, { ...ldap, name: 'directory' }]),
      ...beside(htpasswd, [...variable(USERS, { admin: 'demo' }), ...usersFiles('admin:demo\n\nguest:demo\n')]),
    ],
    caFiles((draft) => fileBeside(draft, 'provider.crt')),
  ],
  mistakes: [
    variable(PROVIDERS, ...SHAPES, JSON.stringify([htpasswd]), [htpasswd, ldap]),
    WORKING.flatMap((base) => alone(...Object.keys(base).map((key) => omit(base, key)))),
    WORKING.flatMap((base) => changed(base, ...ODD_KEYS)),
    [
      ...changed(ldap, { attributes: ['dn'] }, { attributes: { id: 'dn' } }, { attributes: { mail: ['mail'] } }),
      ...changed(ldap, { attributes: {} }, { bindDN: '', bind_dn: '' }, { bind_password: '' }),
      ...changed(ldap, { attributes: { preferredUsername: 'uid', preferred_username: ['uid'] } }),
      ...changed(header, { headers: 'X-Remote-User' }, { clientCA: 'ca.crt' }, { client_ca: 'ca.crt' }),
      ...changed(gitHub, { hostname: 'github.example.com' }, { teams: 'example' }, { client_id: 'console' }),
    ],
    [
      ...changed(openId, { claims: ['sub'] }, { claims: { id: 'sub' } }, { claims: { name: ['name'] } }),
      ...changed(openId, { claims: { id: ['sub'], groups: ['groups'] } }, { urls: url }, { urls: { token: url } }),
      ...changed(openId, { urls: { ...urls, user_info: url } }, { urls: { ...urls, logout: url } }),
      ...changed(openId, { extraScopes: 'email' }, { extraScopes: 'email', extra_scopes: ['email'] }),
      ...changed(openId, { extra_authorize_parameters: ['a'] }, { extraAuthorizeParameters: { a: 'b' } }),
    ],
    beside(htpasswd, WRONG_USERS),
  ],
};

const UNMANAGED_USERS = [
  ...WRONG_USERS,
  ...beside(htpasswd, WRONG_USERS, { openshift_master_manage_htpasswd: false }),
  ...beside(htpasswd, WRONG_USERS, { [USERS]: {} }),
];

export const PROVIDERS_DRAWS: Subject = {
  settings: UNFILED.settings.map((topic) => topic.map(withFileName)),
  mistakes: [
    ...UNFILED.mistakes.map((topic) => topic.map(withFileName)),
    orOnServices(UNMANAGED_USERS, ON_SERVICES),
    caFiles(MISSING_FILE, ''),
  ],
};
