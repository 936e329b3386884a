import fc from 'fast-check';
import { test } from 'vitest';
import { keepsOurNetwork } from './network.js';

test('every build of 3.11 keeps our service network', () => {
  fc.assert(keepsOurNetwork('3.11.x'));
});
