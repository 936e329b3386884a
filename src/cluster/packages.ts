/** What yum makes of `openshift_pkg_version`. */

import { compareVersions } from '../ansible/python/loose-version.ts';
import { asText } from '../ansible/python/text.ts';
import { lineOf } from '../builds/released.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { matchesGlob } from '../support/glob.ts';
import { floats, newestOnOffer, numbersIn, onOffer } from './versions.ts';

interface Wanted {
  /** The numbers that it starts with. */
  readonly numbers: string;
  /** Where it matches more than those: the pattern for the version. */
  readonly glob?: string;
}

export function fits(version: string, { numbers, glob }: Wanted): boolean {
  return glob === undefined ? version === numbers : matchesGlob(version, glob);
}

export function wantedPackages({ release }: Result, { effects, vars }: HostResult): Wanted {
  const pattern = effects.packages ? asText(vars.openshift_pkg_version) : '';
  const numbers = numbersIn(pattern) ?? release.line;
  // What follows a dash outside brackets is the RPM's release.
  const version = /^-?((?:\[[^\]]*\]|[^-])*)/.exec(pattern)?.[1] ?? '';
  const isGlob = version.startsWith(numbers) && /[*?[]/.test(version);
  return { numbers, glob: isGlob ? version : floats(numbers) ? `${numbers}*` : undefined };
}

/** `-3.11.1*` takes 3.11.146 if that is on offer. Of the versions below the newest, none is known but the one named. */
function newestMatching(result: Result, wanted: Wanted): string | undefined {
  const { numbers } = wanted;
  const matching = onOffer(result).find((version) => fits(version, wanted));
  if (matching || floats(numbers) || !fits(numbers, wanted)) return matching;
  const offered = newestOnOffer(result, lineOf(numbers));
  const mayHaveLonger = !numbers.endsWith('.0') && offered && compareVersions(offered, `${numbers}0`) >= 0;
  return mayHaveLonger ? undefined : numbers;
}

/** Packages that match the pattern are kept, or upgraded to the newest that do. They never go back. */
export function packageVersion(result: Result, host: HostResult): string | undefined {
  const { packages } = host.effects;
  if (!packages) return undefined;
  const pattern = wantedPackages(result, host);
  const installed = numbersIn(host.machine.installedVersion ?? '');
  const matches = installed !== undefined && fits(installed, pattern);
  if (matches && packages === 'kept') return installed;
  const wanted = pattern.glob ? newestMatching(result, pattern) : pattern.numbers;
  if (wanted === undefined) return matches ? installed : undefined;
  if (installed !== undefined && compareVersions(installed, wanted) >= 0) return installed;
  // The installed packages need clients of their own version, and yum fixes that by taking them to the newest.
  const offered = packages === 'clients-first' ? newestOnOffer(result, lineOf(wanted)) : undefined;
  return offered !== undefined && compareVersions(offered, wanted) > 0 ? offered : wanted;
}
