/** Loads the command's bundle with the bytecode that V8 kept of it, since compiling it takes longer than most commands. */

// Importing these modules would also load all that they put off until it is used.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');
const { crc32 } = process.getBuiltinModule('node:zlib');

type Main = typeof import('../main.ts');

export interface Bundle extends Main {
  /** Keeps the bytecode of every function that has run by now. */
  readonly saveCache: () => void;
}

export function loadBundle(): Bundle {
  const source = readFileSync(new URL('./command.js', import.meta.url));
  // V8 itself compares no more than its version, its flags and the source's length.
  const key = [process.version, process.platform, process.arch, crc32(source)].join('-');
  const cache = new URL(`./command-${key}.cache`, import.meta.url);
  // Node keeps Latin-1 text off the heap, where no garbage collection has to move it.
  const script = new Script(source.toString('latin1'), {
    // The cache holds this name for stack traces, so it must be true wherever the package is installed.
    filename: 'factsim/dist/command.js',
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  const main: Main = script.runInThisContext()(createRequire(import.meta.url), import.meta.url);
  return { ...main, saveCache: () => writeFileSync(cache, script.createCachedData()) };
}
