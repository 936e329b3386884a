/** A plugin's invariants in the form of factsim's own. */
import { isAbsolute } from 'node:path';
import mapValues from 'lodash/mapValues.js';
import type { HostView, Plugin, PluginBreach, PluginInvariant } from '../contract/plugin.ts';
import type { Result } from '../contract/result.ts';
import type { Breach, Invariant } from '../invariants/invariant.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { runView } from './run-view.ts';

/** The cause of a breach for which its plugin names none. */
export const DEFAULT_CAUSE = 'own-claim';

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const shown = (value: unknown): string => (isObject(value) ? JSON.stringify(value) : String(value));

/** Whoever returns breaches, a promise or a generator would pass for ever. What `hosts.map(report...)` gives is none of those. */
function isVerdict(returned: unknown): boolean {
  const tells = (value: unknown): boolean => isText(value) || isObject(value);
  return Array.isArray(returned) ? returned.flat(Infinity).some(tells) : returned === false || tells(returned);
}

function breachOf(given: string | PluginBreach): Breach {
  const breach = typeof given === 'string' ? { message: given } : given;
  if (!isText(breach?.message)) throw new TypeError('report takes a host, and a message or { message }');
  const {
    message,
    remedy = 'Make the invariant hold, or waive it.',
    cause = DEFAULT_CAUSE,
    variable,
    evidence,
  } = breach;
  if (![remedy, cause, variable ?? cause].every(isText)) throw new TypeError('remedy, cause and variable must be text');
  return {
    cause,
    message: message.replace(/\.$/, ''),
    remedy,
    ...(variable && { variable }),
    ...(evidence && { evidence: mapValues(evidence, shown) }),
  };
}

/** An invariant that cannot be checked must not pass, and the fault is not factsim's. */
function failureOf(id: string, { release }: Result, error: unknown): InputError {
  const [message, stack] = error instanceof Error ? [error.message, error.stack] : [String(error), ''];
  const frames = [...(stack ?? '').matchAll(/^ +at (?:.*\()?(?:file:\/\/)?([^()\n]+):(\d+):\d+\)?$/gm)];
  // The frames of Node and of the command's bundle have no absolute path.
  const ownFolder = new URL('.', import.meta.url).pathname;
  const [, file, line] = frames.find(([, path = '']) => isAbsolute(path) && !path.startsWith(ownFolder)) ?? [];
  const text = `the invariant ${id} could not be checked on ${release.tag}: ${message.replace(/\.?$/, '.')}`;
  return new InputError(text, file === undefined ? undefined : { file, line: Number(line) });
}

function invariantOf(invariant: PluginInvariant): Invariant {
  const { id, claim, severity = 'error' } = invariant;
  return {
    id,
    claim,
    severity,
    neverStops: true,
    symptom: `It breaks an invariant of your own: ${claim.replace(/\.?$/, '.')}`,
    check(result, cluster, report) {
      if (result.isOutline) return;
      const hosts = new Map(result.hosts.map((host) => [host.name, host]));
      const onHost = (view: HostView, breach: string | PluginBreach): void => {
        const host = hosts.get(view?.name);
        if (!host) throw new TypeError("report takes one of the run's hosts first");
        report(host, breachOf(breach));
      };
      try {
        const returned: unknown = invariant.check(runView(result, cluster), onHost);
        if (returned instanceof Promise) returned.catch(() => {});
        if (isVerdict(returned))
          throw new TypeError('check must call report for each breach before it returns, and give nothing back');
      } catch (error) {
        throw failureOf(id, result, error);
      }
    },
  };
}

export const ownInvariants = memo((plugins: readonly Plugin[]): Invariant[] =>
  plugins.flatMap(({ invariants }) => invariants.map(invariantOf)),
);

/** An outline has no facts for them to read. */
export function uncheckedInvariants(plugins: readonly Plugin[] | undefined, { isOutline }: Result): Unchecked[] {
  if (!isOutline || !plugins?.length) return [];
  const names = ownInvariants(plugins).map(({ id }) => id);
  return [{ id: 'plugins', about: "the plugins' invariants", names, supply: 'a modelled build, or --installer' }];
}
