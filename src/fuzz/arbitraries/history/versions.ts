/** How the inventory's versions, and what the registry offers, move on with an upgrade. */
import { compareVersions } from '../../../ansible/python/loose-version.ts';
import { asText } from '../../../ansible/python/text.ts';
import type { Build } from '../../../builds/build.ts';
import { hasLostZero, lineOf } from '../../../builds/released.ts';
import { floats, numbersIn } from '../../../cluster/versions.ts';
import { VERSION_VARIABLES } from '../../../queries/chain.ts';
import { prepareUpgradeTo } from './duties.ts';
import type { Timeline } from './timeline.ts';
import { firstHost } from './variables.ts';

function askedIn(timeline: Timeline, name: string): string | undefined {
  const numbers = numbersIn(asText(timeline.value(name)));
  return numbers && hasLostZero(numbers) ? `${numbers}0` : numbers;
}

function newest(versions: readonly string[]): string | undefined {
  return versions.toSorted(compareVersions).at(-1);
}

/** The newest x.y.z that a variable names. */
function pinnedVersion(timeline: Timeline): string | undefined {
  return newest(VERSION_VARIABLES.flatMap((name) => askedIn(timeline, name) ?? []).filter((asked) => !floats(asked)));
}

/** Origin's packages and images stayed at each line's first version. A drawn cluster may have builds of its own. */
function getsPatches(timeline: Timeline): boolean {
  return !timeline.isUsers || timeline.value('openshift_deployment_type') === 'openshift-enterprise';
}

/** Makes the variables ask for a version, each in the form that it has. One that floats goes on floating. */
function askFor(timeline: Timeline, version: string): void {
  for (const name of VERSION_VARIABLES) {
    const asked = askedIn(timeline, name);
    const wanted = asked && (floats(asked) ? lineOf(version) : version);
    if (!wanted || wanted === asked) continue;
    const given = asText(timeline.value(name));
    timeline.set(name, `${/^[-v]?/.exec(given)?.[0]}${wanted}${/\.?\*$/.exec(given)?.[0] ?? ''}`);
  }
}

/** What a user has said to be on the first master already. */
function installedVersion({ start: { setup } }: Timeline): string | undefined {
  return numbersIn(setup.machines.get(firstHost(setup))?.installedVersion ?? '');
}

export function installedLine(timeline: Timeline): string | undefined {
  const version = installedVersion(timeline);
  return version && lineOf(version);
}

export function offeredVersion({ registry, build }: Timeline): string {
  return registry.openshift ?? build.version;
}

/** The newest version of a build's line: `patches` past all that the build, the inventory and the hosts know of. */
function newestFor(timeline: Timeline, build: Build, patches: number): string {
  const offered = getsPatches(timeline) ? [offeredVersion(timeline), build.version] : [`${build.line}.0`];
  const seen = [...offered, pinnedVersion(timeline), installedVersion(timeline)].flatMap(
    (version) => numbersIn(version ?? '') ?? [],
  );
  const patch = Number(newest(seen.filter((version) => lineOf(version) === build.line))?.split('.')[2] ?? 0);
  return `${build.line}.${patch + (getsPatches(timeline) ? patches : 0)}`;
}

function offer(timeline: Timeline, version: string): void {
  const { openshift: _, ...others } = timeline.registry;
  timeline.registry = version === timeline.build.version ? others : { ...others, openshift: version };
}

/** Fits a user's versions to the line of the first build, and has the registry offer what they ask for. */
export function startAt(timeline: Timeline, patches: number): void {
  const { build, registry } = timeline;
  const version = newestFor(timeline, build, patches);
  if (VERSION_VARIABLES.some((name) => lineOf(askedIn(timeline, name) ?? build.line) !== build.line))
    askFor(timeline, version);
  // The installer of services takes the repository's one answer for all that it has.
  const exact = build.does.controlPlane === 'services' && (installedVersion(timeline) ?? pinnedVersion(timeline));
  if (!registry.openshift) offer(timeline, exact && lineOf(exact) === build.line ? exact : version);
}

/** Takes up a later build, with the newest version that is on offer by then. */
export function moveOn(timeline: Timeline, build: Build, patches: number): void {
  const version = newestFor(timeline, build, patches);
  prepareUpgradeTo(build, timeline);
  askFor(timeline, version);
  timeline.build = build;
  offer(timeline, version);
}
