import { expect, test } from 'vitest';
import { loadCase } from '../../src/load/case.ts';
import { maskerFor } from '../../src/secrets/run-mask.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { inventory } from '../support/cli.ts';

const VARS = ['db_password=ZZword', 'api_token=ZZtoken', 'a={{ api_token | upper }}'];

test.each([
  ['model', 'ZZword Wlp3b3Jk ******** origin'],
  ['checkout', '******** ******** ******** origin'],
])("a run of the %s shows the inventory's secrets as %j", (engine, shown) => {
  const { setup, build } = loadCase({ build: '3.11.146', inventory: inventory(VARS) });
  const mask = maskerFor({ engine, setup, result: simulate(setup, build).result });
  expect(mask('ZZword Wlp3b3Jk ZZTOKEN origin')).toBe(shown);
});
