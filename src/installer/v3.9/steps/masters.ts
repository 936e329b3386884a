import { around } from '../../../ansible/python/strings.ts';
import { asText } from '../../../ansible/python/text.ts';
import { type Dict, isTruthy, put } from '../../../ansible/python/value.ts';
import { GENERATED_SECRET } from '../../../contract/openshift.ts';
import { lookedUpFile } from '../../refusals/shapes.ts';
import type { Host } from '../../runtime/host.ts';
import { masters } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Step } from '../../runtime/run.ts';
import { onEach, writeMasterConfig } from '../../steps/masters.ts';
import type { Call } from '../../tasks/bindings.ts';
import { storeFacts, storeVariables } from '../../tasks/call.ts';
import { callsOf } from '../facts/bindings.ts';
import { SECRET_KEYS } from '../facts/session-secrets.ts';
import { isContainerized } from './basic-facts.ts';

const COUNT = 'openshift_master_count';
const USERS_FILE = 'openshift_master_htpasswd_file';

const NO_MASTER_FACTS = problem(
  'undefined-variable',
  undefined,
  'the first master has no master facts, as only the new masters are configured',
  'Install the cluster first, and then add the masters with the scale-up.',
);
const BLANK_COUNT = problem('undefined-variable', COUNT, `${COUNT} is blank`, 'Give it a number, or remove it.');

const GENERATED = { why: 'as a random secret, since none is set' };
const WHY: Readonly<Record<string, string>> = {
  htpasswd_users: `from the file that ${USERS_FILE} names`,
  master_count: 'as it was stored for the play',
  session_secrets_file: "by the master role's default",
  ...Object.fromEntries(SECRET_KEYS.map((key) => [key, "as the first master's"])),
};

/** The file is read, and must be sound, even where a variable has the users. */
function usersFromFile(host: Host): Dict {
  const path = host.vars.get(USERS_FILE);
  const lines = path !== undefined && host.vars.readFile(asText(path), USERS_FILE)?.split(/\r\n?|\n/);
  if (!lines) return {};
  const users: Dict = {};
  for (const [user, hash] of lines.filter(Boolean).map((line) => around(line, ':'))) {
    if (user && hash) put(users, user, hash);
    else {
      const message = `the file that ${USERS_FILE} names has a line without a user or a password`;
      host.run.refuse(host, problem('template-error', USERS_FILE, message, 'Write each line as USER:HASH.'));
    }
  }
  return host.vars.has('openshift_master_htpasswd_users') ? {} : { htpasswd_users: users };
}

const LOOKED_UP = ['htpasswd', 'ldap_ca', 'openid_ca', 'request_header_ca'].map(
  (kind) => `openshift_master_${kind}_file`,
);

/** A whole run has rows for these, and for more files than the call reads. */
function refuseMissingFiles(host: Host): void {
  for (const variable of LOOKED_UP) {
    const path = host.vars.get(variable);
    if (path === undefined || lookedUpFile(variable).fits(path, host)) continue;
    const message = `${variable} names a file that is not beside the inventory`;
    host.run.refuse(host, problem('template-error', variable, message, 'Fix its path.'));
  }
}

/** The call of the role `openshift_master_facts`. `fromPlay` has the facts that its play feeds itself. */
export function storeMasterFacts(host: Host, fromPlay?: Dict): void {
  const { master } = callsOf(host.does);
  host.run.place = master.place;
  if (!host.run.isWhole) refuseMissingFiles(host);
  storeVariables(host, master, { ...usersFromFile(host), ...fromPlay }, WHY);
}

export function masterFacts(select: Hosts): Step {
  return onEach('master facts', select, (host) => storeMasterFacts(host));
}

/** A call that has the number of masters among its facts. */
export function storeMasterCount(host: Host, call: Call): void {
  const counted = host.vars.has(COUNT) ? undefined : { master_count: String(host.run.groups.everyMaster.length) };
  storeVariables(host, call, counted, 'as the number of masters');
}

export const endpointFacts = onEach('master endpoints', masters, (host) =>
  storeMasterCount(host, callsOf(host.does).endpoints),
);

export const sessionSecrets: Step = {
  name: 'session secrets',
  perform: ({ groups: { firstMaster: host }, does }) => {
    if (!host) return;
    host.run.place = callsOf(does).secrets.place;
    if (host.stored && !host.stored.master) host.run.refuse(host, NO_MASTER_FACTS);
    const stored = (key: string) => host.stored?.master?.[key] ?? '';
    const unset = SECRET_KEYS.filter((key) => !host.vars.has(`openshift_master_${key}`));
    const kept = Object.fromEntries(unset.map((key) => [key, stored(key)]));
    storeVariables(host, callsOf(does).secrets, kept, 'as it was stored');
    if (SECRET_KEYS.every((key) => isTruthy(stored(key)))) return;
    const forEach = <T>(value: T): Record<string, T> => Object.fromEntries(SECRET_KEYS.map((key) => [key, value]));
    storeFacts(host, 'master', forEach([GENERATED_SECRET]), { sources: forEach(GENERATED) });
  },
};

/** The play's variables beat the inventory and lose to extra vars. Its master role has a default for the secrets' file. */
function playFacts({ run, vars, stored, facts }: Host): Dict {
  const values: Dict = {};
  const feed = (key: string, variable: string, from: Dict | undefined): void => {
    if (!run.inventory.extraVar(variable)) values[key] = from?.[key] ?? '';
  };
  feed('master_count', COUNT, stored?.master);
  for (const key of SECRET_KEYS) feed(key, `openshift_master_${key}`, run.groups.firstMaster?.stored?.master);
  if (!vars.has('openshift_master_session_secrets_file'))
    values.session_secrets_file = `${asText(facts?.common.config_base)}/master/session-secrets.yaml`;
  return values;
}

/** The master facts once more, in the play that configures the masters. */
export const configuredMasterFacts = onEach('master facts', masters, (host) => {
  const fromPlay = playFacts(host);
  host.run.place = callsOf(host.does).master.place;
  if (fromPlay.master_count === '' && host.vars.has(COUNT)) host.run.refuse(host, BLANK_COUNT);
  storeMasterFacts(host, fromPlay);
});

export const startMasters = onEach('control plane', masters, (host) => {
  const { facts, run, does } = host;
  if (!isContainerized(host)) host.effects.packages = 'kept';
  if (!facts || (does.includesMasterConfig && !run.isWhole)) return;
  const file = does.includesMasterConfig ? 'master_config' : 'main';
  run.place = { at: `roles/openshift_master/tasks/${file}.yml`, task: 'Create master config' };
  writeMasterConfig(host, facts);
});
