/** Filters that encode, decode and digest. */

import { InputError } from '../../../support/errors.ts';
import { LimitError } from '../../../support/limits.ts';
import { notModelled, raise } from '../../python/errors.ts';
import { dumpJson, type JsonStyle, loadJson } from '../../python/json.ts';
import { Bytes, iterate, PyDict, type PyObject, textOf, truth } from '../../python/objects.ts';
import { isAscii } from '../../python/strings.ts';
import { hex } from '../../python/text.ts';
import { YamlDocument } from '../../python/yaml/document.ts';
import { dumpYaml } from '../../python/yaml/dump.ts';
import { spend } from '../budget.ts';
import { inForce, since } from '../dialect.ts';
import { outputOf } from '../runtime.ts';
import { asInteger, type Builtin, takes, textArgument } from '../signature.ts';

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
      sortKeys: truth(sortKeys ?? usual.sortKeys ?? false),
      separators: separators ? iterate(separators).map(textArgument) : usual.separators,
      keepUnicode: !truth(ascii),
    }),
  );
}

const trimmedJson = jsonFilter({ indent: 4, sortKeys: true, separators: [',', ': '] });
const niceJson = since('trimsNiceJson', trimmedJson, jsonFilter({ indent: 4, sortKeys: true }));

/** Given an option that it sets itself, `to_nice_json` falls back on `to_json`, and drops the indent. */
const toNiceJson: Builtin = (value, args, keywords) => {
  const clashes =
    (keywords.has('sort_keys') && !inForce('sortsNiceJsonIfAsked')) ||
    (keywords.has('separators') && inForce('trimsNiceJson'));
  if (!clashes) return niceJson(value, args, keywords);
  return jsonFilter({})(value, [], new Map([...keywords].filter(([name]) => name !== 'indent')));
};

function yamlFilter(usualIndent: number, mayFlow = false): Builtin {
  return (value, args, keywords) => {
    if ([...keywords.keys()].some((name) => name !== 'indent')) notModelled('an option of to_yaml other than indent');
    return dumpYaml(
      value,
      asInteger(args[0] ?? keywords.get('indent') ?? usualIndent),
      mayFlow && inForce('writesFlowYaml'),
    );
  };
}

/** Plain PyYAML, unlike Ansible's loader, makes byte strings of ASCII text. */
function withByteStrings(object: PyObject): PyObject {
  if (Array.isArray(object)) return object.map(withByteStrings);
  if (!(object instanceof PyDict)) return typeof object === 'string' && isAscii(object) ? new Bytes(object) : object;
  return new PyDict(
    object.ordered().map(({ key, value }) => ({ key: withByteStrings(key), value: withByteStrings(value) })),
  );
}

function fromYaml(text: string): PyObject {
  spend(text.length * 20);
  try {
    return withByteStrings(new YamlDocument(text, 'from_yaml').root);
  } catch (error) {
    if (error instanceof LimitError) throw new LimitError(error.limit);
    throw error instanceof InputError ? raise('from_yaml is given text that is not YAML') : error;
  }
}

function base64Decoded(value: PyObject): string {
  const text = outputOf(value).replace(/[^A-Za-z0-9+/=]/g, '');
  const digits = text.replaceAll('=', '').length;
  if (text.length < Math.ceil(digits / 4) * 4 || digits % 4 === 1) raise('b64decode is given text that is not padded');
  const decoded = Buffer.from(text, 'base64').toString();
  return decoded.includes('\ufffd') ? raise('b64decode gives bytes that are not UTF-8') : decoded;
}

const bytesOf = (value: PyObject) => textOf(value) ?? outputOf(value);
const digesting = (algorithm: string) => takes('', (value) => digest(algorithm, bytesOf(value)));

export const ENCODING_FILTERS: Record<string, Builtin> = {
  to_json: jsonFilter({}),
  to_nice_json: toNiceJson,
  tojson: (value, args, keywords) =>
    textArgument(jsonFilter({ sortKeys: true })(value, args, keywords)).replace(
      /[<>&']/g,
      (mark) => `\\u${hex(mark.charCodeAt(0), 4)}`,
    ),
  from_json: takes('', (value) => {
    const data = loadJson(textArgument(value));
    return data === undefined ? raise('from_json is given text that is not JSON') : data;
  }),
  to_yaml: yamlFilter(2, true),
  to_nice_yaml: yamlFilter(4),
  from_yaml: takes('', (value) => (textOf(value) === undefined ? value : fromYaml(textArgument(value)))),
  b64encode: takes('', (value) => Buffer.from(bytesOf(value)).toString('base64')),
  b64decode: takes('', base64Decoded),

  md5: digesting('md5'),
  sha1: digesting('sha1'),
  checksum: digesting('sha1'),
  hash: takes('hashtype', (value, type = 'sha1') =>
    DIGESTS.includes(textArgument(type)) ? digest(textArgument(type), bytesOf(value)) : null,
  ),
  to_uuid: takes('', (value) => uuid(outputOf(value))),
};
