/** A patch may read variables that upstream's build does not. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordsIn } from '../../builds/variables/unread.ts';
import type { Review } from '../../contract/review.ts';
import { memo } from '../../support/memo.ts';
import type { Checkout } from './checkout.ts';

const SOURCE = /\.(ya?ml|j2)$/;
const COMMENT = /^\s*#.*/gm;
const EXPRESSION = /\{\{[^}]*|\{%[^%]*|\bwhen:.*(\n\s*- [^:\n]*$)*/gm;

/** Links are not followed, since upstream's lead in circles. */
function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'files' ? [] : sourcesIn(path);
    return entry.isFile() && SOURCE.test(path) ? [path] : [];
  });
}

const namesUsedIn = memo(({ root }: Checkout): ReadonlySet<string> => {
  const files = ['playbooks', 'roles'].flatMap((folder) => sourcesIn(join(root, folder)));
  const expressions = files.flatMap((file) => readFileSync(file, 'utf8').replace(COMMENT, '').match(EXPRESSION) ?? []);
  return new Set(expressions.flatMap((expression) => wordsIn(expression)));
});

/** The files are read now, and only if there is a name to look for. */
export function withOwnReads(review: Review, checkout: Checkout): Review {
  const unread = review.unread().filter(({ name }) => !namesUsedIn(checkout).has(name));
  return { ...review, unread: () => unread };
}
