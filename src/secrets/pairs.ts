/** Named secrets inside text: JSON, Python literals, YAML, `name=value` words and command-line options. */
import { isHarmlessUnder, isReceiverUrl, isSecretName, RECEIVERS } from './names.ts';
import { nextIndex, type Span } from './spans.ts';

const NAME =
  /(?<![\w.-])(?:--?([a-z][\w.-]{0,100})(?:["'],)? {1,8}(?![-=:\s])|([\w.-]{1,120})(\\{0,3}["']\s{0,8}:\s{0,40}|:(?=\s) {0,40}| {0,8}=>? {0,8}))/gi;
const OPENING_QUOTE = /[ub]?("""|\\{0,3}["'])/y;
const WORD_END = /\s|["'](?![\w!-&(*+./@^-])|[&,;][\w.-]{1,80}=/g;
const FLOW_END = /[\n,}\]]/g;
const LINE_END = /\n/g;
/** Between two records of a list, in JSON or in YAML. */
const RECORD_END = /[{}]|\n\s{0,80}- /;
/** What factsim's own advice puts after a variable's name. */
const ADVICE = /^(?:VALUE|true|false)\W{0,3}$/;

interface Pair {
  readonly name: string;
  readonly index: number;
  /** What stands between the name and the value; nothing for an option. */
  readonly sign: string;
  /** Of the value. */
  readonly start: number;
}

function quoted(text: string, from: number): Span | undefined {
  OPENING_QUOTE.lastIndex = from;
  const quote = OPENING_QUOTE.exec(text)?.[1];
  if (!quote) return undefined;
  const start = OPENING_QUOTE.lastIndex;
  for (let at = start; at < text.length; at++) {
    // YAML doubles a single quote to escape it.
    if (quote === "'" && text.startsWith("''", at)) at++;
    else if (text.startsWith(quote, at)) return [start, at];
    else if (text[at] === '\\') at++;
  }
  return [start, text.length];
}

function bracketed(text: string, start: number): Span {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at] as string;
    if (`"'`.includes(character)) at = (quoted(text, at) as Span)[1];
    else if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character) && --depth === 0) return [start, at + 1];
  }
  return [start, text.length];
}

function isInBraces(text: string, { index }: Pair): boolean {
  return /[{,] *$/.test(text.slice(Math.max(0, index - 10), index));
}

/** A YAML value runs to the end of its line, and on through the lines that are indented below its key. */
function yamlValue(text: string, pair: Pair): Span {
  const { index, start } = pair;
  const lead = text.slice(Math.max(0, index - 200), index);
  const column = lead.length - lead.lastIndexOf('\n') - 1;
  if (isInBraces(text, pair)) return [start, nextIndex(FLOW_END, text, start)];
  const item = text[start] === '\n' ? `| {${column}}- ` : '';
  const end = nextIndex(new RegExp(`\\n(?! {${column + 1}}|\\n${item})`, 'g'), text, start);
  return [Math.min(end, nextIndex(/\S/g, text, start)), end];
}

function extentOf(text: string, pair: Pair): Span {
  const { sign, start } = pair;
  const inQuotes = quoted(text, start);
  if (inQuotes) return inQuotes;
  if (/[[{]/.test(text[start] ?? '') && !/^\{(?:SHA|SSHA)\}/.test(text.slice(start, start + 6))) {
    const [, end] = bracketed(text, start);
    return [start, sign.includes(':') ? end : nextIndex(WORD_END, text, end)];
  }
  if (sign.startsWith(':')) return yamlValue(text, pair);
  if (sign.includes(':')) return [start, nextIndex(FLOW_END, text, start)];
  return [start, nextIndex(sign.startsWith(' ') ? LINE_END : WORD_END, text, start)];
}

/** On one line, a name and a colon with several words after them are a message, such as `secrets: no such file`. */
function isProse(text: string, pair: Pair): boolean {
  const { sign, start } = pair;
  return (
    sign.startsWith(':') && !isInBraces(text, pair) && /^[^\s"'[{,}]+ +[^\s}-]/.test(text.slice(start, start + 200))
  );
}

function* pairsIn(text: string, pattern: RegExp): Generator<Pair> {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [, option, name = option as string, sign = ''] = match;
    yield { name: name.replace(/^-+/, ''), index: match.index, sign, start: pattern.lastIndex };
  }
}

/** Gives a function that is shown each `name` and `value` key in turn, and answers with the value of a secret name. */
function recordReader(text: string): (pair: Pair) => Pair | undefined {
  let last: { pair: Pair; end: number } | undefined;
  return (pair) => {
    const isMate = last && last.pair.name !== pair.name && !RECORD_END.test(text.slice(last.end, pair.index));
    const mate = isMate ? last?.pair : undefined;
    last = mate ? undefined : { pair, end: quoted(text, pair.start)?.[1] ?? pair.start };
    if (!mate) return undefined;
    const [name, value] = /^n/i.test(pair.name) ? [pair, mate] : [mate, pair];
    const called = /^[ub]?\\*["']([\w.-]+)|^([\w.-]+)/.exec(text.slice(name.start, name.start + 200));
    const secretName = called?.[1] ?? called?.[2] ?? '';
    return isSecretName(secretName) ? { ...value, name: secretName } : undefined;
  };
}

export function namedSecretsIn(written: string): Span[] {
  if (written.search(NAME) < 0) return [];
  // A document that was put on one line keeps its length, so that the spans fit.
  const text = /\\n[ -]|:\\n|\\n\w+:/.test(written) ? written.replaceAll('\\n', '\n ') : written;
  const [pattern, inRecord] = [new RegExp(NAME), recordReader(text)];
  const [isDocument, hasReceivers] = [text.includes('\n'), RECEIVERS.test(text)];
  const spans: Span[] = [];
  for (const pair of pairsIn(text, pattern)) {
    const isSecret = isSecretName(pair.name) || (hasReceivers && isReceiverUrl(pair.name));
    const secret = isSecret ? pair : /^(?:name|value)$/i.test(pair.name) && inRecord(pair);
    if (!secret || (isSecret && !isDocument && isProse(text, pair))) continue;
    const span = extentOf(text, secret);
    const value = text.slice(...span);
    if (!ADVICE.test(value) && !isHarmlessUnder(secret.name, value.trimEnd())) spans.push(span);
    pattern.lastIndex = Math.max(pattern.lastIndex, span[1]);
  }
  return spans;
}
