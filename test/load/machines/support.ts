import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { memoryFiles } from '../../../src/ansible/inventory/files.ts';
import { readMachines } from '../../../src/load/machines/read.ts';

export const HOST = 'm.example.com';

export const read = (files, ...paths) => readMachines(paths.length > 0 ? paths : ['facts'], memoryFiles(files));

/** As a callback prints it below a heading. */
export const indentedYaml = (data, indent = '  ') =>
  stringify(data, { version: '1.1', indentSeq: false, singleQuote: true, aliasDuplicateObjects: false }).replace(
    /^(?=.)/gm,
    indent,
  );

export function saved(content) {
  const folder = mkdtempSync(join(tmpdir(), 'factsim-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file'), content);
  return join(folder, 'file');
}
