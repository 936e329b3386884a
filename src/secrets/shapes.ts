/** Secrets that are told by their own shape, or by the command that takes them. Every search ahead is bounded. */
import { type Span, spansOf } from './spans.ts';

const ARGUMENT = String.raw`(?:"([^"]{1,1000})"|'([^']{1,1000})'|([^\s"']+))`;
const OTHER_WORDS = String.raw`(?: [^\n;|&]{0,200}?)??`;

function option(commands: string, flag: string): RegExp {
  return new RegExp(String.raw`\b(?:${commands})${OTHER_WORDS} ${flag}${ARGUMENT}`, 'dg');
}

const IN_COMMANDS = [
  new RegExp(String.raw`\bsshpass(?: {1,8}-v| {1,8}-P ?\S{1,80}){0,2}\s{1,8}-p\s{0,8}${ARGUMENT}`, 'dg'),
  option('login', '-p[ =]{0,8}'),
  option(String.raw`mysql\w{0,5}`, '-p'),
  option('ldap[a-z]{3,6}', '-w {0,8}'),
  option('openssl', '-pass(?:in|out)? pass:'),
  option('redis-cli', '-a {1,8}'),
  option('curl', '(?:-[uU] {0,8}|--(?:proxy-)?user[ =])'),
  new RegExp(
    String.raw`\bhtpasswd(?= (?:-\w{1,8} ){0,4}-\w{0,8}b)(?: -\w{1,8}){1,5}(?: \S{1,200}){1,2} ${ARGUMENT}`,
    'dg',
  ),
  new RegExp(String.raw`\becho (?:-n )?${ARGUMENT} ?\| ?(?:sudo )?(?:(?:ch)?passwd|\w{1,20} login)\b`, 'dg'),
  /\b(?:stats auth|login \S{1,100}\s{1,8}password) +(\S+)/dg,
  /\b(?:authorization|cookie|x-[\w-]{0,40}(?:token|key)|private-token): *([^\n"']+)/dgi,
  /\b(?:Bearer|Basic) (?=[A-Za-z]{0,19}[\d=]|[A-Za-z]{20})([\w.~+/=-]{8,})/dg,
  /<[\w-]{0,40}(?:password|passphrase|secret|token)>([^<]+)/dgi,
];

const BY_THEMSELVES = [
  // A key that is cut short has no last line.
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(.*?)(?=-----END|$)/dgs,
  // The hashes of htpasswd and crypt.
  /(?:\$(?:apr1|2[abxy]?|[156y]|argon2\w{1,2})\$|\{S?SHA\d{0,3}\})[\w./$+=]+/dg,
  /(?:hooks\.slack\.com|(?:webhook|outlook)\.office\.com|api\.telegram\.org|\/api\/webhooks|\/(?:web)?hooks?(?=\/\w{16}))\/([^\s"']+)/dg,
  /[?&](?:key|sig)=([^\s&"']+)/dg,
  // The tokens of AWS, GitHub, GitLab, Slack and OpenShift, and signed web tokens.
  /(?<![\w-])(?:A[KS]IA[A-Z\d]{16}|(?:gh[opsu]_|glpat-|xox[abp]-|sha256~)[\w-]{16,}|eyJ[\w-]{8,}\.eyJ[\w.-]+)/dg,
];

/** Base64 of PEM text, or of a JSON object such as a registry's pull secret. */
const ENCODED = /(?<![\w+/])(?:LS0tLS1CRUdJTi|eyJ|ewo)[\w+/]{16,}={0,2}/dg;

export function shapedSecretsIn(text: string): Span[] {
  const patterns = /[ :<]/.test(text) ? [...BY_THEMSELVES, ...IN_COMMANDS] : BY_THEMSELVES;
  const encoded = spansOf(ENCODED, text).filter((span) =>
    /PRIVATE KEY|"auths?"|password/.test(Buffer.from(text.slice(...span), 'base64').toString()),
  );
  return [...encoded, ...patterns.flatMap((pattern) => spansOf(pattern, text))];
}
