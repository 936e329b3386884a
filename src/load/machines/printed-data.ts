/** Reads the data that Ansible's callbacks print amid other text, as JSON or as YAML. */
import { type Dict, isDict } from '../../ansible/python/value.ts';
import { checkLimit } from '../../support/limits.ts';
import { blockMapping } from './printed-yaml.ts';

export interface Printed {
  /** Undefined if it is cut short or garbled. */
  readonly data: Dict | undefined;
  /** The text that follows it, or all the text if it is garbled. */
  readonly rest: string;
}

/**
 * What stands between a heading and its data: a loop's item, an arrow, and the `yaml` callback's summary.
 * An arrow that was wrapped may have lost its head, which then looks like a mail's quotation mark.
 */
const LEAD = /^\s*(?:(?:=>\s*)?\(item=[^\n]{0,2000}?\)\s*)?(?:=\n?>|=\n|>>)(?:\s*(?=\{)|[ \w=]*(?=\n +\w))/;

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d];
/** Set, this bit turns a bracket into a brace. */
const BRACE_BIT = 0x20;

function jsonLength(text: string): number {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at += text[at + 1] === '\n' ? 2 : 1;
    else if (code === QUOTE) isInString = !isInString;
    else if (isInString) continue;
    else if ((code | BRACE_BIT) === OPEN) checkLimit('nesting', ++depth);
    else if ((code | BRACE_BIT) === CLOSE && --depth === 0) return at + 1;
  }
  return 0;
}

/** Ansible ends no line inside a value, so a line end there is where a mail or a terminal wrapped it. */
function parsedJson(text: string): Dict | undefined {
  for (const attempt of [() => text, () => text.replace(/\n */g, '')]) {
    try {
      const data: unknown = JSON.parse(attempt());
      return isDict(data) ? data : undefined;
    } catch {}
  }
  return undefined;
}

/** The mapping that the text begins with: JSON, or a line end and then indented YAML. */
export function mappingAt(text: string): Printed {
  const indent = /^\n( +)/.exec(text)?.[1];
  const outdent = indent ? text.search(new RegExp(`\\n(?!${indent}| *\\n)|$`)) : 0;
  const length = outdent || jsonLength(text);
  const data = (indent ? blockMapping : parsedJson)(text.slice(0, length));
  return { data, rest: data ? text.slice(length) : text };
}

/** The result in a section's text. Undefined if none was printed. */
export function resultIn(text: string): Printed | undefined {
  const [lead] = LEAD.exec(text) ?? [];
  return lead === undefined ? undefined : mappingAt(text.slice(lead.length));
}
