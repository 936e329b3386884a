/** Which tables have a cause already. They are read for this alone, once the search is over. */
import attempt from 'lodash/attempt.js';
import memoize from 'lodash/memoize.js';
import type { Build } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import { player } from '../../scenario/play.ts';
import type { Row, RowStep, Table } from '../../scenario/table.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { groupBy } from '../../support/group-by.ts';
import { memo } from '../../support/memo.ts';
import { lastOfLine, uncheckedSighting } from './checks.ts';
import { causeOf, findingSighting, rerunSighting, type Sighting, type Sign, stopSighting } from './signs.ts';
import { buildsIn } from './spans.ts';
import { kindOfRun } from './trial.ts';
import { lostSighting } from './twins.ts';

/** A known bug's row states the opposite of its sign, so there only a run can tell. */
function mayBeAbout({ kind, id, cause, path }: Sign, { expect, layers }: RowStep, { knownBug }: Row): boolean {
  const { findings, failure, facts } = expect;
  if (kind === 'finding') return findings !== undefined && (knownBug !== undefined || findings.ids.includes(id));
  if (kind === 'unchecked') return failure === undefined;
  if (kind === 'stop') return knownBug !== undefined || failure?.reason === id;
  if (kind === 'spelling')
    return layers.some(({ data }) => JSON.stringify([data.vars, data.hostVars, data.extraVars]).includes(cause));
  return kind !== 'fault' && facts.some((fact) => fact.path.startsWith(path ?? cause));
}

function shows(
  sign: Sign,
  run: Simulation,
  before: Simulation | undefined,
  onLast: () => Simulation | undefined,
): boolean {
  const isIt = (sighting?: Sighting): boolean => sighting !== undefined && causeOf(sighting.sign) === causeOf(sign);
  if (sign.kind === 'spelling')
    return run.result.hosts.some((host) => typeof host.setting(sign.cause)?.value === 'string');
  if (run.failure) return isIt(stopSighting(run.failure));
  if (sign.check) return uncheckedSighting(sign, run, onLast()) !== undefined;
  if (sign.kind === 'lost') return lostSighting(sign, run) !== undefined;
  if (sign.kind === 'rerun') return isIt(before && rerunSighting(before, run));
  return run.findingsWith(sign.id).map(findingSighting).some(isIt);
}

const playerOf = memo((row: Row) => memoize(player(row)));

/** Of the first and last build that a row lists of each line, those on which a step of it shows the sign. */
function endsShowing(row: Row, sign: Sign, kind: string | undefined, lines: ReadonlySet<string>): Build[] {
  return [...row.steps.entries()].flatMap(([at, step]) => {
    const playbook = step.layers.findLast(({ data }) => data.playbook)?.data.playbook ?? 'install';
    if ((kind && kind !== kindOfRun(playbook)) || !mayBeAbout(sign, step, row)) return [];
    const byLine = groupBy(step.build ? row.builds.slice(0, 1) : row.builds, ({ line }) => step.build?.line ?? line);
    const ends = [...byLine].flatMap(([line, builds]) =>
      lines.has(line) ? [...new Set([builds[0], builds.at(-1)])] : [],
    );
    return (ends as Build[]).flatMap((build) => {
      // A row that cannot be run covers nothing. `factsim test` says why.
      const shown = attempt(() => {
        const runs = playerOf(row)(build);
        return shows(sign, runs[at] as Simulation, runs[at - 1], () => playerOf(row)(lastOfLine(build))[at]);
      });
      return shown === true ? (step.build ?? build) : [];
    });
  });
}

export interface Cover {
  /** The first table that has it on any of the builds. */
  readonly file: string | undefined;
  /** The builds on which none has it. */
  readonly uncovered: readonly Build[];
}

/**
 * A table covers each line from the first build to the last on which a row states the sign, in a playbook of that kind.
 */
export function coverOf(
  sign: Sign,
  builds: readonly Build[],
  kind: string | undefined,
  tables: readonly Table[],
): Cover {
  const left = new Set(builds);
  let first: string | undefined;
  let lines = new Set(builds.map(({ line }) => line));
  for (const { file, rows } of tables) {
    // A table tells of a missing check by its rows on both sides.
    const refuses = ({ steps }: Row): boolean => steps.some(({ expect }) => expect.failure?.reason === sign.check?.id);
    if (sign.check && !rows.some(refuses)) continue;
    const ends = rows.flatMap((row) => endsShowing(row, sign, kind, lines));
    for (const some of groupBy(ends, ({ line }) => line).values()) {
      const tags = some.map(({ tag }) => tag).sort((a, b) => positionOf(a) - positionOf(b));
      for (const build of buildsIn([[tags[0] as string, tags.at(-1) as string]]))
        if (left.delete(build)) first ??= file;
    }
    if (ends.length > 0) lines = new Set([...left].map(({ line }) => line));
    if (left.size === 0) break;
  }
  return { file: first, uncovered: [...left] };
}
