/** Cases around a user's cluster. The inventory and the known facts stay, and what the user does not control is drawn. */
import fc from 'fast-check';
import { type Build, newestOfLine } from '../../builds/build.ts';
import { floats, numbersIn } from '../../cluster/versions.ts';
import { PLAYBOOKS, type Playbook, type Setup } from '../../contract/setup.ts';
import { defaultImage } from '../../installer/tasks/images.ts';
import { likeliestBuild } from '../../scenario/likeliest-build.ts';
import { InputError } from '../../support/errors.ts';
import { type Base, readBase, requireFaithful } from './around/base.ts';
import { cluesOf } from './around/clues.ts';
import { machinesAt, someSite } from './around/site.ts';
import type { CaseOptions } from './assembly.ts';
import { rolled } from './dice.ts';
import type { DrawnCase } from './drawn.ts';
import { buildsAmong, type Eras, erasIn } from './drawn-builds.ts';
import { type Command, firstInstall, HALVES, prepare, rerun, scaleUps, upgrades, written } from './history/commands.ts';
import { isScaleUp } from './history/scale-ups.ts';
import type { Start } from './history/timeline.ts';
import { firstHost, openText } from './history/variables.ts';
import { asRows } from './rows.ts';

export type { Base };

export interface Surroundings {
  /** The builds that a run may use. */
  readonly eras: Eras;
  readonly starts: fc.Arbitrary<Start>;
}

/** The versions of etcd that the registry has had as its newest. */
const ETCD_VERSIONS = ['3.2.22', '3.2.26', '3.2.28', '3.2.32'];

/** OpenShift's images as an earlier patch had them, if the inventory asks for a tag that has moved since. */
function oldImages(setup: Setup, { does, line }: Build): Record<string, string> | undefined {
  const text = (name: string): string => openText(setup, firstHost(setup), name);
  const asked =
    numbersIn(text('openshift_image_tag') || text('openshift_version') || text('openshift_release')) ?? line;
  const isEnterprise = text('openshift_deployment_type') === 'openshift-enterprise';
  if (!isEnterprise || !floats(asked) || does.controlPlane === 'services') return undefined;
  const named = (component: string): string =>
    text('oreg_url').replace('${component}', component).replace('${version}', `v${line}`) ||
    defaultImage(does, true, component, `v${line}`);
  const names = ['control-plane', 'node', 'pod'].map(named).filter((name) => !name.includes('@'));
  return Object.fromEntries(names.map((name) => [name, `${line}.0`]));
}

/** Nobody installs a released version with a build from before the line's first release. */
function usualBuilds(setup: Setup, line: string): string {
  const pins = ['openshift_image_tag', 'openshift_pkg_version', 'openshift_version', 'openshift_release'];
  const versions = pins.flatMap((name) => numbersIn(openText(setup, firstHost(setup), name)) ?? []);
  return versions.some((version) => !floats(version) && !version.endsWith('.0'))
    ? `>=${line}.1 <=${newestOfLine(line)}`
    : line;
}

/** A cluster begins on the line that its inventory asks for, unless `builds` has none of that. */
export function surroundings(base: Base, builds?: string, playbook?: Playbook): Surroundings {
  const cluster = readBase(base);
  const { setup, row } = cluster;
  const asked = askedLine(setup, builds);
  const eras = erasIn(builds ?? (asked && usualBuilds(setup, asked)), playbook);
  const ofLine = eras.filter(([build]) => build?.line === asked);
  const first = ofLine.length > 0 ? ofLine : eras;
  requireFaithful(cluster, first.at(-1)?.at(-1) as Build);
  const clues = cluesOf(setup);
  const starts = fc
    .tuple(
      rolled((dice) => someSite(dice, clues)),
      fc.option(fc.constantFrom(...ETCD_VERSIONS), { nil: undefined, freq: 2 }),
      fc.oneof(fc.constant(0), fc.nat(40)),
      buildsAmong(first),
    )
    .map(
      ([site, etcd, patches, build]): Start => ({
        build,
        setup,
        row: { ...row, registry: { ...(etcd && { etcd }), ...row.registry } },
        drawn: machinesAt(site, clues, oldImages(setup, build)),
        patches,
      }),
    );
  return { eras, starts };
}

/** Builds that are named make up for an inventory that does not tell its line. */
function askedLine(setup: Setup, builds: string | undefined): string | undefined {
  try {
    return likeliestBuild(setup).line;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (builds !== undefined) return undefined;
    throw new InputError(error.message.replace('the build with --build', 'the builds'), error.location);
  }
}

/** The least that must follow an install for it to end in that playbook. */
function leadingTo(playbook: Playbook, eras: Eras): fc.Arbitrary<Command> {
  if (playbook === 'install' || playbook === 'prerequisites') return fc.constant(rerun(playbook));
  if (isScaleUp(playbook)) return scaleUps(playbook);
  const runs = playbook === 'upgrade-nodes' ? HALVES : [playbook];
  return upgrades(eras, [0, 1], runs);
}

const LATER_RUNS: readonly Playbook[] = ['install', 'install', 'upgrade', 'upgrade', ...PLAYBOOKS.slice(2)];

/** A case is the run of one playbook, after the fewest steps that can lead to it. */
export function casesAround(base: Base, { builds, playbook, used }: CaseOptions): fc.Arbitrary<DrawnCase> {
  const { eras, starts } = surroundings(base, builds, playbook);
  const first = fc.constant<Command[]>(playbook === 'prerequisites' ? [prepare] : [firstInstall(true)]);
  const later = fc
    .oneof(...(playbook ? [playbook] : LATER_RUNS).map((wanted) => leadingTo(wanted, eras)))
    .map((command) => [firstInstall(true), command]);
  const needsPast = playbook !== undefined && playbook !== 'install' && playbook !== 'prerequisites';
  const runs = needsPast || used ? later : used === false || playbook ? first : fc.oneof(first, later);
  if (playbook) requireReachable(playbook, starts, runs);
  const rows = fc.tuple(runs, starts).map(([commands, start]): DrawnCase => {
    const { build, steps = [], ...row } = written(start, commands);
    const last = playbook ? steps.findLastIndex((step) => step.playbook === playbook) : -1;
    const kept = last < 0 ? steps : steps.slice(0, last + 1);
    return { build, playbook: kept.at(-1)?.playbook, ...row, steps: kept };
  });
  const hasPast = ({ steps = [] }: DrawnCase): boolean =>
    steps.filter((step) => step.playbook !== 'prerequisites').length > 1;
  return asRows(rows, (smaller) => (!playbook || smaller.playbook === playbook) && (!used || hasPast(smaller)));
}

function requireReachable(playbook: Playbook, starts: fc.Arbitrary<Start>, runs: fc.Arbitrary<Command[]>): void {
  const [[start, commands]] = fc.sample(fc.tuple(starts, runs), { seed: 0, numRuns: 1 }) as [[Start, Command[]]];
  if (written(start, commands).steps?.some((step) => step.playbook === playbook)) return;
  throw new InputError(
    `this cluster cannot come to run ${playbook}. A scale-up needs a host of that kind to copy, and more masters need openshift_master_cluster_hostname.`,
  );
}
