import { InputError, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { BEHAVIOUR_NAMES, type BehaviourName, type Behaviours, type BehaviourValue, timelineOf } from './behaviours.ts';
import { isOtherTag, otherTags } from './other-tags.ts';
import { tagIn } from './package-name.ts';
import { descendsFrom, isReleased, lineOf, positionOf, TAGS } from './released.ts';
import { compareTags } from './rpm-order.ts';
import { intervalAt } from './timeline.ts';

/** One release of the installer. */
export interface Build {
  /** As in `3.10.50-1`. */
  readonly tag: string;
  /** As in `3.10`. */
  readonly line: string;
  /** The OpenShift version that it shipped with, as in `3.10.50`. */
  readonly version: string;
  /** Neighbouring builds that behave alike share this very object. */
  readonly does: Behaviours;
  /** Nothing of it is modelled, and it is in no range. Its `does` only says so. */
  readonly isOther?: true;
}

const BOUNDS = new Set(BEHAVIOUR_NAMES.flatMap((name) => timelineOf(name).intervals.map(({ build }) => build)));
const builds = new Map<string, Build>();

/** The build just before this one, if the two behave alike. */
function twinBefore(tag: string): string | undefined {
  const previous = TAGS[positionOf(tag) - 1];
  if (previous === undefined || BOUNDS.has(tag) || lineOf(previous) !== lineOf(tag)) return undefined;
  return descendsFrom(tag, previous) ? previous : undefined;
}

function behavioursAt(tag: string): Behaviours {
  let source = tag;
  for (let twin = twinBefore(tag); twin && !builds.has(source); twin = twinBefore(twin)) source = twin;
  if (source !== tag) return buildTagged(source).does;
  // Nothing reads a behaviour where it does not apply, so any value of its type will do there.
  const valueAt = (name: BehaviourName): BehaviourValue =>
    intervalAt(timelineOf(name), tag)?.value ?? timelineOf(name).initially;
  return Object.fromEntries(BEHAVIOUR_NAMES.map((name) => [name, valueAt(name)])) as Behaviours;
}

/** `does` is internal and long, so it is left out wherever a build is listed, compared or printed. */
function frozen(build: Build): Build {
  return Object.freeze(Object.defineProperty(build, 'does', { enumerable: false }));
}

function buildTagged(tag: string): Build {
  let build = builds.get(tag);
  if (!build) {
    const does = Object.freeze(behavioursAt(tag));
    build = frozen({ tag, line: lineOf(tag), version: tag.slice(0, tag.indexOf('-')), does });
    builds.set(tag, build);
  }
  return build;
}

function otherBuild(tag: string): Build {
  let build = builds.get(tag);
  if (!build) {
    const does = Object.freeze({ ...buildTagged(TAGS[0] as string).does });
    build = frozen({ tag, line: lineOf(tag), version: tag.slice(0, tag.indexOf('-')), does, isOther: true });
    builds.set(tag, build);
  }
  return build;
}

export function isKnownTag(tag: string): boolean {
  return isReleased(tag) || isOtherTag(tag);
}

/** Whether its playbooks are modelled, and not at most the naming of its nodes. */
export function isModelled({ does }: Build): boolean {
  return does.playbooks !== 'narrow';
}

/** Refuses a build of which nothing is modelled. `lack` completes "so". */
export function requireModel(build: Build, lack: string, location?: Location): Build {
  if (!build.isOther) return build;
  const way =
    '`factsim check` holds an inventory to the claims that need no model, and `factsim list builds` has the modelled builds.';
  throw new InputError(`build ${build.tag} is not modelled, so ${lack}. ${way}`, location);
}

export function allBuilds(): Build[] {
  return TAGS.map(buildTagged);
}

/** All builds, in runs of neighbours that behave alike. */
export function eras(): Build[][] {
  return [...groupBy(allBuilds(), ({ does }) => does).values()];
}

/** The builds of an era still differ in small ways. `treatment` tells those apart that matter to the caller. */
export function oneOfEachEra(some: readonly Build[], treatment: (build: Build) => string = () => ''): Build[] {
  return [...groupBy(some, ({ does }) => does).values()].flatMap((era) => [
    ...new Map(era.map((build) => [treatment(build), build])).values(),
  ]);
}

/** A build that never was: this one, with a single behaviour changed. */
export function withBehaviour(build: Build, name: BehaviourName, value: BehaviourValue): Build {
  return { ...build, does: { ...build.does, [name]: value } };
}

function tagsOfLine(line: string): string[] {
  return [...TAGS, ...otherTags()].filter((tag) => lineOf(tag) === line).sort(compareTags);
}

export function newestOfLine(line: string): string | undefined {
  return TAGS.findLast((tag) => lineOf(tag) === line) ?? tagsOfLine(line).at(-1);
}

/** The tags of its own line on either side of where `wanted` would stand. */
function nearestTags(wanted: string): string[] {
  const tags = tagsOfLine(lineOf(wanted));
  const after = tags.findIndex((tag) => compareTags(tag, wanted) > 0);
  return after < 0 ? tags.slice(-2) : tags.slice(Math.max(0, after - 2), after + 2);
}

/** Takes a tag, a version without its `-1`, or the name of one of upstream's RPMs. */
export function findBuild(name: string, location?: Location): Build {
  const isTag = isReleased(name) || isReleased(`${name}-1`) || isOtherTag(name);
  const bare = isTag ? name : tagIn(name.trim(), location);
  const tag = isReleased(bare) ? bare : `${bare}-1`;
  if (isReleased(tag)) return buildTagged(tag);
  const other = [bare, tag].find(isOtherTag);
  if (other) return otherBuild(other);
  const newest = newestOfLine(bare);
  if (newest) throw new InputError(`${name} is a release line, not a build. Its last build is ${newest}.`, location);
  const nearest = nearestTags(bare);
  const hint = nearest.length
    ? `The nearest known ones are ${nearest.join(', ')}.`
    : 'Its line is not modelled, and a build of another line would give other answers. `factsim list builds` has those that are.';
  throw new InputError(`unknown build ${name}. ${hint}`, location);
}
