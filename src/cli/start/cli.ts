#!/usr/bin/env node
import { loadBundle } from './bundle.ts';

process.exitCode = await loadBundle().factsim(process.argv.slice(2));
