/** A first table about a setup. It holds only what it needs, and is run to see that it says what the setup itself does. */

import type { FileTree } from '../ansible/inventory/files.ts';
import { same } from '../ansible/python/differences.ts';
import type { Value } from '../ansible/python/value.ts';
import type { Build } from '../builds/build.ts';
import type { Setup } from '../contract/setup.ts';
import { diskFiles } from '../load/disk.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import { memo } from '../support/memo.ts';
import { expectationsMetBy } from './from-run.ts';
import { neededMachine } from './needed/machine.ts';
import { withStandIns } from './needed/stand-in.ts';
import { type Input, inputsOf, wordsRead } from './needed/variables.ts';
import { runRow } from './runner.ts';
import type { RowData, TableData } from './schema.ts';
import { parseTable } from './table.ts';
import { formatTable } from './write.ts';

export interface FirstTable {
  readonly table: TableData;
  readonly text: string;
  readonly simulation: Simulation;
  /** The extra vars and environment variables that it holds a stand-in for, and those that it does without. */
  readonly replaced: readonly string[];
  readonly omitted: readonly string[];
}

type Chosen = ReadonlyMap<Input, Value | undefined>;

export function inputSections(chosen: Chosen): Pick<TableData, Input['key']> {
  const sections = (['extraVars', 'env'] as const).map((section) => {
    const saved = [...chosen].filter(([{ key }, value]) => key === section && value !== undefined);
    return saved.length > 0 ? { [section]: Object.fromEntries(saved.map(([{ name }, value]) => [name, value])) } : {};
  });
  return Object.assign({}, ...sections);
}

/** How a table's text fails its own expectations, if it does. */
function faultOf(text: string, file: string, files: FileTree = diskFiles): string | undefined {
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new InputError('the table would be too large to read. Give --machines for fewer hosts.');
  try {
    const [failure] = parseTable(text, file, files).rows.flatMap((row) => runRow(row).failures);
    if (!failure) return undefined;
    const { path, host, expected, actual } = failure;
    return host === undefined
      ? `its ${path} would be ${String(actual ?? '') || 'none'}, not ${String(expected ?? '') || 'none'}`
      : `${path} would differ on ${host}`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `it would stop: ${error.message.replace(/\.$/, '')}`;
  }
}

/** The least of each input with which the table passes. The first choices nearly always do. */
export function leastThatPasses(inputs: readonly Input[], faultWith: (chosen: Chosen) => string | undefined): Chosen {
  const least = new Map(inputs.map((input) => [input, input.choices[0]]));
  const firstFault = faultWith(least);
  if (firstFault === undefined) return least;
  let chosen = new Map(inputs.map((input) => [input, input.choices.at(-1)]));
  const open = inputs.filter(({ choices }) => choices.length > 1);
  const fault = open.length > 0 ? faultWith(chosen) : firstFault;
  if (fault !== undefined) {
    throw new InputError(
      `no table is written, as it would not say what check says: ${fault}. That rests on something that a table does not get, such as a secret, a stored document or unlisted metadata. Run factsim check with the same options to see it, and fix it or write the table by hand.`,
    );
  }
  for (const input of open) {
    const fewer = input.choices.slice(0, -1).map((choice) => new Map(chosen).set(input, choice));
    chosen = fewer.find((trial) => faultWith(trial) === undefined) ?? chosen;
  }
  return chosen;
}

/** What a table may hold of a setup's machines, if it has any. `words` are those of its templates. */
export function neededMachines(setup: Setup, words: ReadonlySet<string>): TableData['machines'] {
  const standIns = withStandIns(setup);
  const machines = [...setup.machines]
    .filter(([host]) => setup.inventory.has(host))
    .map(([host, machine]) => [host, standIns(neededMachine(machine, words))]);
  return machines.length > 0 ? Object.fromEntries(machines) : undefined;
}

function firstRow(simulation: Simulation): RowData {
  return { name: simulation.failure ? 'is refused' : 'installs as expected', expect: expectationsMetBy(simulation) };
}

/** `head` has the title, the inventory's path from `file`, and whatever else the setup has that is not a table's default. */
export function tableFromSetup(
  setup: Setup,
  build: Build,
  file: string,
  head: Omit<TableData, 'rows'>,
  rowFor = firstRow,
): FirstTable {
  const simulation = simulate(setup, build);
  const words = wordsRead(setup.inventory);
  const machines = neededMachines(setup, words);
  const { name, expect } = rowFor(simulation);
  const rows = [{ name, builds: build.tag, expect }];
  const tableWith = (chosen: Chosen): TableData => ({
    ...head,
    ...inputSections(chosen),
    ...(machines && { machines }),
    rows,
  });
  const textWith = memo((chosen: Chosen) => formatTable(tableWith(chosen)));
  const chosen = leastThatPasses(inputsOf(setup, words), (trial) =>
    faultOf(textWith(trial), file, setup.inventory.files),
  );
  const changed = [...chosen].filter(([{ given }, saved]) => !same(given, saved));
  return {
    table: tableWith(chosen),
    text: textWith(chosen),
    simulation,
    replaced: changed.filter(([, saved]) => saved !== undefined).map(([input]) => input.name),
    omitted: changed.filter(([, saved]) => saved === undefined).map(([input]) => input.name),
  };
}
