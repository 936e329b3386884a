import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { readInventory } from '../../src/ansible/inventory/read.ts';
import { Variables } from '../../src/ansible/inventory/variables.ts';
import { diskFiles, readPieces, readText } from '../../src/load/disk.ts';
import { withVariables } from '../ansible/inventory/support.ts';

const root = mkdtempSync(join(tmpdir(), 'factsim-'));
const folder = join(root, 'inventory');
mkdirSync(folder);
writeFileSync(join(root, 'outside'), 'private');
writeFileSync(join(folder, 'inside'), 'é\n');
symlinkSync(join(root, 'outside'), join(folder, 'link'));
afterAll(() => rmSync(root, { recursive: true }));

function lookUp(path: string) {
  writeFileSync(join(folder, 'hosts'), withVariables(`x={{ lookup('file', ${path}) }}`));
  return new Variables(readInventory([join(folder, 'hosts')], diskFiles)).get('h', 'x');
}

test.each(["'inside'", "inventory_dir ~ '/inside'"])("lookup('file', %s) reads", (path) => {
  expect(lookUp(path)).toBe('é');
});

test.each(["'../outside'", "'link'", "inventory_dir ~ '/../outside'"])("lookup('file', %s) is refused", (path) => {
  expect(() => lookUp(path)).toThrow("only below the inventory's folder");
});

test('a file that cannot be used is refused with the reason', () => {
  writeFileSync(join(root, 'large'), '');
  truncateSync(join(root, 'large'), 16 * 1024 * 1024 + 1);
  expect(() => readText(join(root, 'large'))).toThrow('16 MB');
  expect(() => readText(join(root, 'gone'))).toThrow('gone: no such file');
  expect(() => readText(root)).toThrow('is a directory');
});

test('Latin-1 is harmless in a comment', () => {
  writeFileSync(join(root, 'latin'), Buffer.from('# é\n[a]\nh\n', 'latin1'));
  expect(readInventory([join(root, 'latin')], diskFiles).hosts).toEqual(['h']);
});

test('a link to nothing is called that', () => {
  symlinkSync(join(root, 'nothing'), join(root, 'dangling'));
  expect(() => readText(join(root, 'dangling'))).toThrow('a symbolic link to a file that does not exist');
});

test.each([
  ['UTF-16', Buffer.from('\ufeff[nodes]', 'utf16le')],
  ['UTF-16', Buffer.from('[nodes]', 'utf16le')],
  ['UTF-16', Buffer.from('\ufeff[nodes]', 'utf16le').swap16()],
  ['compressed', gzipSync('[nodes]')],
  ['pickle', Buffer.from([0x80, 2, 0x7d, 0x2e])],
])('a file that is %s is called that', (cause, bytes) => {
  writeFileSync(join(root, 'other'), bytes);
  expect(() => readText(join(root, 'other'))).toThrow(cause);
});

test('a character that lies across two pieces stays whole', () => {
  const text = `a${'é'.repeat(50_000)}`;
  writeFileSync(join(root, 'long'), text);
  expect(readText(join(root, 'long'))).toBe(text);
});

test('output past 1 GB is refused before any of it is read', () => {
  writeFileSync(join(root, 'huge'), '');
  truncateSync(join(root, 'huge'), 1024 ** 3 + 1);
  expect(() => readPieces(join(root, 'huge')).next()).toThrow('1 GB');
});
