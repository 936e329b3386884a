import { describeTables } from 'factsim/vitest';

describeTables('tables');
