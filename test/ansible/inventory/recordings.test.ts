import { describe, expect, test } from 'vitest';
import { listInventory } from '../../../src/ansible/inventory/listing.ts';
import { memoryFiles, type ReadOptions, readInventory } from '../../../src/ansible/inventory/read.ts';
import type { AnsibleVersion } from '../../../src/ansible/versions.ts';
import { InputError } from '../../../src/support/errors.ts';
import { readLines } from '../../support/recordings.ts';

interface Recording {
  name: string;
  ansible?: AnsibleVersion;
  path: string;
  files: Record<string, string>;
  expect: { error?: true };
}

/** Through JSON, as the recordings went. */
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function holdTo({ ansible = '2.6', path, files, expect: recorded }: Recording, options: ReadOptions) {
  const list = () => listInventory(readInventory([path], memoryFiles(files), [], options).under(ansible));
  if (recorded.error) expect(list).toThrow(InputError);
  else expect(plain(list())).toEqual(plain(recorded));
}

describe.each(['inventories.jsonl', 'inventories-more.jsonl'])('%s, under 2.6 with no ansible.cfg', (file) => {
  test.each(readLines<Recording>(file))('$name', (recording) => holdTo(recording, { config: 'none' }));
});

describe("each version, with the installer's ansible.cfg", () => {
  test.each(readLines<Recording>('inventories-by-ansible.jsonl.gz'))('$ansible: $name', (recording) => {
    // Which version it was loaded for makes no difference.
    for (const ansible of ['2.6', '2.9'] as const) holdTo(recording, { ansible });
  });
});
