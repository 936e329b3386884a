/** Goes through data, and replaces each secret that its name, its place or its shape gives away. */
import { isDict, put } from '../ansible/python/value.ts';
import { isHarmlessUnder, isProxyName, isReceiverUrl, isSecretName, RECEIVERS } from './names.ts';
import { namedSecretsIn } from './pairs.ts';
import { shapedSecretsIn } from './shapes.ts';
import { replaceSpans, type Span } from './spans.ts';
import { credentialsIn, credentialsOf } from './urls.ts';

/** Gives a copy of some data. `path` is what the data itself is called: a variable's name, or a fact's path. */
export type Redact = <T>(data: T, path?: string) => T;

export interface Redaction {
  replace(secret: string): string;
  /** Whether a list, a mapping or a number that is a secret stays one. Otherwise it is replaced whole. */
  readonly keepsShape?: boolean;
  /** Finds the secrets that nothing but their text gives away. */
  findKnown?(text: string): Span[];
  /** Whether a name holds a secret; by default, whether it sounds so. */
  isSecret?(name: string): boolean;
  /** Whether a key is the report's own, though a secret may read the same. */
  isOwnKey?(key: string): boolean;
}

/** What the keys above some data say of it. */
type Setting = 'plain' | 'secret' | 'labels' | 'metadata' | 'receivers';

/** In a record of credentials, these say what they are for. */
const DESCRIPTIVE = /^(?:host|server|url|registry|port|user(?:name)?|name|namespace|kind|type|email|region)$/;
/** The parts of a cloud's metadata that its owner fills with anything at all. */
const FREE_FORM = /^(?:attributes|meta|files)$/;
const LONGEST_REMEMBERED = 200;
const MOST_REMEMBERED = 10_000;

function secretsIn(text: string, hasNames: boolean): Span[] {
  const named = hasNames && /[=: ]/.test(text) ? namedSecretsIn(text) : [];
  return [...named, ...credentialsIn(text), ...shapedSecretsIn(text)];
}

export function redactor(redaction: Redaction): Redact {
  const { replace, keepsShape, findKnown = () => [], isSecret = isSecretName, isOwnKey } = redaction;
  const settingBelow = (above: Setting, key: string): Setting => {
    if (above === 'secret') return keepsShape && DESCRIPTIVE.test(key) ? 'plain' : above;
    if (above === 'labels') return above;
    if (above === 'metadata' && FREE_FORM.test(key)) return 'secret';
    if (isSecret(key) || (above === 'receivers' && isReceiverUrl(key))) return 'secret';
    if (/(?:selector|labels)$/i.test(key)) return 'labels';
    return key === 'metadata' ? key : RECEIVERS.test(key) ? 'receivers' : above;
  };
  const settingAt = (above: Setting, path: string): Setting =>
    // The name of an environment variable lies beside its value, out of this path's sight.
    /\.\d+\.value$/.test(path) ? 'secret' : path.split('.').reduce(settingBelow, above);

  const inText = (text: string, more: Span[] = [], hasNames = true): string =>
    replaceSpans(text, [...more, ...findKnown(text), ...secretsIn(text, hasNames)], replace);
  // Hosts have most of their text in common, and a long list of all hosts comes many times in a row.
  const remembered = new Map<string, string>();
  let long = { text: '', shown: '' };
  const plainText = (text: string): string => {
    if (text.length > LONGEST_REMEMBERED) {
      if (text !== long.text) long = { text, shown: inText(text) };
      return long.shown;
    }
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    if (!remembered.has(text)) remembered.set(text, inText(text));
    return remembered.get(text) as string;
  };

  const inString = (text: string, name: string, setting: Setting): string => {
    if (setting === 'secret' && !isHarmlessUnder(name, text)) return replace(text);
    if (setting === 'labels') return inText(text, [], false);
    return text.includes('@') && isProxyName(name) ? inText(text, credentialsOf(text)) : plainText(text);
  };
  const inNumber = (number: number, setting: Setting): unknown => {
    const text = String(number);
    if (setting !== 'secret' && findKnown(text).length === 0) return number;
    return keepsShape ? Number(replace(text)) : replace(text);
  };
  const inList = (list: unknown[], name: string, setting: Setting): unknown[] =>
    list.map((item, index) => {
      const before = list[index - 2] === 'sshpass' && list[index - 1] === '-p' ? '--password' : list[index - 1];
      const option = typeof before === 'string' && before[0] === '-' && /^--?([\w-]+)$/.exec(before)?.[1];
      const isArgument = option && !String(item).startsWith('-');
      return isArgument ? walk(item, option, settingBelow(setting, option)) : walk(item, name, setting);
    });
  const inMapping = (mapping: Record<string, unknown>, setting: Setting): Record<string, unknown> => {
    const copy: Record<string, unknown> = {};
    for (const key in mapping) {
      // An environment variable is { name, value }, and a step of an explanation { subject, value }.
      const called =
        key === 'value' || key === 'Value'
          ? (mapping.name ?? mapping.Name ?? mapping.subject ?? mapping.key)
          : undefined;
      const name = typeof called === 'string' ? called : key;
      const below = name === mapping.subject ? settingAt(setting, name) : settingBelow(setting, name);
      put(copy, isOwnKey?.(key) ? key : plainText(key), walk(mapping[key], name, below));
    }
    return copy;
  };
  const walk = (data: unknown, name: string, setting: Setting): unknown => {
    if (typeof data === 'string') return inString(data, name, setting);
    if (typeof data === 'number') return inNumber(data, setting);
    if (typeof data !== 'object' || data === null) return data;
    if (setting === 'secret' && !keepsShape && Object.keys(data).length > 0) return replace('');
    if (Array.isArray(data)) return inList(data, name, setting);
    return isDict(data) ? inMapping(data, setting) : data;
  };
  return ((data, path = '') => walk(data, path, path ? settingAt('plain', path) : 'plain')) as Redact;
}
