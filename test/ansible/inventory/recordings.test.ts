import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listInventory } from '../../../src/ansible/inventory/listing.ts';
import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { InputError } from '../../../src/support/errors.ts';

interface Recording {
  name: string;
  path: string;
  files: Record<string, string>;
  expect: { error?: true };
}

/** Through JSON, as the recordings went. */
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

describe.each(['inventories.jsonl', 'inventories-more.jsonl'])('%s', (file) => {
  const lines = readFileSync(new URL(`../../../scenarios/recordings/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  test.each(lines.map((line): Recording => JSON.parse(line)))('$name', ({ path, files, expect: recorded }) => {
    const list = () => listInventory(readInventory([path], memoryFiles(files)));
    if (recorded.error) expect(list).toThrow(InputError);
    else expect(plain(list())).toEqual(plain(recorded));
  });
});
