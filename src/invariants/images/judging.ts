/** What the invariants about image names share: which images they look at, and that one fault gives one finding. */

import { asText } from '../../ansible/python/text.ts';
import { type ImageName, readImageName } from '../../cluster/image-names.ts';
import { numbersIn } from '../../cluster/versions.ts';
import type { NamedImage } from '../../contract/artefacts.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, hasServices, settingText } from '../../contract/settings.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoLast } from '../../support/memo.ts';
import type { Breach, Report } from '../invariant.ts';
import { stopsForImage } from './stops.ts';

export const TAG = 'openshift_image_tag';
export const BLOCKED = 'openshift_docker_blocked_registries';
export const ADDED = 'openshift_docker_additional_registries';
export const LOGINS = 'openshift_additional_registry_credentials';

/** With the variables that name images, all that can make one host's verdict differ from another's. */
const CONDITIONS = [
  BLOCKED,
  ADDED,
  LOGINS,
  'oreg_auth_user',
  'oreg_auth_password',
  'openshift_disable_check',
  'openshift_use_crio',
];

export interface Sighted {
  readonly result: Result;
  readonly host: HostResult;
  readonly image: NamedImage;
  readonly parts: ImageName;
  /** What each judge has said of it so far. */
  readonly verdicts: Map<Judge, Breach | undefined>;
}

export type Judge = (sighted: Sighted) => Breach | undefined;

interface Kin {
  readonly hosts: readonly HostResult[];
  readonly images: readonly Sighted[];
}

/** A template may read what the environment lacks here. The gap that this leaves in a name is no fault of the inventory. */
function isKnown(host: HostResult, { given, name }: NamedImage): boolean {
  return !given || !host.setting(given.variable)?.isTemplate || !/^(?:[/:]|$)|[^:]\/\/|:v?$/.test(name);
}

/** Hosts that name the same images under the same conditions are judged once. */
const kinOf = memoLast((result: Result): Kin[] => {
  const { given, hosts, groups } = result;
  const variables = [...given.artefacts.variables(), ...CONDITIONS.filter((name) => given.variables.has(name))];
  const keyOf = (host: HostResult): string =>
    JSON.stringify([
      [host === groups.firstMaster, host.effects.isNode, given.expectsInstalled(host.name)],
      [host.written.images, host.machine.images, hasServices(result) && [host.isMaster, host.effects.pulls]],
      variables.map((name) => host.setting(name)?.value),
    ]);
  return [...groupBy(hosts, keyOf).values()].map((alike) => {
    const host = alike[0] as HostResult;
    const images = given.artefacts.imagesOn(host, host === groups.firstMaster).filter((image) => isKnown(host, image));
    return {
      hosts: alike,
      images: images.map((image) => ({ result, host, image, parts: readImageName(image.name), verdicts: new Map() })),
    };
  });
});

/** On nearly all builds there is nothing to judge until a variable, or an exact tag, changes a name. */
export function namesOwnImages({ extent, given, groups }: Result): boolean {
  if (extent !== 'whole') return false;
  const tag = asText(groups.firstMaster?.vars[TAG]);
  return !given.artefacts.areDefaultsSound || !/^(v\d+\.\d+)?$/.test(tag) || given.artefacts.variables().length > 0;
}

/** Each invariant asks the graver judges again. */
function faultIn(sighted: Sighted, judge: Judge): Breach | undefined {
  const known = sighted.verdicts;
  if (!known.has(judge)) known.set(judge, judge(sighted));
  return known.get(judge);
}

/** What a judge finds in the images in which no graver one finds a fault, without what follows from an error. */
export function* verdicts(
  result: Result,
  graver: readonly Judge[],
  judge: Judge,
): Generator<[Kin['hosts'], [Sighted, Breach][]]> {
  if (result.extent !== 'whole') return;
  const blamed = new Set(result.refusals.map(({ variable }) => variable));
  const open = kinOf(result).map(({ hosts, images }) => {
    const sound = images.filter((sighted) => {
      const fault = graver.reduce<Breach | undefined>((found, test) => found ?? faultIn(sighted, test), undefined);
      if (fault && !fault.severity && !fault.assuming) blamed.add(fault.variable);
      return !fault;
    });
    return { hosts, sound };
  });
  blamed.delete(undefined);
  for (const { hosts, sound } of open) {
    const found = sound.flatMap((sighted): [Sighted, Breach][] => {
      const fault = faultIn(sighted, judge);
      return fault && !blamed.has(fault.variable) ? [[sighted, fault]] : [];
    });
    yield [hosts, found];
  }
}

/** For each variable, the fault of the first image that it spoils, an error before any warning. Gives those variables. */
export function reportFirst(
  result: Result,
  graver: readonly Judge[],
  judge: Judge,
  report: Report,
): Set<string | undefined> {
  const firsts = new Map<string, Breach>();
  for (const [hosts, found] of verdicts(result, graver, judge))
    for (const [variable, faults] of groupBy(found, ([, { variable }]) => variable)) {
      const [{ image }, fault] = faults.find(([, { severity }]) => !severity) ?? (faults[0] as [Sighted, Breach]);
      // All hosts that have this value share the finding, whichever of its images they would miss first.
      const key = JSON.stringify([variable, image.given?.text, fault.cause]);
      if (!firsts.has(key)) firsts.set(key, fault);
      for (const host of hosts) report(host, firsts.get(key) as Breach);
    }
  return new Set([...firsts.values()].map(({ variable }) => variable));
}

/** How a run fares without an image. The cluster does without an optional one, unless the health check stops the run. */
export function missing({ result, host, image }: Sighted): Pick<Breach, 'stopsAt' | 'alsoAt' | 'severity'> {
  const stops = stopsForImage(result, host, image);
  return stops.stopsAt || image.need !== 'optional' ? stops : { ...stops, severity: 'warning' };
}

/** As in `the image of etcd, "NAME",`. Whatever stands before an `@` and a path may be a password. */
export function imageTitle({ title, name }: NamedImage): string {
  return `the image of ${title}, ${JSON.stringify(name.replace(/^.*@(?=.*\/)/s, '***@'))},`;
}

/** The variable that has given an image its tag. */
export function tagVariable({ result, host, image, parts }: Sighted): string | undefined {
  const tag = asText(host.vars[TAG]);
  if (image.taggedBy) return image.taggedBy;
  const isWrittenOut =
    (image.from === 'variable' && image.prefix === undefined) || image.given?.text.endsWith(`:${parts.tag}`);
  if (isWrittenOut || !tag || !image.name.endsWith(`:${tag}`)) return image.given?.variable;
  return askedBy(result, host, tag, TAG, 'openshift_version', 'openshift_release');
}

/** The first of the variables that is set, unless the installer has taken that version from the repository. */
export function askedBy(result: Result, host: HostResult, version: string, ...variables: string[]): string | undefined {
  const variable = firstSet(host, ...variables);
  const isFound = variable && hasServices(result) && !settingText(host, variable).includes(numbersIn(version) ?? '');
  return isFound ? undefined : variable;
}
