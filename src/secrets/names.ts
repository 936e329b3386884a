/** What the name of a variable, a key or an option says of its value. */

const PASSWORD = /(?<!ht)passw(?:or)?d|pass_?(?:phrase|code)|(?:(?<!by|com)pass|(?:^|[_-]|admin|bind|db|root)pwd?)\d?$/;
const SECRET_WORD = /secret|token|credential|htpasswd_users|dockerc(?:fg|onfigjson)|webhook(?:_?urls?)?$/;
const SECRET_ENDING = /(?:^|[_.-])(?:ak|auth|authorization|creds|cookie|psk|salt|seed|signature|htpasswd)$/;
const KEY = /[\w.-]keys?(?:[_-]?(?:id|data))?$|activation_?code$/;
/** What a cloud hands to a new machine tends to register it somewhere, password and all. */
const FIRST_BOOT = /(?:user|vendor|custom)[_-]?data$|(?:startup|shutdown)[_-]script|kube-env$/;
const CHAT_URL = /(?:slack|teams|discord|mattermost|hook)[\w-]{0,20}url$/;
const SECRET = [PASSWORD, SECRET_WORD, SECRET_ENDING, KEY, FIRST_BOOT, CHAT_URL];

/** These tell where a secret is or how it is used, or are keys of another kind. */
const ABOUT_A_SECRET = [
  /(?:file|path|dir|name|namespace|seconds|timeout|ttl|enabled?|method|mode|type|length|size|stdin|image|version)$/,
  /[_-](?:ip|host|port|email|selector|variable)$/,
  /token[_-]?(?:ur[il]|endpoint|config)$|^(?:show|ask|no)-/,
  /(?:label|selector|topology|taint|public|pub|gpg|sort|mon|hot)[_-]?keys?$/,
];

const SETTING = /^(?:true|false|yes|no|none|null|)$/i;
/** Base64 may start with a slash too, but has no dot. */
const FILE_PATH = /^(?:(?:~|\.\.?|\/(?:etc|home|opt|root|srv|tmp|usr|var))\/|\/(?=[\w/-]*\.))[\w./-]*$/;

const MOST_REMEMBERED = 10_000;
const LONGEST_NAME = 200;
const verdicts = new Map<string, boolean>();

function judge(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
  if (words.startsWith('vault_')) return true;
  // In a dotted name the last part decides, so that token.example.com is a host.
  const last = words.endsWith('.key') ? words : words.slice(words.lastIndexOf('.') + 1);
  return SECRET.some((pattern) => pattern.test(last)) && !ABOUT_A_SECRET.some((pattern) => pattern.test(last));
}

export function isSecretName(name: string): boolean {
  if (name.length > LONGEST_NAME) return judge(name.slice(-LONGEST_NAME));
  if (verdicts.size > MOST_REMEMBERED) verdicts.clear();
  if (!verdicts.has(name)) verdicts.set(name, judge(name));
  return verdicts.get(name) as boolean;
}

/** Whether text under a secret's name is only a switch, the file that holds the secret, or where to ask for a token. */
export function isHarmlessUnder(name: string, text: string): boolean {
  const isTokenUrl = name === 'token' && /^https:\/\/[\w.:/-]+\/token$/.test(text);
  const mayNameFile = !/pass|pw/i.test(name) || /^(?:OLD)?PWD$/.test(name);
  return SETTING.test(text) || isTokenUrl || (mayNameFile && FILE_PATH.test(text));
}

export function isProxyName(name: string): boolean {
  return /(?<!no_?)proxy(?:_?url)?$/i.test(name);
}

/** Alertmanager's receivers, where whoever knows a URL can post to it. */
export const RECEIVERS = /(?:slack|webhook|msteams|discord)_configs/;

export function isReceiverUrl(name: string): boolean {
  return name === 'url' || name === 'api_url';
}
