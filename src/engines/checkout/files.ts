/** The files that a run leaves on a host. */
import { posix } from 'node:path';
import toPath from 'lodash/toPath.js';
import { yamlLibrary } from '../../ansible/python/yaml/library.ts';
import type { FileChange } from './effects.ts';
import { UNKNOWN } from './protocol.ts';

function edited(text: string, edits: FileChange['edits']): string {
  const unapplied = `${text}# ${UNKNOWN}: an edit is not shown\n`;
  if (text === UNKNOWN) return text;
  if (!edits) return unapplied;
  try {
    const document = yamlLibrary().parseDocument(text, { version: '1.1', uniqueKeys: false });
    for (const [key, value] of Object.entries(edits)) document.setIn(toPath(key), value);
    return document.toString({ lineWidth: 0 });
  } catch {
    return unapplied;
  }
}

/** Where the lines go, and which they replace, is for the module to say. */
function withLines(text: string, added: string): string {
  const marked = text.includes(UNKNOWN) ? text : edited(text, undefined);
  return `${marked.trimEnd()}\n${added && `${added.trimEnd()}\n`}`;
}

/** By path, the last text of each. A change that only may happen is taken to happen, as it does on a fresh host. */
export function textsOf(changes: readonly FileChange[]): Record<string, string> {
  const texts = new Map<string, string>();
  for (const { path, change, text = UNKNOWN, edits, added, keeps } of changes) {
    const before = texts.get(path);
    if (change === 'deleted') texts.delete(path);
    else if (change === 'written') texts.set(path, (keeps ? before : undefined) ?? text);
    else if (added === undefined) texts.set(path, edited(before ?? UNKNOWN, edits));
    else texts.set(path, withLines(before ?? UNKNOWN, added));
  }
  // A copy may name the folder that it goes to.
  for (const path of [...texts.keys()]) texts.delete(posix.dirname(path));
  return Object.fromEntries(texts);
}
