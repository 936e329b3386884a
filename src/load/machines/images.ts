/** The cluster's cached images, each with the version that it holds. */
import { someText } from '../../ansible/python/loose-data.ts';
import type { Value } from '../../ansible/python/value.ts';
import { floats, numbersIn, tagOf } from '../../cluster/versions.ts';

export interface CachedImage {
  /** All the tags of one image. */
  readonly names: readonly string[];
  /** Its label `version`, and the OS_GIT_VERSION of its environment. */
  readonly version?: Value;
  readonly built?: Value;
}

/** A registry may be searched, so an inventory need not name it. */
const spellings = (name: string): string[] => [name, name.replace(/^docker\.io\//, '')];

function heldBy({ names, version, built }: CachedImage): string | undefined {
  const exact = [version, built, ...names.map(tagOf)].flatMap((text) => numbersIn(someText(text) ?? '') ?? []);
  return exact.find((numbers) => numbers.startsWith('3.') && !floats(numbers));
}

/** Undefined if the control plane's image does not tell what it holds, so that this is listed as unchecked. */
export function versionsOfImages(images: readonly CachedImage[]): Record<string, string> | undefined {
  const held = images.flatMap((image) => image.names.flatMap(spellings).map((name) => [name, heldBy(image)] as const));
  if (held.some(([name, version]) => !version && name.includes('control-plane:'))) return undefined;
  return Object.fromEntries(held.flatMap(([name, version]) => (version ? [[name, version]] : [])));
}
