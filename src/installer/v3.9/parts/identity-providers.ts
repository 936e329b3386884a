/** The master role goes by the providers among the facts, so text that looks like a list has become one. */

import { type Dict, isDict, type Value } from '../../../ansible/python/value.ts';
import { toBool } from '../../../ansible/templates/bool.ts';
import { HTPASSWD } from '../../../contract/openshift.ts';
import { kindsOf, PROVIDERS, translationProblems } from '../../refusals/identity-providers.ts';
import { turnsOf } from '../../refusals/loops.ts';
import type { Row } from '../../refusals/rows.ts';
import { isIterable } from '../../refusals/shapes.ts';
import type { Validator } from '../../refusals/validator.ts';
import type { Host } from '../../runtime/host.ts';
import { problem } from '../../runtime/refusal.ts';

const USERS = 'openshift_master_htpasswd_users';

function masterFact({ stored }: Host, key: string): Value | undefined {
  return stored?.master?.[key];
}

function providersOf(host: Host): readonly Value[] {
  return turnsOf(masterFact(host, 'identity_providers') ?? []);
}

function ofKind(host: Host, kind: string): Dict[] {
  return providersOf(host)
    .filter(isDict)
    .filter((provider) => provider.kind === kind);
}

const eachHasKind: Validator = (host) =>
  !providersOf(host).every((provider) => isDict(provider) && 'kind' in provider) &&
  problem(
    'identity-provider',
    PROVIDERS,
    `${PROVIDERS} is not read as a list of providers, each with a kind`,
    'Write it as [{...}], in an INI file on one line.',
  );

const htpasswdHasFile: Validator = (host) =>
  ofKind(host, HTPASSWD).some(({ filename }) => typeof filename !== 'string') &&
  problem(
    'identity-provider',
    PROVIDERS,
    `an htpasswd provider in ${PROVIDERS} has no filename, which only later lines do without`,
    "Add 'filename': '/etc/origin/master/htpasswd'.",
  );

const usersAreDictionary: Validator = (host) =>
  !isDict(masterFact(host, 'htpasswd_users') ?? {}) &&
  toBool(masterFact(host, 'manage_htpasswd') ?? true) &&
  ofKind(host, HTPASSWD).length > 0 &&
  problem('identity-provider', USERS, `${USERS} is not a dictionary`, "Write it as {'USER': 'HASH'}.");

/** Where the CA's text is given, its path is searched for a slash. */
function caPath(name: string, kind: string, key: string): Row {
  const fault = `the ${key} of a provider in ${PROVIDERS} is not text`;
  return {
    task: `Create the ${name} ca file if needed`,
    when: (host) => masterFact(host, `${name.replace(' ', '_')}_ca`) !== undefined,
    check: (host) =>
      ofKind(host, kind).some(({ [key]: path = '' }) => !isIterable(path)) &&
      problem('identity-provider', PROVIDERS, fault, 'Give it the name of a file, or remove it.'),
  };
}

const providersTranslate: Validator = (host) =>
  translationProblems(masterFact(host, 'identity_providers'), host.does, {
    ...kindsOf(host.does),
    [HTPASSWD]: { required: ['filename|file|fileName|file_name'] },
  });

export const PROVIDER_ROWS: readonly Row[] = [
  {
    when: (host) => masterFact(host, 'identity_providers') !== undefined,
    rows: [
      { task: 'Install httpd-tools if needed', check: eachHasKind },
      { task: 'Ensure htpasswd directory exists', check: htpasswdHasFile },
      { task: 'Create the htpasswd file if needed', check: usersAreDictionary },
      caPath('ldap', 'LDAPPasswordIdentityProvider', 'ca'),
      caPath('openid', 'OpenIDIdentityProvider', 'ca'),
      caPath('request header', 'RequestHeaderIdentityProvider', 'clientCA'),
      { task: 'set_fact', check: providersTranslate },
    ],
  },
];
