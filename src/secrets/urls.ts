/** Users and passwords in URLs. People leave out the scheme, and seldom encode a password's / ? # or @. */
import { type Span, spansOf } from './spans.ts';

const SCHEME = /^(?:[a-z][a-z\d+.-]{0,20}|\{\{[\w ]{1,80}\}\}):\/\//i;
/** A quote with no punctuation beside it is part of a password, and ends nothing. */
const INNER_QUOTE = /(?<=[^\s{[(,:=\\])["'](?=[^\s,:}\])])/g;
/** An option's name, or an item of a list that is a plain host. */
const LEAD = /[^:,=]{0,200}=|[^:,=]{0,200}(?::\d{1,5})?,|[({[<]/y;
const WITH_SPACES = /(?:^|["']|:\/\/|proxy[=:] ?)([\w.\\-]{1,80}:(?!\/\/|\d+\b|\s)[^\n"'@]{0,100})@(?!sha\d+:)[\w{]/dgi;

/** The @ before the host. One before a digest belongs to an image's name. */
function lastAt(address: string): number {
  let at = address.lastIndexOf('@');
  while (at > 0 && /^@sha\d+:/.test(address.slice(at, at + 8))) at = address.lastIndexOf('@', at - 1);
  return at;
}

/** Whether the @ lies in the path or the query of a URL that starts with a host. */
function isPastHost(before: string, after: string): boolean {
  const end = before.search(/[/?#]/);
  if (end < 0) return false;
  const authority = before.slice(0, end);
  if (!before.includes(':') && !authority.includes('@')) return true;
  const isHost = /^(?:[\w-]+\.[\w.-]+|localhost|\[[\da-f:]+\])(?::\d+)?$/i.test(authority);
  return isHost && !/^[\w.-]+:\d+\/?$/.test(after);
}

function afterScheme(address: string, scheme: string): Span | undefined {
  const at = lastAt(address);
  const before = address.slice(0, at);
  const isLogin = scheme.endsWith('ssh') && !before.includes(':');
  return at <= 0 || isLogin || isPastHost(before, address.slice(at + 1)) ? undefined : [0, at];
}

/** Without a scheme it takes a colon to tell `user:password@host` from an e-mail address. */
function withoutScheme(word: string): Span | undefined {
  const at = lastAt(word);
  let start = 0;
  for (LEAD.lastIndex = 0; LEAD.test(word); ) start = LEAD.lastIndex;
  const before = word.slice(start, Math.max(start, at));
  return before.includes(':') && !/^(?:mailto:|e-?mail:|\d\d?:\d\d$)/i.test(before) ? [start, at] : undefined;
}

export function credentialsIn(text: string): Span[] {
  if (!text.includes('@')) return [];
  const spans = spansOf(WITH_SPACES, text).filter(([start]) => !text.startsWith('mailto:', start));
  for (const { 0: word, index } of text.replace(INNER_QUOTE, '_').matchAll(/[^\s"']+/g)) {
    if (!word.includes('@')) continue;
    let [offset, previous] = [index, ''];
    for (const part of word.split('://')) {
      const span = offset === index ? withoutScheme(part) : afterScheme(part, previous);
      if (span) spans.push([offset + span[0], offset + span[1]]);
      [offset, previous] = [offset + part.length + '://'.length, part];
    }
  }
  return spans;
}

/** Of text that is known to be one URL, whose password may then hold anything at all. */
export function credentialsOf(url: string): Span[] {
  const [start, at] = [SCHEME.exec(url)?.[0].length ?? 0, lastAt(url)];
  return at > start ? [[start, at]] : [];
}

export function withoutCredentials(url: string): string {
  const [span] = credentialsOf(url);
  return span ? url.slice(0, span[0]) + url.slice(span[1] + 1) : url;
}
