/** What an image really holds once it runs. */

import { own } from '../ansible/python/value.ts';
import { COMPONENT, VERSION } from '../contract/artefacts.ts';
import type { RunningImage } from '../contract/outcome.ts';
import { NODE_GROUPS } from '../contract/placement.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { floats, newestOnOffer, numbersIn, tagOf } from './versions.ts';

/** The version that the registry serves under an image's name. */
export function servedVersion(result: Result, image: string): string | undefined {
  const numbers = numbersIn(tagOf(image));
  return numbers && floats(numbers) ? newestOnOffer(result, numbers) : numbers;
}

/** The kubelet pulls an image only if the host has none of that name, or its tag is `latest`, as no tag is. */
export function runningImage({ effects, machine }: HostResult, name: string, served: string | undefined): RunningImage {
  const isPulled = effects.pulls.includes(name) || ['', 'latest'].includes(tagOf(name));
  const held = isPulled ? undefined : own(machine.images ?? {}, name);
  return { name, version: held ?? served, cached: held !== undefined };
}

/** What the node groups' config maps say, unless a group's edits may say otherwise. */
export function imageFormatOf({ hosts }: Result): string | undefined {
  const maker = hosts.find(({ written }) => written.configMaps);
  const isEdited = JSON.stringify(maker?.setting(NODE_GROUPS)?.value ?? '').includes('imageConfig');
  return isEdited ? undefined : (maker?.written.configMaps?.imageFormat ?? undefined);
}

/** The kubelet fills in its own version, which is that of its packages. */
export function podImage(
  result: Result,
  host: HostResult,
  format: string,
  packages?: string,
): RunningImage | undefined {
  if (packages === undefined && format.includes(VERSION)) return undefined;
  const name = format.replaceAll(COMPONENT, 'pod').replaceAll(VERSION, `v${packages}`);
  return runningImage(host, name, servedVersion(result, name));
}
