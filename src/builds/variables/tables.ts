import { lineOf } from '../released.ts';

/** All that the tables need of a build. */
export interface Tagged {
  readonly tag: string;
}

/** 3.9 has tables of its own, and the other lines share theirs. The spans of a table say nothing of other builds. */
export function byLine<Table>(shared: Table, of39: Table): (build: Tagged) => Table {
  return ({ tag }) => (lineOf(tag) === '3.9' ? of39 : shared);
}
