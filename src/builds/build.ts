import { InputError, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { BEHAVIOUR_NAMES, type BehaviourName, type Behaviours, type BehaviourValue, timelineOf } from './behaviours.ts';
import { isOtherTag, otherTags } from './other-tags.ts';
import { tagIn } from './package-name.ts';
import { FIRSTS_OF_SERIES, isReleased, lastReleasedOf, lineOf, parentOf, positionOf, TAGS } from './released.ts';
import { compareTags } from './rpm-order.ts';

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

type Change = readonly [BehaviourName, BehaviourValue];

const INITIAL = Object.freeze(
  Object.fromEntries(BEHAVIOUR_NAMES.map((name) => [name, timelineOf(name).initially])) as Behaviours,
);

/** What each build changes. */
const CHANGES = new Map<string, Change[]>();
for (const name of BEHAVIOUR_NAMES)
  for (const { build, value } of timelineOf(name).intervals) {
    // Nothing reads a behaviour where it does not apply, so any value of its type will do there.
    const change: Change = [name, value ?? INITIAL[name]];
    if (!CHANGES.get(build)?.push(change)) CHANGES.set(build, [change]);
  }

function followsOn(tag: string): boolean {
  const previous = TAGS[positionOf(tag) - 1];
  return previous !== undefined && parentOf(tag) === previous && lineOf(previous) === lineOf(tag);
}

/** For each position in `TAGS`, that of the first of the neighbours that behave alike. */
const ERA_STARTS = new Uint16Array(TAGS.length);
const breaks = FIRSTS_OF_SERIES.filter((tag) => !followsOn(tag));
for (const start of Uint16Array.from([...CHANGES.keys(), ...breaks], positionOf).sort()) ERA_STARTS.fill(start, start);

function firstOfEra(tag: string): string {
  return TAGS[ERA_STARTS[positionOf(tag)] as number] as string;
}

const builds = new Map<string, Build>();

/** Those of the nearest era before it that has been asked for, with the changes since. */
function behavioursFrom(first: string): Behaviours {
  const steps: Change[][] = [];
  let era: string | undefined = first;
  while (era && !builds.has(era)) {
    steps.push(CHANGES.get(era) ?? []);
    const parent: string | undefined = parentOf(era);
    era = parent && firstOfEra(parent);
  }
  const does: Record<string, BehaviourValue> = { ...(era ? buildTagged(era).does : INITIAL) };
  for (const change of steps.reverse().flat()) does[change[0]] = change[1];
  return Object.freeze(does) as Behaviours;
}

function behavioursAt(tag: string): Behaviours {
  const first = firstOfEra(tag);
  return first === tag ? behavioursFrom(tag) : buildTagged(first).does;
}

/** `does` is internal and long, so it is left out wherever a build is listed, compared or printed. */
function keep(tag: string, does: Behaviours, marks?: Pick<Build, 'isOther'>): Build {
  const shown = { tag, line: lineOf(tag), version: tag.slice(0, tag.indexOf('-')), ...marks };
  const build = Object.freeze(Object.defineProperty(shown, 'does', { value: does })) as Build;
  builds.set(tag, build);
  return build;
}

/** The tag must be a released one. */
export function buildTagged(tag: string): Build {
  return builds.get(tag) ?? keep(tag, behavioursAt(tag));
}

function otherBuild(tag: string): Build {
  return builds.get(tag) ?? keep(tag, Object.freeze({ ...buildTagged(TAGS[0] as string).does }), { isOther: true });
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
    '`factsim check` holds an inventory to the invariants that need no model, and `factsim list builds` has the modelled builds.';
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
  return lastReleasedOf(line) ?? tagsOfLine(line).at(-1);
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
