import type { Document, Node, Pair, ParsedNode } from 'yaml';
import { yamlLibrary } from '../python/yaml/library.ts';
import type { Path } from '../support/validation.ts';
import { countedFindings } from './expectations.ts';
import type { RowFailure } from './runner.ts';
import { inline } from './write.ts';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Aliases are not followed: what they point at belongs to other rows too. */
function pairAt(document: Document, path: Path): ParsedPair | undefined {
  const { isMap, isScalar } = yamlLibrary();
  const parent = document.getIn(path.slice(0, -1), true);
  if (!isMap(parent)) return undefined;
  return parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1)) as ParsedPair | undefined;
}

function commentsIn(node: Node): string {
  const { visit } = yamlLibrary();
  const comments: unknown[] = [];
  visit(node, { Node: (_, inner) => void comments.push(inner.commentBefore, inner === node ? '' : inner.comment) });
  return comments.filter(Boolean).join(' ').replace(/\s+/g, ' ');
}

/** What to write for a failure, or undefined where only a person can tell. */
function replacement({ path, kind, actual, simulation }: RowFailure): { key?: string; value: string } | undefined {
  if (path === 'failure' && actual === undefined)
    return { key: 'findings', value: inline(countedFindings(simulation)) };
  if (kind === 'contains' || kind === 'matches') return undefined;
  return { value: actual === undefined ? '{ absent: true }' : inline(JSON.parse(JSON.stringify(actual))) };
}

function editFor(text: string, document: Document, failure: RowFailure): Edit | undefined {
  const { key: path } = failure.place;
  const [pair, change] = [path && pairAt(document, path), replacement(failure)];
  if (!path || !pair?.value || !change || pair.value.anchor) return undefined;
  if (change.key && pairAt(document, [...path.slice(0, -1), change.key])) return undefined;
  const [start, keyEnd] = pair.key.range;
  const written = text.slice(keyEnd, pair.value.range[1]).trimEnd();
  const isBlock = written.includes('\n');
  // A block value's last comment lies inside the text that is replaced.
  const comments = isBlock ? commentsIn(pair.value) : '';
  const tail = comments ? ` #${comments}` : '';
  return {
    start,
    end: keyEnd + written.length,
    text: `${change.key ?? text.slice(start, keyEnd)}: ${change.value}${tail}`,
  };
}

function applied(text: string, edits: readonly Edit[]): string {
  let [result, position] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

/**
 * A table's text with its failed expectations set to what the model gives. Nothing else in it moves.
 * `run` runs all the rows of a text. An expectation stays as it is where the builds, hosts or rows that share it
 * disagree, and so does a row that is newly refused: its facts would be lost.
 */
export function updatedText(
  text: string,
  failed: readonly RowFailure[],
  run: (text: string) => readonly RowFailure[],
): string {
  const document = yamlLibrary().parseDocument(text, { schema: 'failsafe' });
  const keyOf = ({ place }: RowFailure): string => JSON.stringify(place.key ?? []);
  const edits = new Map<string, Edit>();
  for (const failure of failed) {
    const edit = editFor(text, document, failure);
    if (edit) edits.set(keyOf(failure), edit);
  }
  if (edits.size === 0) return text;
  for (const failure of run(applied(text, [...edits.values()]))) {
    // Where `failure` gave way to `findings`, the place is that of the whole expectation.
    for (const key of edits.keys())
      if (key === keyOf(failure) || (!failure.place.key && key.endsWith('"failure"]'))) edits.delete(key);
  }
  return applied(text, [...edits.values()]);
}
