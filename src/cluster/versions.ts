import { asText } from '../ansible/python/text.ts';
import { lineOf } from '../builds/released.ts';
import type { HostResult, Result } from '../contract/result.ts';

/** The numbers in a tag or package version: `3.10` in `v3.10` and in `-3.10*`. */
export function numbersIn(text: string): string | undefined {
  return /^[-v]?(\d+\.\d+(\.\d+)?)/.exec(text)?.[1];
}

export function tagOf(image: string): string {
  const colon = image.lastIndexOf(':');
  return colon < 0 || image.includes('/', colon) ? '' : image.slice(colon + 1);
}

/** An x.y stands for whatever is newest at the time. */
export function floats(numbers: string): boolean {
  return numbers.indexOf('.') === numbers.lastIndexOf('.');
}

/** The newest version of each line that is known. The build's own stands in for its line's, unless that is given. */
export function onOffer({ given, release }: Result): string[] {
  const named = given.registry.openshift;
  if (named === undefined) return [release.version];
  return lineOf(named) === release.line ? [named] : [named, release.version];
}

export function newestOnOffer(result: Result, line: string): string | undefined {
  return onOffer(result).find((version) => lineOf(version) === line);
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

/** An x.y.z that is past x.y.0. */
export const isPatch = (numbers: string | undefined): boolean =>
  numbers !== undefined && !floats(numbers) && !numbers.endsWith('.0');

/** A case may tell of origin builds that the project itself never published. */
export function knowsPatches({ given, hosts }: Result): boolean {
  return (
    isPatch(given.registry.openshift) || hosts.some(({ machine }) => isPatch(numbersIn(machine.installedVersion ?? '')))
  );
}
