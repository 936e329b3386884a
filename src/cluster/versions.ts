import { compareVersions } from '../ansible/python/loose-version.ts';
import { own } from '../ansible/python/value.ts';
import { lineOf } from '../builds/released.ts';
import { type Host, printed } from '../installer/runtime/host.ts';

export interface RunningImage {
  readonly name: string;
  /** What it really holds; absent if the name does not tell. */
  readonly version?: string;
  /** The host had it already, and it was not pulled again. */
  readonly cached: boolean;
}

/** The numbers in a tag or package version: `3.10` in `v3.10` and in `-3.10*`. */
export function numbersIn(text: string): string | undefined {
  return /^[-v]?(\d+\.\d+(\.\d+)?)/.exec(text)?.[1];
}

export function tagOf(image: string): string {
  return /:([^:/]*)$/.exec(image)?.[1] ?? '';
}

/** An x.y stands for whatever is newest at the time. */
export function floats(numbers: string): boolean {
  return numbers.indexOf('.') === numbers.lastIndexOf('.');
}

/** The build's own version stands in for the newest of its line, unless that is given. */
function newest({ run: { setup, build } }: Host, prefix: string): string | undefined {
  const given = setup.registry.openshift;
  return (lineOf(given ?? '') === build.line ? [given] : [given, build.version]).find((version) =>
    version?.startsWith(prefix),
  );
}

/** The version that the registry serves under an image's name. */
export function servedVersion(host: Host, image: string): string | undefined {
  const numbers = numbersIn(tagOf(image));
  return numbers && floats(numbers) ? newest(host, `${numbers}.`) : numbers;
}

/** The kubelet pulls an image only if the host has none of that name, or its tag is `latest`, as no tag is. */
export function runningImage(host: Host, name: string, served: string | undefined): RunningImage {
  const isPulled = host.pulls.includes(name) || ['', 'latest'].includes(tagOf(name));
  const held = isPulled ? undefined : own(host.machine.images ?? {}, name);
  return { name, version: held ?? served, cached: held !== undefined };
}

interface Wanted {
  readonly numbers: string;
  /** It is a glob, and so matches every version that starts with those numbers. */
  readonly isOpen: boolean;
}

export function fits(version: string, { numbers, isOpen }: Wanted): boolean {
  return isOpen ? version.startsWith(numbers) : version === numbers;
}

/** What `openshift_pkg_version` asks for. */
export function wantedPackages(host: Host): Wanted {
  const pattern = host.facts ? printed(host.get('openshift_pkg_version')) : '';
  const numbers = numbersIn(pattern) ?? host.run.build.line;
  return { numbers, isOpen: floats(numbers) || pattern.includes(`${numbers}*`) };
}

export function packageLine(host: Host): string {
  return lineOf(wantedPackages(host).numbers);
}

/** `-3.11.1*` takes 3.11.146 if that is on offer. Of the versions below the newest, none is known but the one named. */
function newestMatching(host: Host, numbers: string): string | undefined {
  const matching = newest(host, numbers);
  if (matching || floats(numbers)) return matching;
  const offered = newest(host, `${lineOf(numbers)}.`);
  const mayHaveLonger = !numbers.endsWith('.0') && offered && compareVersions(offered, `${numbers}0`) >= 0;
  return mayHaveLonger ? undefined : numbers;
}

/** An install keeps packages that match the pattern, and an upgrade takes the newest that do. Neither goes back. */
export function packageVersion(host: Host): string | undefined {
  const { numbers, isOpen } = wantedPackages(host);
  const installed = numbersIn(host.machine.installedVersion ?? '');
  const matches = installed !== undefined && fits(installed, { numbers, isOpen });
  if (matches && host.run.setup.playbook !== 'upgrade') return installed;
  const wanted = isOpen ? newestMatching(host, numbers) : numbers;
  if (wanted === undefined) return matches ? installed : undefined;
  if (installed !== undefined && compareVersions(installed, wanted) >= 0) return installed;
  // The installed packages need clients of their own version, and yum mends that by taking them to the newest.
  const offered = host.upgradesClientsFirst ? newest(host, `${lineOf(wanted)}.`) : undefined;
  return offered !== undefined && compareVersions(offered, wanted) > 0 ? offered : wanted;
}

/** The x.y.z versions that a host holds or is told to take. */
export function versionsOn(host: Host): string[] {
  const { installedVersion = '', images = {} } = host.machine;
  const named = [
    installedVersion,
    ...Object.values(images),
    tagOf(host.images?.controlPlane ?? ''),
    printed(host.get('openshift_pkg_version')),
  ];
  return named.flatMap((text) => numbersIn(text) ?? []).filter((numbers) => !floats(numbers));
}
