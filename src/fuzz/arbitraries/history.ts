/** A cluster's life as a table's row: an install, and then edits, reruns, scale-ups and upgrades. */
import fc from 'fast-check';
import { findBuild } from '../../builds/build.ts';
import { plainLayer, setupOf } from '../../scenario/situation.ts';
import { type Base, surroundings } from './around.ts';
import { cases } from './cases.ts';
import type { DrawnCase } from './drawn.ts';
import { erasIn } from './drawn-builds.ts';
import { firstInstall, laterCommands, written } from './history/commands.ts';
import type { Start } from './history/timeline.ts';
import { asRows } from './rows.ts';

export interface HistoryOptions {
  /** Those that any step may use, as in tables. By default all, or those of the line that `base` asks for. */
  readonly builds?: string;
  /** A cluster of the user's, whose inventory is kept. By default the cluster is drawn too. */
  readonly base?: Base;
  /** Whether a drawn cluster may have mistakes that some builds refuse. By default it has none. */
  readonly mistakes?: boolean;
}

const MOST_COMMANDS = 5;

function startOf({ build, ...row }: DrawnCase): Start {
  return { build: findBuild(build), row, setup: setupOf([plainLayer(row)]) };
}

export function histories({ builds, base, mistakes = false }: HistoryOptions = {}): fc.Arbitrary<DrawnCase> {
  const around = base && surroundings(base, builds);
  const starts = around?.starts ?? cases({ builds, playbook: 'install', used: false, mistakes }).map(startOf);
  const later = fc.commands([laterCommands(around?.eras ?? erasIn(builds))], {
    maxCommands: MOST_COMMANDS,
    size: 'max',
  });
  const isPrepared = base ? fc.constant(true) : fc.boolean();
  const rows = fc
    .tuple(starts, isPrepared, later)
    .map(([start, prepares, commands]) => written(start, [firstInstall(prepares), ...commands]));
  // The commands' own shrinking always keeps the last, since it takes that to have failed. Here any step may have.
  return asRows(rows);
}
