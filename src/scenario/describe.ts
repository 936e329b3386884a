import { differences, same } from '../ansible/python/differences.ts';
import { isDict } from '../ansible/python/value.ts';
import { MASK, maskPlain } from '../secrets/mask.ts';
import { maskerFor } from '../secrets/run-mask.ts';
import { formatLocation } from '../support/errors.ts';
import type { RowFailure } from './runner.ts';

function shown(value: unknown): string {
  return value === undefined ? '(absent)' : JSON.stringify(value);
}

function describeBuilds(tags: readonly string[]): string {
  return tags.length <= 2 ? tags.join(' and ') : `${tags.length} builds from ${tags[0]} to ${tags.at(-1)}`;
}

function comparison({ path, kind, expected, actual }: RowFailure): string[] {
  if (path === 'knownBug')
    return ['the row passes, so the bug does not show. If it is fixed, remove knownBug or narrow the builds.'];
  if (path === 'failure')
    return [
      `expected: ${kind === 'not' ? 'not ' : ''}${expected ?? 'no refusal'}`,
      `actual:   ${actual ?? 'no refusal'}`,
    ];
  if (kind === 'equals' && isDict(expected) && isDict(actual)) {
    return differences(expected, actual, path).flatMap((difference) => [
      difference.path,
      `  expected: ${shown(difference.before)}`,
      `  actual:   ${shown(difference.after)}`,
    ]);
  }
  const wanted =
    kind === 'absent'
      ? expected
        ? '(absent)'
        : '(present)'
      : `${kind === 'equals' ? '' : `${kind} `}${shown(expected)}`;
  return [`expected: ${wanted}`, `actual:   ${shown(actual)}`];
}

export function maskFailure(failure: RowFailure): RowFailure {
  const { simulation, path, kind, surprises } = failure;
  const mask = maskerFor(simulation);
  const actual = mask(failure.actual, path);
  // What is expected of a value that holds a secret may be a part of it, or an earlier one, with nothing to tell it by.
  const told = kind === 'equals' ? maskPlain(failure.actual, path) : failure.actual;
  const expected = kind === 'absent' || same(actual, told) ? mask(failure.expected, path) : MASK;
  return { ...failure, expected, actual, surprises: mask(surprises) };
}

/** A failure in plain lines: where it is written, what differs, and on which builds. */
export function describeFailure(exact: RowFailure, showSecrets = false): string[] {
  const failure = showSecrets ? exact : maskFailure(exact);
  const { place, path, host, step, builds, surprises } = failure;
  const details = [
    ...comparison(failure),
    ...(failure.kind === 'equals' && same(failure.expected, failure.actual)
      ? ['they differ in a secret; see --show-secrets']
      : []),
    `build:    ${describeBuilds(builds)}${step ? ` (${step})` : ''}`,
    ...surprises.slice(0, 5).map((surprise) => `${formatLocation(surprise)}: ${surprise.message}`),
  ];
  return [`${formatLocation(place)}: ${path}${host ? ` on ${host}` : ''}`, ...details.map((line) => `  ${line}`)];
}
