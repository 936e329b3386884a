/** What a case around a user's cluster needs before it is committed as a table. */
import { relative } from 'node:path';
import isEqual from 'lodash/isEqual.js';
import type { Plugin } from '../../../contract/plugin.ts';
import { expectationsMetBy } from '../../../scenario/from-run.ts';
import { inputSections, leastThatPasses } from '../../../scenario/from-setup.ts';
import { inputsOf, wordsRead } from '../../../scenario/needed/variables.ts';
import type { TableData } from '../../../scenario/schema.ts';
import { type Situation, setupOf } from '../../../scenario/situation.ts';
import { InputError } from '../../../support/errors.ts';
import type { DrawnCase } from '../drawn.ts';
import { playDrawn } from '../play.ts';
import { drawnLayer } from './base.ts';

function storyOf(drawn: DrawnCase, plugins: readonly Plugin[] | undefined): unknown {
  try {
    return playDrawn(drawn, plugins).map(({ simulation }) => [
      expectationsMetBy(simulation),
      simulation.findings.map(({ id, cause }) => [id, cause]),
    ]);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The case with the least of the user's extra vars and environment with which its runs go as they did. */
export function withLeastInputs(drawn: DrawnCase, plugins?: readonly Plugin[]): DrawnCase {
  const { extraVars, env, ...rest } = drawn;
  if (drawn.inventory === undefined || !(extraVars || env)) return drawn;
  const [setup, story] = [setupOf([drawnLayer(drawn)]), storyOf(drawn, plugins)];
  const inputs = inputsOf(setup, wordsRead(setup.inventory)).map((input) => ({
    ...input,
    choices: [...input.choices.slice(0, -1), input.given],
  }));
  const least = leastThatPasses(inputs, (trial) =>
    isEqual(storyOf({ ...rest, ...inputSections(trial) }, plugins), story) ? undefined : 'its runs would differ',
  );
  const { steps, ...row } = rest;
  return { ...row, ...inputSections(least), ...(steps && { steps }) };
}

/** A drawn case has its inventory's path from the working folder, and a table from its own. */
export function placedIn(folder: string, table: TableData): TableData {
  const placed = <Part extends Situation>(part: Part): Part => {
    const { inventory: path } = part;
    if (path === undefined || path.includes('\n')) return part;
    return { ...part, inventory: relative(folder, path) || '.' };
  };
  return { ...placed(table), rows: table.rows.map(placed) };
}
