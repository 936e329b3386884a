import { compareVersions } from '../../ansible/python/loose-version.ts';
import { around, consistsOf, DIGITS } from '../../ansible/python/strings.ts';
import { asText } from '../../ansible/python/text.ts';
import { isTruthy } from '../../ansible/python/value.ts';
import type { Problem, RefusalReason } from '../../contract/refusal.ts';
import { likelyVersion } from '../../contract/setup.ts';
import { memoLast } from '../../support/memo.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { isEnterprise } from '../tasks/images.ts';
import type { Row } from './rows.ts';
import { deploymentTypeIsKnown } from './services.ts';
import type { Validator } from './validator.ts';

const RELEASE = 'openshift_release';
const TAG = 'openshift_image_tag';
const PACKAGES = 'openshift_pkg_version';

export const MASTERS_FIRST = 'Run upgrade-control-plane first.';

/** A tag or package version that the inventory does not set is the fault of what it was made from. */
function origin(host: Host, variable: string): string {
  const first = host.run.groups.firstMaster ?? host;
  return [variable, 'openshift_version', RELEASE].find((name) => first.vars.definition(name)) ?? variable;
}

function describe(host: Host, variable: string): string {
  const installed = host.vars.get('openshift_current_version');
  const isGiven = (name: string): boolean =>
    Boolean(host.run.groups.firstMaster?.vars.definition(name) ?? host.vars.definition(name));
  const source = installed && !isGiven('openshift_version') ? `the installed ${installed}` : origin(host, variable);
  return `${variable}=${asText(host.vars.get(variable)) || '""'}${isGiven(variable) ? '' : ` (made from ${source})`}`;
}

function malformed(reason: RefusalReason, host: Host, variable: string, example: string): Problem {
  return problem(reason, origin(host, variable), `${describe(host, variable)} is malformed`, `Write it as ${example}.`);
}

/** Zero unless it is numbers with dots between. Each host is asked about the same version in turn. */
const partsIn = memoLast((text: string): number => {
  const parts = text.split('.');
  return parts.every((part) => consistsOf(part, DIGITS)) ? parts.length : 0;
});

/** Whether a text is so many numbers with dots between. */
export function hasParts(text: string, least: number, most = Infinity): boolean {
  return partsIn(text) >= least && partsIn(text) <= most;
}

export function withoutV(version: string): string {
  return version.startsWith('v') ? version.slice(1) : version;
}

export const releaseHasNumericParts: Validator = (host) => {
  const release = host.vars.get(RELEASE);
  if (release === undefined || (typeof release === 'string' && hasParts(release, 2, 4))) return;
  const isUnstripped = hasParts(withoutV(asText(release)), 2, 4);
  const example = `"${host.does.defaultRelease}", in quotes${isUnstripped ? ' and, as an extra var, without the v' : ''}`;
  return malformed('release-format', host, RELEASE, example);
};

export const releaseHasThreePartsAtMost: Validator = (host) => {
  const release = host.vars.get(RELEASE);
  if (!isTruthy(release) || hasParts(withoutV(asText(release)), 1, 3)) return;
  return host.does.checksVersionFormats && malformed('release-format', host, RELEASE, 'x.y or x.y.z');
};

function isEnterpriseTag(tag: string): boolean {
  const [version, release] = around(tag, '-');
  return version.startsWith('v') && hasParts(version.slice(1), 2) && (release === undefined || hasParts(release, 1));
}

/** Anything may follow the first digit of the second number. */
function isOriginTag(tag: string): boolean {
  const [major, rest = ''] = around(withoutV(tag), '.');
  return hasParts(`${major}.${rest.charAt(0)}`, 2);
}

export const imageTagFits =
  (fitsOrigin: (tag: string) => boolean): Validator =>
  (host) => {
    const tag = host.vars.get(TAG);
    if (!isTruthy(tag) || tag === 'latest' || (isEnterprise(host) ? isEnterpriseTag : fitsOrigin)(asText(tag))) return;
    return malformed('image-tag-format', host, TAG, `v${host.does.defaultRelease}.14`);
  };

export const imageTagIsWellFormed = imageTagFits(isOriginTag);

export const packageVersionIsWellFormed: Validator = (host) => {
  const version = host.vars.get(PACKAGES);
  if (!isTruthy(version) || asText(version).startsWith('-') || !host.does.checksVersionFormats) return;
  return malformed('pkg-version-format', host, PACKAGES, `-${host.does.defaultRelease}.14, with the dash`);
};

/** The comparison is by substring, so 3.1 is found in v3.10. */
function containsRelease(reason: RefusalReason, variable: string): Validator {
  return (host) => {
    const release = asText(host.vars.get(RELEASE) ?? host.does.defaultRelease);
    const value = host.vars.get(variable);
    if (value === undefined || (typeof value === 'string' && value.includes(release))) return;
    const isText = typeof value === 'string';
    const message = `${describe(host, variable)} ${isText ? `does not contain the release, ${release}` : 'is not read as text'}`;
    const remedy = isText ? `Set ${variable} and ${RELEASE} to one version.` : 'Put it in quotes.';
    const followsMasters =
      host.run.setup.playbook === 'upgrade-nodes' &&
      origin(host, variable) !== 'openshift_version' &&
      !host.vars.definition(variable);
    return problem(reason, origin(host, variable), message, followsMasters ? MASTERS_FIRST : remedy);
  };
}

export const imageTagContainsRelease = containsRelease('image-tag-release', TAG);
export const packageVersionContainsRelease = containsRelease('pkg-version-release', PACKAGES);

export const releaseIsNotTooOld: Validator = (host) => {
  if (!host.does.checksOldReleases) return;
  const remedy = `Set ${RELEASE}="${host.does.defaultRelease}".`;
  if (isEnterprise(host)) {
    const isOld = /^3.8/.test(asText(host.vars.get('openshift_version')));
    return (
      isOld &&
      problem('unsupported-release', origin(host, 'openshift_version'), 'enterprise 3.8 cannot be installed', remedy)
    );
  }
  const isUnnamed =
    host.vars.flag('containerized') && !isTruthy(host.vars.get(RELEASE)) && !isTruthy(host.vars.get(TAG));
  return (
    isUnnamed &&
    problem('unsupported-release', 'containerized', 'containerized origin needs a release or a tag', remedy)
  );
};

const SCHEDULED_RELEASES = ['3.6', '3.7', '3.8', '3.9', '3.10', 'latest'];

export const releaseHasSchedulerDefaults: Validator = (host) => {
  const variable = host.vars.has(RELEASE) ? RELEASE : 'openshift_version';
  const version = asText(host.vars.get(variable));
  if ([...SCHEDULED_RELEASES, host.does.defaultRelease].includes(version.split('.', 2).join('.'))) return;
  const remedy = `Set ${RELEASE}="${host.does.defaultRelease}", in quotes.`;
  const message = host.vars.has(variable)
    ? `there are no scheduler defaults for ${version}`
    : "the scheduler's defaults need a release, and this run gives the master none";
  return problem('unsupported-release', variable, message, remedy);
};

function reachesTarget(variable: string, lead: string): Validator {
  return (host) => {
    const [value, target] = [host.vars.get(variable), host.run.build.line];
    if (value === undefined || value === '') return;
    const start = typeof value === 'string' ? value.indexOf(lead) : -1;
    if (start >= 0 && compareVersions(asText(value).slice(start + 1), target) >= 0) return;
    const message = `${describe(host, variable)} ${start < 0 ? `is not text with a leading ${lead}` : `is below the upgrade's ${target}`}`;
    return problem('upgrade-version', origin(host, variable), message, `Choose a ${target} version, or remove it.`);
  };
}

const releaseIsTarget: Validator = (host) => {
  const [release, target] = [asText(host.vars.get(RELEASE)), host.run.build.line];
  if (!host.vars.has(RELEASE) || compareVersions(release, target) === 0) return;
  return problem(
    'upgrade-version',
    RELEASE,
    `${RELEASE}=${release} is not the upgrade's ${target}`,
    host.run.inventory.extraVar(RELEASE) ? 'Drop the extra var.' : `Set ${RELEASE}="${target}".`,
  );
};

export const UPGRADE_TARGET_CHECKS = [reachesTarget(PACKAGES, '-'), reachesTarget(TAG, 'v'), releaseIsTarget];

export function installedVersionOf({ name, machine, run }: Host): string | undefined {
  return likelyVersion(name, machine, run.setup, run.build.line);
}

export function notInstalled(): Problem {
  const remedy = 'Install first. To simulate that, pass --from BUILD or give the machine an installedVersion.';
  return problem(
    'not-installed',
    undefined,
    'no installation is known on the host, so there is none to upgrade',
    remedy,
  );
}

const isInstalled: Validator = (host) => !host.vars.has('openshift_current_version') && notInstalled();

const isRecentEnough: Validator = (host) => {
  const installed = host.vars.get('openshift_current_version');
  const [major, minor] = host.run.build.line.split('.');
  const oldest = `${major}.${Number(minor) - 1}`;
  if (installed === undefined || isEnterprise(host) || compareVersions(asText(installed), oldest) >= 0) return;
  return problem(
    'upgrade-version',
    undefined,
    `the installed ${installed} is older than ${oldest}`,
    `Upgrade to ${oldest} first.`,
  );
};

export const INSTALLED_VERSION_ROWS: readonly Row[] = [
  { task: 'Fail when OpenShift is not installed', check: isInstalled },
  // The package is named after the type. The fact steps ask for no packages.
  {
    task: 'Check latest available OpenShift RPM version',
    when: ({ run }) => run.isWhole,
    check: deploymentTypeIsKnown,
  },
  { task: 'Fail when openshift version does not meet minimum requirement for Origin upgrade', check: isRecentEnough },
];
