/** Filters on URLs. */

import { raise } from '../../python/errors.ts';
import { fromValue, iterate, PyDict, type PyObject, sequenceOf } from '../../python/objects.ts';
import { around, consistsOf, DIGITS } from '../../python/strings.ts';
import { hex } from '../../python/text.ts';
import { type Dict, own } from '../../python/value.ts';
import { pairsOf } from '../methods.ts';
import { outputOf } from '../runtime.ts';
import { type Builtin, takes, textArgument } from '../signature.ts';

function percentEncoded(value: PyObject, kept: RegExp): string {
  const bytes = [...Buffer.from(outputOf(value))];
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

/** Python's `urlsplit`, which unlike `URL` takes any text and normalises next to nothing. */
function urlParts(url: string): Dict {
  const [located, fragment = ''] = around(url, '#');
  const [address, query = ''] = around(located, '?');
  const [front, back = ''] = around(url, ':');
  // In `host:80` there is no scheme.
  const scheme = url.includes(':') && !/[^a-z\d+.-]/i.test(front) && !consistsOf(back, DIGITS) ? front : '';
  const rest = scheme ? address.slice(scheme.length + 1) : address;
  const [netloc] = rest.startsWith('//') ? around(rest.slice(2), '/') : [''];
  const path = rest.startsWith('//') ? rest.slice(2 + netloc.length) : rest;
  const at = netloc.lastIndexOf('@');
  const [, username = null, password = null] = (at < 0 ? null : /^([^:]*)(?::(.*))?$/.exec(netloc.slice(0, at))) ?? [];
  const [, bracketed, host, port] = /^(?:\[(.*)\]|([^:]*))(?::(\d+))?/.exec(netloc.slice(at + 1)) ?? [];
  const hostname = (bracketed ?? host)?.toLowerCase() || null;
  return {
    scheme: scheme.toLowerCase(),
    netloc,
    path,
    query,
    fragment,
    username,
    password,
    hostname,
    port: port ? Number(port) : null,
  };
}

export const URL_FILTERS: Record<string, Builtin> = {
  urlencode: takes('', urlencode),
  urlsplit: takes('query', (value, name = '') => {
    const parts = urlParts(textArgument(value));
    const part = textArgument(name) ? own(parts, textArgument(name)) : parts;
    return part === undefined ? raise('urlsplit knows no such part of a URL') : fromValue(part);
  }),
};
