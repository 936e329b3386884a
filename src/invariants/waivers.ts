/** Findings that a user has looked at and accepted. */
import isMatch from 'lodash/isMatch.js';
import once from 'lodash/once.js';
import partition from 'lodash/partition.js';
import type { HostResult, Result } from '../contract/result.ts';
import { placeOf } from '../contract/settings.ts';
import type { Location } from '../support/errors.ts';
import { matchesGlob } from '../support/glob.ts';
import type { Finding } from './findings.ts';

/** It covers a finding if all that it states holds. */
export interface Waiver<Id extends string = string> extends Partial<Location> {
  readonly finding?: Id;
  readonly cause?: string;
  /** Hosts, groups or shell patterns. Likewise the variables. */
  readonly host?: string | readonly string[];
  readonly variable?: string | readonly string[];
  readonly reason: string;
}

export interface Waiving {
  readonly findings: readonly Finding[];
  readonly waived: readonly (Finding & { readonly reason: string })[];
  /** Those that cover nothing, and so may be misspelt or outdated. */
  readonly unusedWaivers: readonly Waiver[];
}

function covers({ finding, cause, variable }: Waiver, found: Finding): boolean {
  const hasVariable = (pattern: string): boolean =>
    found.variable !== undefined && matchesGlob(found.variable, pattern);
  return (
    (finding ?? found.id) === found.id &&
    (cause ?? found.cause) === found.cause &&
    (variable === undefined || [variable].flat().some(hasVariable))
  );
}

function hostTest({ host }: Waiver, { given }: Result): (name: string) => boolean {
  if (host === undefined) return () => true;
  const patterns = [host].flat();
  const members = new Set(patterns.flatMap((group) => given.groups.get(group) ?? []));
  return (name) => members.has(name) || patterns.some((pattern) => matchesGlob(name, pattern));
}

/** A finding that holds on several hosts stays for those that no waiver names. */
export function withWaivers(all: readonly Finding[], waivers: readonly Waiver[], result: Result): Waiving {
  const hosts = once(() => new Map(result.hosts.map((host) => [host.name, host])));
  const placeOn = (name: string, { variable }: Finding): Location => placeOf(hosts().get(name) as HostResult, variable);
  const narrowed = (finding: Finding, kept: readonly string[]): Finding[] => {
    const [host] = kept;
    if (host === undefined) return [];
    const isAtHost = host !== finding.host && isMatch(finding, placeOn(finding.host, finding));
    return [{ ...finding, host, hosts: kept, ...(isAtHost && placeOn(host, finding)) }];
  };

  let findings = all;
  const waived: Waiving['waived'][number][] = [];
  const unusedWaivers: Waiver[] = [];
  for (const waiver of waivers) {
    const [isNamed, before] = [hostTest(waiver, result), waived.length];
    findings = findings.flatMap((finding) => {
      if (!covers(waiver, finding)) return finding;
      const [named, others] = partition(finding.hosts, isNamed);
      waived.push(...narrowed(finding, named).map((part) => ({ ...part, reason: waiver.reason })));
      return narrowed(finding, others);
    });
    if (waived.length === before) unusedWaivers.push(waiver);
  }
  return { findings, waived, unusedWaivers };
}
