/** Runs one new case, and says what it shows and which way it went. */
import uniqBy from 'lodash/uniqBy.js';
import { type Build, findBuild } from '../../builds/build.ts';
import { InputError } from '../../support/errors.ts';
import { groupBy } from '../../support/group-by.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { isCheck, uncheckedSign } from './checks.ts';
import type { Bench } from './probe.ts';
import { Reads } from './reads.ts';
import { causeOf, isSought, type Sighting, type Sign, sightingsAt } from './signs.ts';
import type { Lead } from './tasks.ts';
import { lastStepOf, type Rules, type Trial, upTo } from './trial.ts';
import { lostSigns, spellingSign } from './twins.ts';
import { withoutBlamed } from './variables.ts';

export interface Candidate {
  readonly drawn: DrawnCase;
  readonly isSound: boolean;
  /** It is run once, and its path is not watched. */
  readonly isPlain?: boolean;
  /** A variable to try in its other spelling too. */
  readonly respell?: string | undefined;
  /** A later build to compare with. */
  readonly against?: string | undefined;
}

export interface Explored {
  readonly leads: readonly Lead[];
  /** Why the model cannot tell what comes of it, if so. */
  readonly obstacle: string | undefined;
  /** The ids of all its findings and refusals, sought or not. */
  readonly ids: readonly string[];
  /** The case that `reads` is of, if it is accepted. */
  readonly accepted?: DrawnCase | undefined;
  readonly reads?: Reads | undefined;
}

/** One for each cause. Several findings of one may have been fixed at different times. */
function signsOf(sightings: readonly Sighting[]): Sign[] {
  return [...groupBy(sightings, ({ sign }) => causeOf(sign)).values()].map((alike) => {
    const { sign } = alike[0] as Sighting;
    const messages = [...new Set(alike.map(({ message }) => message))];
    return sign.kind === 'finding' && messages.length > 1 ? { ...sign, messages } : sign;
  });
}

/** Each stop by a check may be one that earlier builds do not make. A history's builds are not free to move. */
function checkSigns({ steps }: DrawnCase, sightings: readonly Sighting[], { isAround }: Rules): Sign[] {
  if (isAround || steps) return [];
  return sightings.filter(isCheck).map(uncheckedSign);
}

function twinSigns({ drawn, respell, against }: Candidate, { runs }: Trial, build: Build, bench: Bench): Sign[] {
  const step = lastStepOf(drawn);
  const run = runs[step];
  if (!run || run.failure) return [];
  const later = against ? bench.trial(drawn, findBuild(against)).runs[step] : undefined;
  const respelt = respell ? bench.probe(drawn, spellingSign(respell))(build).sighting : undefined;
  return [...(later ? lostSigns(drawn, run, later) : []), ...(respelt ? [respelt.sign] : [])];
}

export function explored(candidate: Candidate, bench: Bench, mayRetry = !candidate.isPlain): Explored {
  const { drawn, isSound } = candidate;
  const { rules } = bench;
  const build = findBuild(drawn.build);
  const reads = rules.isAround || candidate.isPlain ? undefined : new Reads();
  const trial = reads ? bench.watchedTrial(drawn, reads) : bench.trial(drawn, build);
  const last = lastStepOf(drawn);
  const seen = Array.from({ length: last + 1 }, (_, step) => {
    const sightings = sightingsAt(trial, step, rules);
    const signs = [...signsOf(sightings), ...checkSigns(drawn, sightings, rules)];
    return signs.map((sign) => ({ sign, step }));
  }).flat();
  const isFaulty = seen.some(({ sign }) => sign.kind === 'fault');
  if (!isFaulty) seen.push(...twinSigns(candidate, trial, build, bench).map((sign) => ({ sign, step: last })));
  const leads = uniqBy(seen, ({ sign }) => causeOf(sign))
    .filter(({ sign }) => isSought(sign, rules))
    .map(({ sign, step }) => ({
      sign,
      drawn: upTo(drawn, step),
      isSound,
      isSecondRun: trial.areReruns[step] === true,
    }));
  const ids = seen.map(({ sign }) => sign.id);
  const refused = trial.runs.find(({ failure }) => failure);
  const less = refused && mayRetry && !rules.isAround && withoutBlamed(drawn, refused);
  const again = less ? explored({ ...candidate, drawn: less, isSound: false }, bench, false) : undefined;
  if (again)
    return {
      ...again,
      leads: uniqBy([...leads, ...again.leads], ({ sign }) => causeOf(sign)),
      ids: [...ids, ...again.ids],
    };
  const isAccepted = !refused && trial.error === undefined;
  return {
    leads,
    ids,
    obstacle: trial.error instanceof InputError ? trial.error.message : undefined,
    ...(isAccepted && { accepted: drawn, reads }),
  };
}
