/** The files that a run leaves on a host. */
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

/** By path, the last text of each. A change that only may happen is taken to happen, as it does on a fresh host. */
export function textsOf(changes: readonly FileChange[]): Record<string, string> {
  const texts = new Map<string, string>();
  for (const { path, change, text = UNKNOWN, edits } of changes) {
    const before = texts.get(path);
    if (change === 'written') texts.set(path, text);
    else if (change === 'deleted') texts.delete(path);
    else if (before !== undefined) texts.set(path, edited(before, edits));
  }
  return Object.fromEntries(texts);
}
