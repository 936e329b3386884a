/** Filters on URLs. */
import { raise } from '../../python/errors.ts';
import { fromValue, iterate, PyDict, type PyObject, sequenceOf } from '../../python/objects.ts';
import { hex } from '../../python/text.ts';
import { type Dict, own } from '../../python/value.ts';
import { pairsOf } from '../methods.ts';
import { printed } from '../runtime.ts';
import { asText, type Builtin, takes } from '../signature.ts';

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

/** Python's `urlsplit`, which unlike `URL` takes any text and normalises next to nothing. */
function urlParts(url: string): Dict {
  const [, scheme = '', netloc = '', path = '', query = '', fragment = ''] =
    /^(?:([a-z\d+.-]+):(?!\d+$))?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(url) ?? [];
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
    const parts = urlParts(asText(value));
    const part = asText(name) ? own(parts, asText(name)) : parts;
    return part === undefined ? raise('urlsplit knows no such part of a URL') : fromValue(part);
  }),
};
