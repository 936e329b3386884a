import { describeTables } from '../src/vitest.ts';

describeTables();
