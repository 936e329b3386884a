import { compareVersions } from '../../ansible/python/loose-version.ts';
import { asText } from '../../ansible/python/text.ts';
import { hasLostZero, LINES, lineOf } from '../../builds/released.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { fits, wantedPackages } from '../../cluster/packages.ts';
import { floats, numbersIn, tagOf } from '../../cluster/versions.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { ClusterNode } from '../../contract/outcome.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, hasServices, isEnterpriseHost, isOn } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { reportLeftNodes } from './left-nodes.ts';
import { moveToLine } from './line-remedy.ts';
import { isStale } from './stale-image.ts';
import { stopForImage, stopForPackages } from './stops.ts';

interface Skew extends Pick<Breach, 'cause' | 'message' | 'why' | 'remedy' | 'severity' | 'stopsAt'> {
  /** The first of them that is set is pointed at. */
  readonly variables?: readonly string[];
}

type LineTest = (result: Result, master: HostResult) => Skew | undefined;
type Test = (result: Result, master: HostResult, node: ClusterNode) => Skew | undefined;

function lineToInstall({ vars }: HostResult): string {
  return lineOf(asText(vars.openshift_version));
}

function installedOn({ machine }: HostResult): string | undefined {
  return numbersIn(machine.installedVersion ?? '');
}

export function isOtherLine(result: Result): boolean {
  const [release, master] = [result.release, result.groups.firstMaster];
  const line = master ? lineToInstall(master) : '';
  // In containers that is a version, though of no line.
  if (line === 'latest' && hasServices(result)) return false;
  return line !== '' && line !== release.line && line !== master?.account?.defaultRelease;
}

/** A line lacks the images that came after it, and origin's repository may hold none of its packages. */
function stopForLine(result: Result, master: HostResult, line: string): Checkpoint | false {
  const { artefacts } = result.given;
  const lacksPackages =
    !isEnterpriseHost(master) && artefacts.hasFixedRepository() && isOn(master, 'openshift_enable_origin_repo', true);
  if (lacksPackages) return stopForPackages(result, master, true);
  const absent = artefacts
    .imagesOn(master, true)
    .filter(({ from, since = line }) => from === 'pattern' && compareVersions(line, since) < 0);
  return absent.map((image) => stopForImage(result, master, image)).find(Boolean) ?? false;
}

const otherLine: LineTest = (result, master) => {
  const [line, own] = [lineToInstall(master), result.release.line];
  // A release that has lost its zero is left out, being an error of its own.
  if (!isOtherLine(result) || hasLostZero(line)) return;
  const variable = firstSet(master, 'openshift_version', 'openshift_release');
  const isInstalled = lineOf(installedOn(master) ?? '') === line;
  return {
    cause: 'other-line',
    message: `this installer is made for ${own}, but is to install ${line}`,
    why: 'It takes the version at its word, but writes the configs and deploys the components of its own line.',
    remedy:
      variable && !isInstalled
        ? `${moveToLine(result, master, variable, own)}, or use a ${line} build of the installer.`
        : `Use a ${line} build of the installer.`,
    variables: ['openshift_version', 'openshift_release'],
    stopsAt: stopForLine(result, master, line),
  };
};

const downgrade: LineTest = ({ extent }, master) => {
  const [line, installed] = [lineToInstall(master), installedOn(master)];
  if (!installed || compareVersions(lineOf(installed), line) <= 0 || !LINES.includes(line)) return;
  const remedy = `Use a ${lineOf(installed)} build of the installer, or a later one.`;
  const message = `the hosts have ${installed}, but the run goes back to ${line}`;
  return { cause: 'downgrade', message, remedy, ...(extent === 'whole' ? {} : { severity: 'warning' }) };
};

const aheadOfMasters: LineTest = (result, master) => {
  const [line, installed] = [lineToInstall(master), installedOn(master)];
  const { given, hosts } = result;
  const isAdding =
    !given.isInstalled && given.expectsInstalled(master.name) && hosts.some(({ effects }) => effects.isNode);
  if (!isAdding || !installed || compareVersions(lineOf(installed), line) >= 0) return;
  return {
    cause: 'ahead-of-masters',
    message: `the new hosts get ${line}, but the masters have ${installed}`,
    why: 'A node may not be of a later line than its control plane.',
    remedy: `Upgrade the cluster first, or add the hosts as ${lineOf(installed)} with a build of that line.`,
    variables: ['openshift_version'],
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
  const isFirstAndOwn = [`${lineToInstall(master)}.0`, result.release.version].every((version) =>
    [images, packages].includes(version),
  );
  if (!isEnterpriseHost(master) && isFirstAndOwn) return;
  return {
    cause: 'images-unlike-packages',
    message: `the control plane runs ${images}, but the packages are ${packages}`,
    remedy: 'Set openshift_image_tag and openshift_pkg_version to one version.',
    variables: ['openshift_image_tag', 'openshift_pkg_version'],
  };
};

/** The gravest first. Only one is reported, as the rest follow from it. */
const LINE_TESTS = [otherLine, downgrade, aheadOfMasters];
const TESTS = [releaseIsSubstring, overshoot, imagesUnlikePackages];

function skewOf(result: Result, master: HostResult, cluster: Cluster): Skew | undefined {
  const node = cluster.get(master)?.node;
  // Adding etcd hosts installs nothing of OpenShift.
  const installs = result.extent === 'whole' && (cluster.size > 0 || !result.given.expectsInstalled(master.name));
  if (!node?.controlPlane && !installs) return undefined;
  const wrongLine = LINE_TESTS.reduce<Skew | undefined>((found, test) => found ?? test(result, master), undefined);
  if (wrongLine || !node?.controlPlane) return wrongLine;
  const drift = TESTS.reduce<Skew | undefined>((found, test) => found ?? test(result, master, node), undefined);
  return drift && { ...drift, severity: 'warning' };
}

export const versionSkew = {
  id: 'version-skew',
  severity: 'error',
  claim:
    'The release matches the installer and the cluster, the image tag and the packages match the release, and an upgrade skips no node.',
  symptom: '`oc version` shows other versions than were asked for, or than the installer is made for.',
  check: (result, cluster, report) => {
    reportLeftNodes(result, report);
    const master = result.groups.firstMaster;
    const skew = master && skewOf(result, master, cluster);
    if (!skew) return;
    const { variables = [], ...breach } = skew;
    report(master, { ...breach, variable: firstSet(master, ...variables) });
  },
} as const satisfies Invariant;
