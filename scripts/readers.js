/** Writes src/builds/variables/readers-table.ts: `node scripts/readers.js GIT_REPOSITORY`. It fetches nothing. */
import { runBundled } from './bundled.js';

runBundled('scripts/readers/main.js');
