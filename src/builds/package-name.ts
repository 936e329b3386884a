import { InputError, type Location } from '../support/errors.ts';

const NAME = /^(?:([a-z][\w.+-]*?)-|v)?(\d+(?:\.\d+)+(?:-\d+(?:\.\d+)*)?)([-.+_~^a-z]\S*)?$/i;

/** The packages that upstream's spec file has made. */
const UPSTREAM_PACKAGE =
  /^(atomic-openshift-utils|openshift-ansible(-(playbooks|roles|docs|test|bin|inventory(-aws|-gce)?|(filter|lookup|callback)-plugins))?)$/;

/** What packaging adds to an unchanged tag: its commit, the distribution, and the kind of file. */
const UPSTREAM_ENDING = /^(\.git\.0(\.[\da-f]{7,40})?|\.(el|fc)\d+(_\d+)?(aos|\.centos)?)*(\.noarch|\.src)?(\.rpm)?$/;

/** tito, which packages the installer, and `git describe` both count the commits since the tag. */
const COMMITS_PAST = /\.git\.([1-9]\d*)\.|^-([1-9]\d*)-g[\da-f]+$/;

/** The ending of 3.11.x or 3.10.50-1-3.11, which is no sign of a fork. */
const MISTYPED_RANGE = /^[-.][-.\dvx*]*$/i;

/** Why a package may hold other code than upstream's tag. */
function doubtAbout(packageName: string | undefined, tag: string, ending: string): string | undefined {
  if (packageName !== undefined && !UPSTREAM_PACKAGE.test(packageName))
    return `upstream has no package called ${packageName}`;
  const past = COMMITS_PAST.exec(ending);
  const count = past?.[1] ?? past?.[2];
  if (count) return `it is ${count} ${count === '1' ? 'commit' : 'commits'} past ${tag}`;
  return UPSTREAM_ENDING.test(ending) ? undefined : `upstream's releases do not end in ${ending}`;
}

/** The tag or version in a build's name, or the name itself if it has none. A fork's name is refused. */
export function tagIn(name: string, location?: Location): string {
  const [, packageName, tag, ending = ''] = NAME.exec(name) ?? [];
  if (tag === undefined) return name;
  if (packageName === undefined && MISTYPED_RANGE.test(ending)) return name;
  const doubt = doubtAbout(packageName, tag, ending);
  if (doubt === undefined) return tag;
  throw new InputError(
    `${name} is not an upstream build: ${doubt}. Its playbooks may differ. ` +
      `Name the upstream build that it is based on, such as ${tag}, or pass its checkout with --installer.`,
    location,
  );
}
