import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

export function table(head: string[], rows: unknown[][]): string {
  return [
    `| ${head.join(' | ')} |`,
    `|${'---|'.repeat(head.length)}`,
    ...rows.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}

const FENCED = /^```(\w*)(.*)\n([\s\S]*?)^```$/gm;

export interface Block {
  readonly language: string;
  /** The `key=value` words after the language, which a reader does not see. */
  readonly marks: Readonly<Record<string, string>>;
  readonly text: string;
  /** Where that text starts in the page. */
  readonly start: number;
}

export function blocksIn(markdown: string): Block[] {
  return [...markdown.matchAll(FENCED)].map(({ 0: whole, 1: language, 2: marks, 3: text, index }) => ({
    language,
    marks: Object.fromEntries([...marks.matchAll(/(\w+)=(\S+)/g)].map(([, key, value]) => [key, value])),
    text,
    start: index + whole.indexOf('\n') + 1,
  }));
}

const prose = (page: string): string => readFileSync(page, 'utf8').replace(FENCED, '');

/** As GitHub makes it of a heading. */
export function anchorOf(heading: string): string {
  return heading
    .replace(/\]\([^)]*\)/g, '')
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

export function anchorsIn(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
}

/** Those that stay in the repository. */
export function linksIn(page: string): string[] {
  return [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
}
