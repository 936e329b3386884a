import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import mapKeys from 'lodash/mapKeys.js';
import { type FileTree, memoryFiles, pathIn } from '../../../ansible/inventory/files.ts';
import { InputError } from '../../../support/errors.ts';
import type { ArchiveAnswer } from './reader.ts';

/**
 * Each archive as a folder at its own path, with the members that may describe a machine.
 * The decoders are asynchronous and `readSetup` is not, so they run in a process of their own.
 */
export function openArchives(archives: readonly string[]): Map<string, FileTree> {
  if (archives.length === 0) return new Map();
  const reader = fileURLToPath(new URL('./archive-reader.js', import.meta.url));
  const options = { input: JSON.stringify(archives), encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY } as const;
  const answers: Record<string, ArchiveAnswer> = JSON.parse(execFileSync(process.execPath, [reader], options));
  const opened = Object.entries(answers).map(([file, answer]): [string, FileTree] => {
    if ('fault' in answer) throw new InputError(answer.fault, { file });
    if (Object.keys(answer.members).length === 0)
      throw new InputError('this archive holds neither a sosreport nor facts.', { file });
    return [file, memoryFiles(mapKeys(answer.members, (_, member) => pathIn(file, member)))];
  });
  return new Map(opened);
}
