import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { follow, isShownBy } from './reader.ts';

const block = (head, text) => `\`\`\`${head}\n${text}\n\`\`\`\n`;
const page = (commands, shown, head = 'sh') =>
  block('text file=guides/any/greeting', 'hello') + block(head, commands) + block('text', shown);
const followed = (markdown, has?) => follow(markdown, workspace().cwd, has);

test('a page that is right stays as it is, and wrong output is replaced', () => {
  expect(followed(page('cat greeting', 'h...o'))).toBe(page('cat greeting', 'h...o'));
  expect(followed(page('cat greeting', 'goodbye'))).toBe(page('cat greeting', 'hello'));
});

test.each([
  ['sh', 'false'],
  ['sh exit=1', 'true'],
  ['sh exit=1', 'false\nfalse'],
])('a block marked "%s" may not hold %j', (head, commands) => {
  expect(() => followed(page(commands, '...', head))).toThrow('Exit code');
});

test('commands that need something run only for a reader who has it', () => {
  const needy = page('false', 'anything', 'sh needs=hosts');
  expect(followed(needy)).toBe(needy);
  expect(() => followed(needy, ['hosts'])).toThrow('Exit code');
});

test('a block that cannot be followed is an error', () => {
  expect(() => followed(block('bash', 'false'))).toThrow('neither');
});

test.each([
  ['a\n...\nd\n', true],
  ['...\nb\nc\n...\nd\n', true],
  ['a\nb\n', false],
  ['a...\nd\n', false],
  ['...\nc\n...\nb\n...\n', false],
])('%j shows four lines: %s', (shown, isRight) => {
  expect(isShownBy(shown, 'a\nb\nc\nd\n')).toBe(isRight);
});
