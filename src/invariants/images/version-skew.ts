import { compareVersions } from '../../ansible/python/loose-version.ts';
import { asText } from '../../ansible/python/text.ts';
import { hasLostZero, LINES, lineOf } from '../../builds/released.ts';
import type { ClusterNode } from '../../cluster/cluster.ts';
import { fits, wantedPackages } from '../../cluster/packages.ts';
import { floats, numbersIn, tagOf } from '../../cluster/versions.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, settingText } from '../../contract/settings.ts';
import type { Invariant, Violation } from '../invariant.ts';
import { isStale } from './stale-image.ts';

interface Skew extends Pick<Violation, 'cause' | 'message' | 'remedy'> {
  /** The first of them that is set is pointed at. */
  readonly variables?: readonly string[];
}

type Test = (result: Result, master: HostResult, node: ClusterNode) => Skew | undefined;

function lineToInstall({ vars }: HostResult): string {
  return lineOf(asText(vars.openshift_version));
}

function installedOn({ machine }: HostResult): string | undefined {
  return numbersIn(machine.installedVersion ?? '');
}

const downgrade: Test = (_result, master) => {
  const [line, installed] = [lineToInstall(master), installedOn(master)];
  if (!installed || compareVersions(lineOf(installed), line) <= 0 || !LINES.includes(line)) return;
  const remedy = `Use a ${lineOf(installed)} build of the installer, or a later one.`;
  return { cause: 'downgrade', message: `the hosts have ${installed}, but the run goes back to ${line}`, remedy };
};

const otherLine: Test = ({ release }, master) => {
  const line = lineToInstall(master);
  // A release that has lost its zero is left out, being an error of its own.
  if (line === release.line || line === master.account?.defaultRelease || hasLostZero(line)) return;
  return {
    cause: 'other-line',
    message: `this installer is made for ${release.line}, but is to install ${line}`,
    remedy: `Use a ${line} build of the installer.`,
    variables: ['openshift_version', 'openshift_release'],
  };
};

const releaseIsSubstring: Test = (_result, { vars }, { controlPlane }) => {
  const [release, tag] = [asText(vars.openshift_release), numbersIn(tagOf(controlPlane?.name ?? ''))];
  if (floats(release) || !tag || floats(tag) || tag === release) return;
  return {
    cause: 'release-is-substring',
    message: `the release is ${release}, but the image tag is ${tag}; the installer compares them as text`,
    remedy: 'Set both to one version.',
    variables: ['openshift_release'],
  };
};

const overshoot: Test = (result, master, { packages }) => {
  if (master.effects.packages !== 'clients-first' || !packages) return;
  if (packages === installedOn(master) || fits(packages, wantedPackages(result, master))) return;
  return {
    cause: 'clients-pull-newest',
    message: `the masters' packages go to ${packages}, past the ${asText(master.vars.openshift_pkg_version)} that is asked for`,
    remedy: 'Use a build that upgrades the packages together; `factsim bisect` finds the first.',
    variables: ['openshift_pkg_version', 'openshift_release'],
  };
};

const imagesUnlikePackages: Test = (result, master, node) => {
  const [images, { packages }] = [node.controlPlane?.version, node];
  if (!images || !packages || images === packages || isStale(result, node)) return;
  // Origin published one version for each line, so pinning that one lets nothing drift.
  const type = firstSet(master, 'openshift_deployment_type') ?? 'deployment_type';
  const isFirstAndOwn = [`${lineToInstall(master)}.0`, result.release.version].every((version) =>
    [images, packages].includes(version),
  );
  if (settingText(master, type) === 'origin' && isFirstAndOwn) return;
  return {
    cause: 'images-unlike-packages',
    message: `the control plane runs ${images}, but the packages are ${packages}`,
    remedy: 'Set openshift_image_tag and openshift_pkg_version to one version.',
    variables: ['openshift_image_tag', 'openshift_pkg_version'],
  };
};

/** The gravest first. Only one is reported, as the rest follow from it. */
const TESTS = [downgrade, otherLine, releaseIsSubstring, overshoot, imagesUnlikePackages];

export const versionSkew = {
  id: 'version-skew',
  severity: 'warning',
  claim: 'The release, the image tag, the packages and the installer agree on the version.',
  symptom: '`oc version` shows other versions than were asked for.',
  check: (result, cluster, report) => {
    const master = result.groups.firstMaster;
    const node = master && cluster.get(master)?.node;
    if (!master || !node?.controlPlane) return;
    const skew = TESTS.reduce<Skew | undefined>((found, test) => found ?? test(result, master, node), undefined);
    if (!skew) return;
    const { variables = [], ...violation } = skew;
    report(master, { ...violation, variable: firstSet(master, ...variables) });
  },
} as const satisfies Invariant;
