/** What a table gets in place of a value that it needs but may not hold. It keeps all that the installer checks. */
import mapValues from 'lodash/mapValues.js';
import { parseJson } from '../../ansible/python/json.ts';
import { isDict, type Value } from '../../ansible/python/value.ts';
import type { Sources } from '../../secrets/carried.ts';
import { secretsOf } from '../../secrets/mask.ts';
import { type Redact, redactor } from '../../secrets/redact.ts';

/** The first line of a vaulted value. Under the tag `!vault` it is as unknown as the whole. */
export const VAULTED = '$ANSIBLE_VAULT;1.1;AES256';

/** These keys say which kind of thing a record is. */
const TELLING_KEY = /^(?:kind|apiVersion|name|challenge|login|labels|certfile|keyfile|cafile)$/;

/** A template with no text of its own only says where a secret comes from. */
const REFERENCE = /(\{\{ ?(?:lookup\(['"]env['"], *['"]\w+['"]\))?[\w.| ]{0,200}\}\})/;

/** Text keeps its length, its first colon, and the first character that would spoil a URL or start a path. */
function stars(text: string): string {
  if (text.startsWith('$ANSIBLE_VAULT')) return VAULTED;
  const kept = [text.indexOf(':'), text.search(/[\s/?#]|%(?![\da-f]{2})/i)];
  return Array.from({ length: text.length }, (_, at) => (kept.includes(at) ? text[at] : '*')).join('');
}

/** A value with nothing left of its text. Lists, keys, switches and JSON stay what they are. */
export function shapeOf(value: Value, key = ''): Value {
  if (Array.isArray(value)) return value.map((item) => shapeOf(item, key));
  if (isDict(value)) return mapValues(value, (item, below) => shapeOf(item, below));
  if (typeof value === 'number') return value && 1;
  if (typeof value !== 'string' || TELLING_KEY.test(key) || /^(?:true|false|yes|no)$/i.test(value)) return value;
  const parsed = /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
  return parsed === undefined ? stars(value) : JSON.stringify(shapeOf(parsed));
}

function standIn(secret: string): string {
  if (/^\d+$/.test(secret)) return '1'.repeat(secret.length);
  return secret
    .split(REFERENCE)
    .map((part, index) => (index % 2 === 0 ? shapeOf(part) : part))
    .join('');
}

/** Gives a function that puts stand-ins for the secrets in some data, and leaves the rest. */
export function withStandIns(sources: Sources): Redact {
  return redactor({ replace: standIn, keepsShape: true, ...secretsOf(sources) });
}
