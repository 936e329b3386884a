/** A sighting as rows of a table that pass, and that fail once the sign is gone. */

import omit from 'lodash/omit.js';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { findBuild } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import { isKnownPath } from '../../contract/paths.ts';
import type { RefusalReason } from '../../contract/refusal.ts';
import { countedFindings } from '../../scenario/expectations.ts';
import { mayBeSaved } from '../../scenario/savable.ts';
import type { ExpectData, RowData, TableData } from '../../scenario/schema.ts';
import { factAt, hostOf } from '../../simulation/look-up.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { groupBy } from '../../support/group-by.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { lastOfLine } from './checks.ts';
import type { Answer } from './probe.ts';
import type { Sign } from './signs.ts';
import type { Example } from './tasks.ts';
import type { Rules } from './trial.ts';
import { respelled } from './twins.ts';

export function exactly(value: unknown): Value {
  if (value === undefined) return { absent: true };
  return isDict(value) ? { equals: value } : (value as Value);
}

function verdictOn(run: Simulation, named: readonly string[] = []): ExpectData {
  return run.failure ? { failure: run.failure.reason } : { findings: countedFindings(run, named) };
}

function isFirstStop({ id, variable }: Sign, run: Simulation | undefined): boolean {
  return run?.failure?.reason === id && run.failure.variable === variable;
}

/** Whether it shows the sign in a way that a table can state, which a refusal that comes after another is not. */
export function canBeStated({ sighting, run, twin }: Answer): boolean {
  if (!sighting || !run) return sighting !== undefined;
  const { sign } = sighting;
  if (sign.check) return !run.failure && isFirstStop(sign.check, twin);
  return sign.kind !== 'stop' || isFirstStop(sign, run);
}

/** What is expected of each run that the sign is about: one, or two for a rerun, a spelling and a missing check. */
export function expectedOf(answer: Answer, { isAround }: Rules): ExpectData[] | undefined {
  const { sighting, trial, run, twin } = answer;
  if (!sighting || !canBeStated(answer)) return undefined;
  const { sign, moved } = sighting;
  // Nothing can be read of such a run, and its table ends as the search's case did.
  if (sign.kind === 'fault' || !run) return [{ findings: [] }];
  if (sign.kind === 'stop') return [{ failure: sign.id as RefusalReason }];
  const factOn = (one: Simulation): ExpectData => {
    if (!moved || one.failure) return verdictOn(one, sign.kind === 'finding' ? [sign.id] : []);
    const path = isKnownPath(moved.path) ? moved.path : moved.fact;
    const value = factAt(one, hostOf(one, moved.host), path);
    if (!isKnownPath(path) || (isAround && !mayBeSaved(path, value))) return verdictOn(one);
    return { hosts: { [moved.host]: { [path]: exactly(value) } } };
  };
  if (sign.kind === 'rerun') return trial.runs.slice(-2).map(factOn);
  return (twin ? [run, twin] : [run]).map(factOn);
}

/** `last` is what `expectedOf` gives on each of those builds. */
function rowOf(
  name: string,
  { build: _, steps, ...situation }: DrawnCase,
  builds: string,
  last: readonly ExpectData[],
): RowData {
  if (!steps) return { name, builds, ...situation, expect: last[0] };
  const skipped = steps.length - last.length;
  const expecting = steps.map((step, at) => (at < skipped ? step : { ...step, expect: last[at - skipped] }));
  return { name, builds, ...situation, steps: expecting };
}

function rowsOf({ drawn, sign, message, expected }: Example): RowData[] {
  // A message may quote a user's secret.
  const name = drawn.inventory ? `shows ${sign.id}` : message;
  return [...groupBy(Object.keys(expected), (tag) => JSON.stringify(expected[tag])).values()].flatMap((tags) => {
    const [builds, last = []] = [
      tags.toSorted((a, b) => positionOf(a) - positionOf(b)).join(', '),
      expected[tags[0] as string],
    ];
    if (sign.check) {
      const checking = new Set(tags.map((tag) => lastOfLine(findBuild(tag)).tag));
      return [
        rowOf(name, drawn, builds, last.slice(0, 1)),
        rowOf('on a build that has the check', drawn, [...checking].join(', '), last.slice(1)),
      ];
    }
    if (sign.kind !== 'spelling') return rowOf(name, drawn, builds, last);
    return [
      rowOf(name, respelled(drawn, sign.cause), builds, last.slice(1)),
      rowOf(`with ${sign.cause} as it is usually written`, drawn, builds, last.slice(0, 1)),
    ];
  });
}

/** It lists the builds that were run: where each case was found, and the ends of its stretches. What one case has goes to the top. */
export function tableOfExamples(examples: readonly Example[]): TableData {
  const [rows, [{ drawn, sign }]] = [examples.flatMap(rowsOf), examples as [Example]];
  if (examples.length > 1 || sign.kind === 'spelling') return { rows };
  const situation = omit(drawn, 'build', 'steps');
  return { ...situation, rows: rows.map((row) => omit(row, Object.keys(situation))) };
}
