/** Writes docs/stops.md: `node scripts/stops.js CHECKOUT...`. */
import { runBundled } from './bundled.js';

runBundled('scripts/stops/main.js');
