/** One version, in each of the ways in which users name it. */
import type { Value } from '../../../ansible/python/value.ts';
import type { Draft, Feature } from '../draft.ts';
import { runsServices } from '../services.ts';
import { isEnterpriseDraft } from '../values.ts';

/** What follows the version in the name of a package or an image, as `1` or `0.47.0`. */
function releaseNumber({ dice, build, version }: Draft): string {
  return version === build.version ? build.tag.slice(version.length + 1) : String(dice.int(1, 9));
}

function imageTag(draft: Draft, isExact: boolean): string {
  const { dice, build, version } = draft;
  const suffix = isEnterpriseDraft(draft) ? releaseNumber(draft) : `${dice.pick(['alpha', 'rc'])}.${dice.int(0, 2)}`;
  return dice.weighted([5, `v${version}`], [2, `v${version}-${suffix}`], [isExact ? 0 : 3, `v${build.line}`]);
}

function packageVersion(draft: Draft, isExact: boolean): string {
  const { dice, build, version } = draft;
  const whole = `-${version}-${releaseNumber(draft)}`;
  // Builds that run services take the version from this text, and so can do nothing with a pattern.
  const patterns = runsServices(draft) ? 0 : 1;
  return dice.weighted(
    [5, `-${version}`],
    [1, whole],
    [1, `${whole}.git.0.${dice.int(0x1000000, 0xfffffff).toString(16)}.el7`],
    [patterns, `-${version}*`],
    [isExact ? 0 : 2 * patterns, `-${build.line}${dice.pick(['*', '.*'])}`],
  );
}

export const versions: Feature = (draft) => {
  const { dice, build, version, playbook } = draft;
  const isExtra = dice.chance(0.1);
  const vars = isExtra ? draft.extraVars : draft.vars;
  // An upgrade is to a line, and not to one of its releases.
  const isExact = !playbook.startsWith('upgrade') && dice.chance(0.2);
  const release = isExact ? version : build.line;
  const spellings: Record<string, () => Value> = {
    openshift_release: () =>
      isExtra ? release : dice.weighted([4, release], [3, `v${release}`], [isExact ? 0 : 1, Number(release)]),
    openshift_image_tag: () => imageTag(draft, isExact),
    openshift_pkg_version: () => packageVersion(draft, isExact),
  };
  const names = Object.keys(spellings);
  const chosen = names.filter(() => dice.chance(0.5));
  for (const name of chosen.length > 0 ? chosen : [dice.pick(names)]) vars[name] = spellings[name]?.() ?? null;
  // Users pin a version because the repository has a newer one. Builds that run services take only its newest.
  if (!runsServices(draft) && dice.chance(0.35))
    draft.registry = {
      ...draft.registry,
      openshift: `${build.line}.${Number(version.split('.')[2]) + dice.int(1, 60)}`,
    };
  if (dice.chance(0.08)) vars.openshift_version = version;
  if (dice.chance(0.08)) vars.openshift_protect_installed_version = false;
};

/** What the registry offers. */
export const registries: Feature = (draft) => {
  draft.registry = { ...draft.registry, etcd: `3.2.${draft.dice.pick([15, 22, 26, 28, 32])}` };
};
