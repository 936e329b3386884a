/** What users do to a cluster, as fast-check's commands. Each writes its runs into the timeline. */
import fc from 'fast-check';
import type { Build } from '../../../builds/build.ts';
import { positionOf } from '../../../builds/released.ts';
import { NAME_OVERRIDE } from '../../../contract/openshift.ts';
import { NODE_GROUP_NAME } from '../../../contract/placement.ts';
import type { Playbook } from '../../../contract/setup.ts';
import { hasPlaybook } from '../../../installer/playbooks/registry.ts';
import { linesBetween } from '../../../queries/chain.ts';
import { withPrerequisites } from '../../../queries/usual-runs.ts';
import { rolled } from '../dice.ts';
import type { DrawnCase } from '../drawn.ts';
import type { Eras } from '../drawn-builds.ts';
import { type Edit, machineEdit, variableEdit } from './edits.ts';
import { addPending, canScaleUp, hasPendingHosts, holdBackPending, type ScaleUp, scaleUp } from './scale-ups.ts';
import { type Start, Timeline } from './timeline.ts';
import { installedLine, moveOn, startAt } from './versions.ts';

export type Command = fc.Command<Timeline, undefined>;

function command(name: string, check: (timeline: Timeline) => boolean, run: (timeline: Timeline) => void): Command {
  return { check: (timeline) => check(timeline as Timeline), run, toString: () => name };
}

/** A user's cluster may be there already, and its inventory may list hosts that came later. */
export function firstInstall(isPrepared: boolean): Command {
  return command(
    'install',
    ({ isInstalled }) => !isInstalled,
    (timeline) => {
      const [{ build, start }, line] = [timeline, installedLine(timeline)];
      // A drawn cluster that has the override is one whose hosts were prepared before they got it.
      const isFresh = !line && (timeline.isUsers || !timeline.names.includes(NAME_OVERRIDE));
      const playbooks =
        isPrepared && isFresh
          ? withPrerequisites({ ...start.setup, playbook: 'install' }, build)
          : ['install' as const];
      holdBackPending(timeline);
      if (line && line !== build.line && hasPlaybook('upgrade', build)) timeline.run('upgrade');
      else if (!line || !hasPendingHosts(timeline)) for (const playbook of playbooks) timeline.run(playbook);
      if (hasPlaybook('scaleup-node', build)) addPending(timeline);
      timeline.isInstalled = true;
    },
  );
}

export const prepare: Command = command(
  'prerequisites',
  ({ isInstalled }) => !isInstalled,
  (timeline) => timeline.run('prerequisites'),
);

/** With `upgrade`, an upgrade that has just been made is run again, and otherwise the install. */
export function rerun(playbook: 'prerequisites' | 'install' | 'upgrade'): Command {
  return command(
    'rerun',
    ({ isInstalled }) => isInstalled,
    (timeline) => {
      const last = timeline.lastPlaybook;
      timeline.run(playbook !== 'upgrade' ? playbook : last?.startsWith('upgrade') ? last : 'install');
    },
  );
}

function editing(edit: Edit): Command {
  return command(
    'edit',
    (timeline) => timeline.isInstalled && edit(timeline) !== undefined,
    (timeline) => {
      edit(timeline)?.();
      timeline.isEdited = true;
    },
  );
}

export function scaleUps(playbook: ScaleUp): fc.Arbitrary<Command> {
  return fc.tuple(fc.nat(), fc.integer({ min: 1, max: 2 })).map(([choice, count]) =>
    command(
      playbook,
      (timeline) => timeline.isInstalled && hasPlaybook(playbook, timeline.build) && canScaleUp(timeline, playbook),
      (timeline) => scaleUp(timeline, playbook, choice, count),
    ),
  );
}

/** Where the cluster can go from its build, so many lines further on. */
function targets({ build: from, isUsers, start }: Timeline, eras: Eras, lines: readonly number[]): Eras {
  // A user's inventory of services has to be written anew for static pods, unless it is fit for both.
  const isFit = (to: Build): boolean =>
    !isUsers || to.does.controlPlane === from.does.controlPlane || start.setup.inventory.mentioned.has(NODE_GROUP_NAME);
  return eras.filter((era) => {
    const last = era.at(-1) as Build;
    const isLater = lines.includes(linesBetween(from, last)) && positionOf(last.tag) >= positionOf(from.tag);
    return isLater && hasPlaybook('upgrade', last) && isFit(last);
  });
}

export const HALVES: readonly Playbook[] = ['upgrade-control-plane', 'upgrade-nodes'];

export function upgrades(eras: Eras, lines: readonly number[], playbooks: readonly Playbook[]): fc.Arbitrary<Command> {
  const patches = fc.oneof(fc.constant(0), fc.nat(40));
  return fc.tuple(fc.noBias(fc.nat()), fc.nat(), patches).map(([ofEras, ofBuilds, newer]) =>
    command(
      playbooks.join(' and '),
      (timeline) => timeline.isInstalled && targets(timeline, eras, lines).length > 0,
      (timeline) => {
        const open = targets(timeline, eras, lines);
        const builds = (open[ofEras % open.length] as Build[]).filter(
          ({ tag }) => positionOf(tag) >= positionOf(timeline.build.tag),
        );
        moveOn(timeline, builds[ofBuilds % builds.length] as Build, newer);
        for (const playbook of playbooks) timeline.run(playbook);
      },
    ),
  );
}

/** All that can follow an install. */
export function laterCommands(eras: Eras): fc.Arbitrary<Command> {
  const kinds: [number, fc.Arbitrary<Command>][] = [
    [4, fc.constantFrom('install', 'upgrade').map(rerun)],
    [5, rolled(variableEdit).map(editing)],
    [2, rolled(machineEdit).map(editing)],
    [2, scaleUps('scaleup-node')],
    [2, scaleUps('scaleup-master')],
    [1, scaleUps('scaleup-etcd')],
    [2, upgrades(eras, [0], ['upgrade'])],
    [1, upgrades(eras, [0], HALVES)],
    [3, upgrades(eras, [1], ['upgrade'])],
    [1, upgrades(eras, [1], HALVES)],
  ];
  return fc.oneof(...kinds.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

/** The row that the commands write. Those that find the cluster unfit for them are passed over. */
export function written(start: Start, commands: Iterable<Command>): DrawnCase {
  const timeline = new Timeline(start);
  if (timeline.isUsers) startAt(timeline, start.patches ?? 0);
  fc.modelRun(() => ({ model: timeline, real: undefined }), commands);
  if (timeline.isEdited) timeline.run('install');
  return timeline.toRow();
}
