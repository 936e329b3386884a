#!/usr/bin/env node
import { loadBundle } from './bundle.ts';

const [{ factsim }, words] = [loadBundle(), process.argv.slice(2)];
// Inlining doubles the compiler's work, and only a long stream of cases wins that back. Set sooner, the flag voids the cache.
if (words[0] !== 'fuzz' && !words.includes('--batch'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');
process.exitCode = await factsim(words);
