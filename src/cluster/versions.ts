import { asText } from '../ansible/python/text.ts';
import { lineOf } from '../builds/released.ts';
import type { HostResult, Result } from '../contract/result.ts';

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

/** The newest version on offer that starts so. The build's own stands in for the newest of its line, unless that is given. */
export function newestOnOffer({ given, release }: Result, prefix: string): string | undefined {
  const named = given.registry.openshift;
  const offered = lineOf(named ?? '') === release.line ? [named] : [named, release.version];
  return offered.find((version) => version?.startsWith(prefix));
}

/** The x.y.z versions that a host holds or is told to take. */
export function versionsOn({ machine, written, vars }: HostResult): string[] {
  const { installedVersion = '', images = {} } = machine;
  const named = [
    installedVersion,
    ...Object.values(images),
    tagOf(written.images?.controlPlane ?? ''),
    asText(vars.openshift_pkg_version),
  ];
  return named.flatMap((text) => numbersIn(text) ?? []).filter((numbers) => !floats(numbers));
}
