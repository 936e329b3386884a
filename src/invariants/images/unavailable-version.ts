import { compareVersions } from '../../ansible/python/loose-version.ts';
import { asText } from '../../ansible/python/text.ts';
import { lineOf } from '../../builds/released.ts';
import { isCommunitys, isRedHats } from '../../cluster/image-names.ts';
import { floats, isPatch, knowsPatches, numbersIn } from '../../cluster/versions.ts';
import { VERSION } from '../../contract/artefacts.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { isEnterpriseHost, isOn } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import {
  askedBy,
  imageTitle,
  type Judge,
  missing,
  namesOwnImages,
  reportFirst,
  type Sighted,
  tagVariable,
} from './judging.ts';
import { moveToLine } from './line-remedy.ts';
import { judgeForm } from './malformed-image.ts';
import { stopForPackages } from './stops.ts';
import { isOtherLine } from './version-skew.ts';

const PACKAGES = 'openshift_pkg_version';
/** Nothing in a case shows it, and the model's own registry offers every build's version. */
const AS_PUBLISHED = 'your registry and repositories have only the official releases';
const ONE_VERSION =
  'Origin published only x.y.0 of this line. The higher numbers are those of the installer and of the enterprise product.';

type Fault = Pick<Breach, 'cause' | 'why' | 'remedy' | 'severity'> & { readonly says: string };
type Test = (sighted: Sighted, variable: string, line: string) => Fault | undefined;

const isOrigins = ({ parts }: Sighted): boolean => isCommunitys(parts) && parts.path.startsWith('openshift/origin-');

function retag({ result, host, image }: Sighted, variable: string, line: string): string {
  if (variable === image.taggedBy) return `Set ${variable} to "v${line}".`;
  if (variable === image.given?.variable)
    return `End ${variable} in :${image.from === 'pattern' ? VERSION : `v${line}`}.`;
  return `${moveToLine(result, host, variable, line)}.`;
}

const untagged: Test = (sighted, variable, line) => {
  const { image, parts } = sighted;
  if (image.from !== 'pattern' || parts.digest || (parts.tag ?? 'latest') !== 'latest') return;
  return {
    cause: 'no-version',
    says: "is whatever is newest, and not the release's",
    why: `${variable} has no ${VERSION}.${isOrigins(sighted) ? " Origin's newest images are those of OpenShift 4." : ''}`,
    remedy: retag(sighted, variable, line),
    // A mirror's newest may be the right one.
    ...(isOrigins(sighted) ? {} : { severity: 'warning' }),
  };
};

const withoutV: Test = (sighted, variable, line) => {
  if (!/^\d+\.\d/.test(sighted.parts.tag ?? '')) return;
  const isCertain = isOrigins(sighted);
  const why = "The published tags start with a v, and the installer's check does not ask for it.";
  const fault = {
    cause: 'tag-without-v',
    says: 'has a tag without its v',
    why,
    remedy: retag(sighted, variable, line),
  };
  return isCertain ? fault : { ...fault, severity: 'warning' };
};

const otherLine: Test = (sighted, variable, line) => {
  const { need, since = line } = sighted.image;
  const own = lineOf(/^v([34]\.\d+)/.exec(sighted.parts.tag ?? '')?.[1] ?? line);
  if (own === line) return;
  const isAbsent = compareVersions(own, since) < 0;
  return {
    cause: 'image-of-other-line',
    says: `is of ${own}, but the cluster is to be ${line}`,
    why: isAbsent ? `It was first released with ${since}.` : "The installer writes its config for the cluster's line.",
    remedy: retag(sighted, variable, line),
    // An add-on of the line before often works.
    ...(isAbsent || need === 'core' ? {} : { severity: 'warning' }),
  };
};

const neverPublished: Test = (sighted, variable, line) => {
  const { parts, result } = sighted;
  const numbers = numbersIn(parts.tag ?? '');
  const fault = {
    says: 'has a tag that was never published',
    remedy: retag(sighted, variable, line),
    assuming: AS_PUBLISHED,
  };
  if (isOrigins(sighted) && isPatch(numbers) && !knowsPatches(result))
    return { ...fault, cause: 'origin-has-one-version', why: ONE_VERSION };
  if (!isRedHats(parts) || parts.tag !== `v${line}.0` || !isPatch(result.release.version)) return;
  return {
    ...fault,
    cause: 'enterprise-has-no-zero',
    why: "The enterprise product's first release of a line has a higher number. x.y.0 is origin's.",
  };
};

const TESTS = [untagged, withoutV, otherLine, neverPublished];

export const judgeTag: Judge = (sighted) => {
  const { image, result } = sighted;
  const variable = tagVariable(sighted);
  if (!variable || !image.since || (image.from === 'fixed' && !image.prefix) || isOtherLine(result)) return undefined;
  const fault = TESTS.reduce<Fault | undefined>(
    (found, test) => found ?? test(sighted, variable, result.release.line),
    undefined,
  );
  if (!fault) return undefined;
  const { says, ...rest } = fault;
  // An image that exists passes the health check.
  const exists = ['no-version', 'image-of-other-line'].includes(fault.cause);
  const outcome = missing(exists ? { ...sighted, image: { ...image, isChecked: false } } : sighted);
  return { message: `${imageTitle(image)} ${says}`, variable, ...(fault.severity ? {} : outcome), ...rest };
};

function packageFault(result: Result, master: HostResult): Breach | undefined {
  const pattern = asText(master.vars[PACKAGES]);
  const numbers = numbersIn(pattern);
  const variable = askedBy(result, master, pattern, PACKAGES, 'openshift_version', 'openshift_release');
  if (!numbers || !variable || isOtherLine(result) || isOn(master, 'containerized')) return undefined;
  const message = `no package has the version ${pattern}`;
  const remedy = `${moveToLine(result, master, variable, lineOf(numbers))}.`;
  if (floats(numbers) && pattern.endsWith(numbers)) {
    // The excluder is asked for with a star of its own.
    const stopsAt = result.hosts.some(({ effects }) => effects.packages) && 'packages';
    return {
      cause: 'package-without-star',
      message,
      why: 'yum takes a version whole, unless it ends in a star.',
      remedy,
      variable,
      stopsAt,
    };
  }
  const hasOwnRepository =
    master.setting('openshift_additional_repos') || !isOn(master, 'openshift_enable_origin_repo', true);
  if (isEnterpriseHost(master) || !isPatch(numbers) || hasOwnRepository || knowsPatches(result)) return undefined;
  const stopsAt = stopForPackages(result, master, variable === 'openshift_release');
  return {
    cause: 'origin-has-one-version',
    message,
    why: ONE_VERSION,
    remedy,
    variable,
    stopsAt,
    assuming: AS_PUBLISHED,
  };
}

export const unavailableVersion = {
  id: 'unavailable-version',
  severity: 'error',
  claim: "Each image tag and package version is one that was published, and is of the cluster's line.",
  symptom: 'yum finds no such package, or pods stay in ImagePullBackOff or run another release.',
  check: (result, _cluster, report) => {
    const master = result.groups.firstMaster;
    if (result.extent !== 'whole' || !master) return;
    const blamed = namesOwnImages(result) ? reportFirst(result, [judgeForm], judgeTag, report) : undefined;
    const fault = packageFault(result, master);
    if (fault && !blamed?.has(fault.variable)) report(master, fault);
  },
} as const satisfies Invariant;
