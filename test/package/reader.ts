/** Follows a page as its reader would: saves the files that it shows, and runs its commands. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import escapeRegExp from 'lodash/escapeRegExp.js';
import omitBy from 'lodash/omitBy.js';
import { blocksIn } from '../support/markdown.ts';

/** Without the clone's own tools, which a user does not have. */
const ENV = {
  ...omitBy(process.env, (_, name) => name.startsWith('VITEST')),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
};

/** Gives what a terminal would show. Every command but the last must succeed, and the last must exit with `exit`. */
export function shell(commands: string, cwd: string, exit = 0): string {
  const script = commands.trim().split('\n').join(' || exit 99\n');
  const { status, stdout } = spawnSync('bash', ['-c', `exec 2>&1\n${script}`], { cwd, env: ENV, encoding: 'utf8' });
  if (status !== exit) throw new Error(`Exit code ${status} in place of ${exit} from:\n${commands}\n${stdout}`);
  return stdout;
}

/** `...` stands for any lines, or within a line for any part of it. */
export function isShownBy(shown: string, output: string): boolean {
  const pattern = escapeRegExp(shown)
    .replace(/^\\\.\\\.\\\.\n/gm, '(?:.*\n)*')
    .replaceAll('\\.\\.\\.', '.*');
  return new RegExp(`^${pattern}$`).test(output);
}

/**
 * Gives the page with the real output in place of any that it shows wrongly.
 *
 * A block with `file=` is saved, a `sh` block is run, and a `text` block is the output of the commands before it.
 * Commands with `needs=` are passed over unless the reader `has` that.
 */
export function follow(markdown: string, cwd: string, has: string[] = []): string {
  let [followed, copied] = ['', 0];
  let output: string | undefined;
  for (const { language, marks, text, start } of blocksIn(markdown)) {
    if (marks.file) {
      writeFileSync(join(cwd, basename(marks.file)), text);
    } else if (language === 'sh') {
      output = marks.needs && !has.includes(marks.needs) ? undefined : shell(text, cwd, Number(marks.exit ?? 0));
    } else if (language !== 'text') {
      throw new Error(`This block is neither a file, commands nor output:\n${text}`);
    } else if (output !== undefined && !isShownBy(text, output)) {
      followed += markdown.slice(copied, start) + output;
      copied = start + text.length;
    }
  }
  return followed + markdown.slice(copied);
}
