/** Filters that encode, decode and digest. */
import { raise } from '../../python/errors.ts';
import { dumpJson, type JsonStyle, loadJson } from '../../python/json.ts';
import { iterate, PyDict, type PyObject, sequenceOf, textOf, truth } from '../../python/objects.ts';
import { hex } from '../../python/text.ts';
import { pairsOf } from '../methods.ts';
import { printed } from '../runtime.ts';
import { asInteger, asText, type Builtin, takes } from '../signature.ts';

const DIGESTS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];
const ANSIBLE_UUID_NAMESPACE = '361e6d51faec444a9079341386da8e2e';

/** The module is fetched late because it is slow to load and seldom needed. */
function digest(algorithm: string, data: string | Buffer): string {
  return process.getBuiltinModule('node:crypto').createHash(algorithm).update(data).digest('hex');
}

function uuid(name: string): string {
  const sha1 = digest('sha1', Buffer.concat([Buffer.from(ANSIBLE_UUID_NAMESPACE, 'hex'), Buffer.from(name)]));
  const variant = hex((Number.parseInt(sha1.charAt(16), 16) & 3) | 8, 1);
  return `${sha1.slice(0, 8)}-${sha1.slice(8, 12)}-5${sha1.slice(13, 16)}-${variant}${sha1.slice(17, 20)}-${sha1.slice(20, 32)}`;
}

function jsonFilter(usual: JsonStyle): Builtin {
  return takes('indent sort_keys separators ensure_ascii', (value, indent, sortKeys, separators, ascii = true) =>
    dumpJson(value, {
      indent: indent === undefined ? usual.indent : indent === null ? undefined : Math.max(0, asInteger(indent)),
      sortKeys: usual.sortKeys || truth(sortKeys ?? false),
      separators: separators ? iterate(separators).map(asText) : undefined,
      keepUnicode: !truth(ascii),
    }),
  );
}

function percentEncoded(value: PyObject, kept: RegExp): string {
  const bytes = [...Buffer.from(printed(value))];
  return bytes
    .map((byte) =>
      kept.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${hex(byte, 2).toUpperCase()}`,
    )
    .join('');
}

function urlencode(value: PyObject): string {
  const pairs = value instanceof PyDict ? pairsOf(value) : sequenceOf(value);
  if (!pairs) return percentEncoded(value, /[\w./-]/);
  const encoded = pairs.map((pair) => {
    const [key, item] = iterate(pair);
    if (key === undefined || item === undefined) raise('urlencode needs pairs');
    return `${percentEncoded(key, /[\w./-]/)}=${percentEncoded(item, /[\w.-]/).replaceAll('%20', '+')}`;
  });
  return encoded.join('&');
}

function base64Decoded(value: PyObject): string {
  const text = printed(value).replace(/[^A-Za-z0-9+/=]/g, '');
  const digits = text.replaceAll('=', '').length;
  if (text.length < Math.ceil(digits / 4) * 4 || digits % 4 === 1) raise('b64decode is given text that is not padded');
  const decoded = Buffer.from(text, 'base64').toString();
  return decoded.includes('\ufffd') ? raise('b64decode gives bytes that are not UTF-8') : decoded;
}

const bytesOf = (value: PyObject) => textOf(value) ?? printed(value);
const digesting = (algorithm: string) => takes('', (value) => digest(algorithm, bytesOf(value)));

export const ENCODING_FILTERS: Record<string, Builtin> = {
  to_json: jsonFilter({}),
  to_nice_json: jsonFilter({ indent: 4, sortKeys: true }),
  tojson: (value, args, keywords) =>
    asText(jsonFilter({ sortKeys: true })(value, args, keywords)).replace(
      /[<>&']/g,
      (mark) => `\\u${hex(mark.charCodeAt(0), 4)}`,
    ),
  from_json: takes('', (value) => {
    const data = loadJson(asText(value));
    return data === undefined ? raise('from_json is given text that is not JSON') : data;
  }),
  b64encode: takes('', (value) => Buffer.from(bytesOf(value)).toString('base64')),
  b64decode: takes('', base64Decoded),
  urlencode: takes('', urlencode),
  md5: digesting('md5'),
  sha1: digesting('sha1'),
  checksum: digesting('sha1'),
  hash: takes('hashtype', (value, type = 'sha1') =>
    DIGESTS.includes(asText(type)) ? digest(asText(type), bytesOf(value)) : null,
  ),
  to_uuid: takes('', (value) => uuid(printed(value))),
};
