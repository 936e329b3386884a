import { InputError, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { BEHAVIOUR_NAMES, type BehaviourName, type Behaviours, type BehaviourValue, timelineOf } from './behaviours.ts';
import { FORKS, lineOf, TAGS } from './released.ts';
import type { Edge } from './timeline.ts';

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
}

const POSITIONS = new Map(TAGS.map((tag, position) => [tag, position]));
const EDGE_TAGS = new Set(BEHAVIOUR_NAMES.flatMap((name) => timelineOf(name).edges.map((edge) => edge.build)));
const builds = new Map<string, Build>();

/** Whether a build descends from another, or is that one. */
function descentOf(tag: string): (ancestor: string) => boolean {
  const [own, fork] = [`${lineOf(tag)}.`, FORKS[lineOf(tag)]];
  const position = (of: string): number => POSITIONS.get(of) as number;
  const forked = fork && `${lineOf(fork)}.`;
  return (ancestor) => {
    const last = ancestor.startsWith(own) ? tag : forked && ancestor.startsWith(forked) && fork;
    return Boolean(last) && position(ancestor) <= position(last as string);
  };
}

/** The changes to a behaviour that a build holds, oldest first. */
export function edgesBehind(name: BehaviourName, tag: string): Edge<BehaviourValue>[] {
  const descendsFrom = descentOf(tag);
  return timelineOf(name).edges.filter((edge) => descendsFrom(edge.build));
}

/** A behaviour's value from each of its edges on. */
export function changesOf(name: BehaviourName): { build: string; value: BehaviourValue; commit: string }[] {
  return timelineOf(name).edges.map(({ build, commit }) => ({ build, value: buildTagged(build).does[name], commit }));
}

function behavioursAt(tag: string): Behaviours {
  let position = POSITIONS.get(tag) as number;
  const startsEra = (at: number): boolean =>
    EDGE_TAGS.has(TAGS[at] as string) || lineOf(TAGS[at - 1] ?? '') !== lineOf(tag);
  while (!startsEra(position) && !builds.has(TAGS[position] as string)) position--;
  if (TAGS[position] !== tag) return buildTagged(TAGS[position] as string).does;
  const valueAt = (name: BehaviourName): BehaviourValue =>
    edgesBehind(name, tag).reduce((value, edge) => edge.change(value), timelineOf(name).initially);
  return Object.fromEntries(BEHAVIOUR_NAMES.map((name) => [name, valueAt(name)])) as Behaviours;
}

function buildTagged(tag: string): Build {
  let build = builds.get(tag);
  if (!build) {
    const does = Object.freeze(behavioursAt(tag));
    build = Object.freeze({ tag, line: lineOf(tag), version: tag.slice(0, tag.indexOf('-')), does });
    builds.set(tag, build);
  }
  return build;
}

export function allBuilds(): Build[] {
  return TAGS.map(buildTagged);
}

/** All builds, in runs of neighbours that behave alike. */
export function eras(): Build[][] {
  return [...groupBy(allBuilds(), ({ does }) => does).values()];
}

export function oneOfEachEra(some: readonly Build[]): Build[] {
  return [...new Map(some.map((build) => [build.does, build])).values()];
}

/** A build that never was: this one, with a single behaviour changed. */
export function withBehaviour(build: Build, name: BehaviourName, value: BehaviourValue): Build {
  return { ...build, does: { ...build.does, [name]: value } };
}

/** The tags of its own line on either side of where `wanted` would stand. */
function nearestTags(wanted: string): string[] {
  const key = (tag: string): string => tag.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
  const tags = TAGS.filter((tag) => lineOf(tag) === lineOf(wanted));
  const after = tags.findIndex((tag) => key(tag) > key(wanted));
  return after < 0 ? tags.slice(-2) : tags.slice(Math.max(0, after - 2), after + 2);
}

/** Takes a tag, a version without its `-1`, or an RPM's name. */
export function findBuild(name: string, location?: Location): Build {
  const bare = POSITIONS.has(name)
    ? name
    : name.trim().replace(/^(openshift-ansible-([a-z]+-)*|v)|\.(git|el\d|noarch).*$/g, '');
  const tag = POSITIONS.has(bare) ? bare : `${bare}-1`;
  if (POSITIONS.has(tag)) return buildTagged(tag);
  const newest = TAGS.findLast((known) => lineOf(known) === bare);
  if (newest) throw new InputError(`${name} is a release line, not a build. Its last build is ${newest}.`, location);
  const nearest = nearestTags(bare);
  const hint = nearest.length
    ? `The nearest known ones are ${nearest.join(', ')}.`
    : 'Its line is not modelled, and a build of another line would give other answers. `factsim list builds` has those that are.';
  throw new InputError(`unknown build ${name}. ${hint}`, location);
}
