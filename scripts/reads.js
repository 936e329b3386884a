/** Writes 3.9's tables of reads and defaults: `node scripts/reads.js REPOSITORY`, a git repository with upstream's tags. */
import { runBundled } from './bundled.js';

runBundled('scripts/reads/main.js');
