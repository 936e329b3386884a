/** The names by which people know a build, other than its tag and its RPM. */
import { isKnownTag, newestOfLine } from './build.ts';

export interface TakenBuild {
  readonly tag: string;
  /** Why the name stands for that tag. It completes a sentence that names the tag. */
  readonly because: string;
}

const DESCRIBED = /^(?:tags\/)?(?:openshift-ansible-|v)?(\d[\d.]*-[\d.]+)(?:-(\d+)-g[\da-f]+)?(-dirty)?$/;
const BRANCH = /^(?:[\w.-]+\/)*(?:release|enterprise)-(\d+\.\d+)$/;
/** Origin's x.y.0 moves with its branch, as x.y does. */
const FLOATING = /^(?:(?:\S+:)?v(\d+\.\d+)(?:\.0)?|(?:\S+:|openshift-ansible-)?(\d+\.\d+))$/;
const IMAGE = /^(?:\S+:v?|v)(\d+(?:\.\d+){2,})(?:-([\d.]+))?$/;

function described(name: string): TakenBuild | undefined {
  const [, tag, count = '0', dirty] = DESCRIBED.exec(name) ?? [];
  if (tag === undefined || !/-g|-dirty|^tags/.test(name)) return undefined;
  const beyond = [
    count !== '0' && `the ${count === '1' ? 'commit' : `${count} commits`} since`,
    dirty && 'the edits that are not committed',
  ];
  const missed = beyond.filter(Boolean).join(' and ');
  return { tag, because: `the last tag in it${missed && `. That leaves out ${missed}, which --installer would run`}` };
}

function floating(name: string): TakenBuild | undefined {
  const line = (BRANCH.exec(name) ?? FLOATING.exec(name))?.slice(1).find(Boolean);
  if (!line) return undefined;
  return {
    tag: newestOfLine(line) ?? line,
    because: `the newest of ${line}. A copy that was made earlier is an older build`,
  };
}

/** An image has a release number of its own, which follows a pre-release's. */
function imaged(name: string): TakenBuild | undefined {
  const [, version, release = '1'] = IMAGE.exec(name) ?? [];
  const tags = [release, release.replace(/\.\d+$/, ''), '1'].map((ending) => `${version}-${ending}`);
  const tag = tags.find(isKnownTag);
  if (version === undefined || name === `v${version}`) return undefined;
  return { tag: tag ?? version, because: 'the installer of that version' };
}

/** Undefined for any other name, which `findBuild` then judges. */
export function takenBuild(name: string): TakenBuild | undefined {
  return described(name) ?? floating(name) ?? imaged(name);
}
