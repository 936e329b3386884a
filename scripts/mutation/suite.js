/** Loads test files in this process. Each load runs all of the project's modules anew, so that no cache outlives a mutant. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);

function withEach(declare) {
  const each = (rows) => (title, body) => {
    const spreads = rows.every(Array.isArray);
    for (const args of spreads ? rows : rows.map((row) => [row]))
      declare(
        () => format(title, ...args.slice(0, title.split('%').length - 1)),
        () => body(...args),
      );
  };
  return Object.assign((title, body) => declare(() => title, body), { each });
}

/** Outside vitest a snapshot is only read, and goes by its absolute path. */
function expectWithSnapshots(actual) {
  const value = (path) => expect(actual).toBe(readFileSync(path, 'utf8'));
  return Object.defineProperty(expect(actual), 'toMatchFileSnapshot', { value });
}

/** As much of vitest as the quick tests use. */
function vitestFor(tests) {
  return {
    expect: Object.assign(expectWithSnapshots, expect),
    describe: withEach((_, body) => body()),
    test: withEach((title, run) => tests.push({ id: String(tests.length), title, run })),
  };
}

/** Gives a function that loads the files, and lists their tests. */
export function loaderOf(files) {
  const { outputFiles } = buildSync({
    stdin: { contents: files.map((file) => `import './${file}';`).join('\n'), resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
  });
  const evaluate = compileFunction(`'use strict';${outputFiles[0].text}`, ['require']);
  return () => {
    const tests = [];
    evaluate((name) => (name === 'vitest' ? vitestFor(tests) : require(name)));
    return tests;
  };
}
