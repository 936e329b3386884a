import { describeTables } from '../src/entry/vitest.ts';

describeTables();
