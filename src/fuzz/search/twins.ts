/** Signs that take a second case or a second build to see. */
import mapValues from 'lodash/mapValues.js';
import uniqBy from 'lodash/uniqBy.js';
import type { Value } from '../../ansible/python/value.ts';
import { isReadBy } from '../../builds/variables/readers.ts';
import { countedFindings } from '../../scenario/expectations.ts';
import { factAt, hostOf } from '../../simulation/look-up.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { SETTING_LOST, type Sighting, type Sign, SPELLING_MATTERS } from './signs.ts';
import { allChanges, type Moved, shownValue } from './states.ts';
import { settingsOf, withSettings } from './variables.ts';

/** A shorter text may be in a fact by chance. */
const SHORTEST_TELLING = 4;

/** An INI inventory gives `true` and `false` as text, and any inventory may quote a number. */
export function hasOtherSpelling(value: Value | undefined): boolean {
  return typeof value === 'boolean' || Number.isInteger(value);
}

export function respelled(drawn: DrawnCase, variable: string): DrawnCase {
  return withSettings(drawn, (set) =>
    mapValues(set, (value, name) => (name === variable && hasOtherSpelling(value) ? String(value) : value)),
  );
}

export function spellingSign(variable: string): Sign {
  return { kind: 'spelling', id: SPELLING_MATTERS, cause: variable, severity: 'warning', variable };
}

/** A value that is merely passed on keeps its spelling. */
function plainly(value: unknown): string | undefined {
  return JSON.stringify(value)?.replaceAll('"', '').toLowerCase();
}

/** What the text gives, that the value itself does not. */
export function spellingSighting(variable: string, usual: Simulation, asText: Simulation): Sighting | undefined {
  // An invariant has that already, and knows what comes of it.
  if (usual.failure || (!asText.failure && asText.findings.some(({ id }) => id === 'value-misread'))) return undefined;
  const text = usual.result.hosts.map((host) => host.setting(variable)?.value).find(hasOtherSpelling);
  const sign = spellingSign(variable);
  const [lead, why] = [
    `with ${variable} as the text "${text}"`,
    'Both spellings are legal, and mean the same to a user.',
  ];
  if (asText.failure) return { sign, why, message: `${lead}, the run stops: ${asText.failure.message}` };
  const moved = allChanges(usual, asText).find(({ before, after }) => plainly(before) !== plainly(after));
  if (moved)
    return {
      sign,
      why,
      moved,
      message: `${lead}, ${moved.path} is ${shownValue(moved.after)}, not ${shownValue(moved.before)}`,
    };
  const [added] = countedFindings(asText).filter((id) => !countedFindings(usual).includes(id));
  return added ? { sign, why, message: `${lead}, the cluster has ${added}` } : undefined;
}

function holds(fact: unknown, text: string): boolean {
  return JSON.stringify(fact)?.includes(JSON.stringify(text).slice(1, -1)) ?? false;
}

function tellingText(value: Value | undefined): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text.length < SHORTEST_TELLING || /^(true|false)$|\{\{/i.test(text) ? undefined : text;
}

/** The settings that reach a fact on a later build, and that this one reads too but does not pass on. */
export function lostSigns(drawn: DrawnCase, run: Simulation, later: Simulation): Sign[] {
  if (run.failure || later.failure) return [];
  const changes = allChanges(run, later).filter(({ before }) => before !== undefined);
  const settings = settingsOf(drawn);
  const signs = settings.flatMap(([variable, value]): Sign[] => {
    const text = tellingText(value);
    const arrives = ({ before, after }: Moved): boolean =>
      holds(after, text as string) && !holds(before, text as string);
    const path = text && isReadBy(variable, run.build.tag) && changes.find(arrives)?.fact;
    // Then there is no telling which of the two has arrived.
    const isShared = path && settings.some(([other, its]) => other !== variable && holds(its, text as string));
    return path && !isShared
      ? [{ kind: 'lost', id: SETTING_LOST, cause: variable, severity: 'warning', variable, path }]
      : [];
  });
  return uniqBy(signs, 'cause');
}

export function lostSighting(sign: Sign, run: Simulation): Sighting | undefined {
  const { variable = '', path = '' } = sign;
  if (run.failure || !isReadBy(variable, run.build.tag)) return undefined;
  for (const host of run.result.hosts) {
    const text = host.facts && tellingText(host.setting(variable)?.value);
    const fact = text && factAt(run, hostOf(run, host.name), path);
    if (!text || fact === undefined || holds(fact, text)) continue;
    return {
      sign,
      message: `${variable}=${text} does not reach ${path}, which is ${shownValue(fact)}`,
      why: 'This build reads the variable, and a later one passes it on to that fact.',
      moved: { host: host.name, path, fact: path, before: text, after: fact },
    };
  }
  return undefined;
}
