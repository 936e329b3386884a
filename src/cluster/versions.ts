import { type Host, printed } from '../installer/host.ts';
import { compareVersions } from '../python/loose-version.ts';
import { own } from '../python/value.ts';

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

function newest({ run }: Host, prefix: string): string | undefined {
  return [run.setup.registry.openshift, run.build.version].find((version) => version?.startsWith(prefix));
}

/** The version that the registry serves under an image's name. */
export function servedVersion(host: Host, image: string): string | undefined {
  const numbers = numbersIn(tagOf(image));
  return numbers && floats(numbers) ? newest(host, `${numbers}.`) : numbers;
}

/** The kubelet pulls an image only if the host has none of that name. */
export function runningImage(host: Host, name: string, served: string | undefined): RunningImage {
  const held = host.pulls.includes(name) ? undefined : own(host.machine.images ?? {}, name);
  return { name, version: held ?? served, cached: held !== undefined };
}

/** An install keeps packages that match the pattern, and an upgrade takes the newest; neither goes back. */
export function packageVersion(host: Host): string | undefined {
  const numbers = numbersIn(printed(host.get('openshift_pkg_version'))) ?? host.run.build.line;
  if (!floats(numbers)) return numbers;
  const [installed, offered] = [numbersIn(host.machine.installedVersion ?? ''), newest(host, numbers)];
  if (!installed?.startsWith(numbers)) return offered;
  const isNewer = offered !== undefined && compareVersions(offered, installed) > 0;
  return host.run.setup.playbook === 'upgrade' && isNewer ? offered : installed;
}

/** The exact versions that a host holds or is told to take. */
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
