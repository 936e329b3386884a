#!/usr/bin/env node
import { loadBundle } from './bundle.ts';

const [{ factsim }, words] = [loadBundle(), process.argv.slice(2)];
// Inlining doubles the compiler's work, and only a long stream of cases wins that back. Set sooner, the flag voids the cache.
const inlining = words[0] === 'fuzz' ? '--max-inlined-bytecode-size-cumulative=200' : '--no-turbo-inlining';
if (!words.includes('--batch')) process.getBuiltinModule('node:v8').setFlagsFromString(inlining);
process.exitCode = await factsim(words);
