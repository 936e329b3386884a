import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a misspelt fact, path or finding id does not compile, and the right one does', () => {
  const options =
    '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node --allowImportingTsExtensions';
  const { stdout, status } = spawnSync(
    'node_modules/.bin/tsc',
    [...options.split(' '), 'test/fixtures/misspellings.ts'],
    { encoding: 'utf8' },
  );
  expect([stdout, status]).toEqual(['', 0]);
});
