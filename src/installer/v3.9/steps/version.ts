import { around } from '../../../ansible/python/strings.ts';
import { asText, str } from '../../../ansible/python/text.ts';
import { isTruthy, type Value } from '../../../ansible/python/value.ts';
import { lineOf } from '../../../builds/released.ts';
import { repositoryVersion } from '../../../contract/setup.ts';
import { not, oneOf } from '../../refusals/conditions.ts';
import { NO_MASTERS } from '../../refusals/nodes.ts';
import { checkRows, type Row } from '../../refusals/rows.ts';
import { deploymentTypeIsKnown } from '../../refusals/services.ts';
import { type Validator, validate } from '../../refusals/validator.ts';
import { hasParts } from '../../refusals/versions.ts';
import type { Host } from '../../runtime/host.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Step } from '../../runtime/run.ts';
import { shareVersion } from '../../steps/version.ts';
import { isEnterprise } from '../../tasks/images.ts';
import { isContainerized } from './basic-facts.ts';

const VERSION = 'openshift_version';
const RELEASE = 'openshift_release';
const TAG = 'openshift_image_tag';
const PACKAGES = 'openshift_pkg_version';
const CRIO_ONLY = 'openshift_use_crio_only';
const PROTECT = 'openshift_protect_installed_version';

const FOLDER = 'roles/openshift_version';

/** What the repository and the newest image both answer. */
export function offeredVersion({ run }: Host): string {
  return repositoryVersion(run.setup.registry, run.build);
}

function setVersion({ vars }: Host, value: Value, why: string, input?: string): void {
  vars.assign(VERSION, value, { why, inputs: input ? [input] : [] });
}

/** Undefined, and refused, if the variable is not read as text. */
function textOf(host: Host, variable: string, reason: 'template-error' | 'undefined-variable'): string | undefined {
  const value = host.vars.get(variable);
  if (typeof value === 'string' || value === undefined) return value;
  return void host.run.refuse(host, problem(reason, variable, `${variable} is not read as text`, 'Put it in quotes.'));
}

/** The version in a tag or a package version is what follows its first character, whichever that is. */
function takeVersionFrom(host: Host, variable: string): void {
  if (host.vars.has(VERSION)) return;
  // A list can be cut, and only then lacks the method that splits.
  const given = textOf(
    host,
    variable,
    Array.isArray(host.vars.get(variable)) ? 'undefined-variable' : 'template-error',
  );
  if (given === undefined) return;
  const version = variable === TAG && given === 'latest' ? given : around(given.slice(1), '-')[0];
  setVersion(host, version, `cut out of ${variable}`, `vars.${variable}`);
}

function keepInstalledVersion(host: Host): void {
  const installed = host.facts?.common.version;
  const given = host.vars.get(VERSION);
  if (installed === undefined || (given !== undefined && given !== '') || !host.vars.flag(PROTECT, true)) return;
  setVersion(host, installed, 'the installed version', 'common.version');
}

function askRepository(host: Host): void {
  host.run.place = { at: `${FOLDER}/tasks/first_master_rpm_version.yml`, task: 'set_fact' };
  takeVersionFrom(host, PACKAGES);
  host.run.place = { at: `${FOLDER}/tasks/check_available_rpms.yml`, task: 'Get available RPM version' };
  validate(host, deploymentTypeIsKnown);
  if (!host.vars.has(VERSION)) setVersion(host, offeredVersion(host), 'what the repository offers');
}

function askImage(host: Host, release: Value | undefined): void {
  const { vars, run, does } = host;
  run.place = { at: `${FOLDER}/tasks/first_master_containerized_version.yml`, task: 'set_fact' };
  const [printed] = around(offeredVersion(host), '-');
  const hasDocker = !isTruthy(vars.get(CRIO_ONLY));
  takeVersionFrom(host, TAG);
  if (!vars.has(VERSION) && release !== undefined) setVersion(host, asText(release), 'the release', `vars.${RELEASE}`);
  if (!vars.has(VERSION)) {
    const message = `with ${CRIO_ONLY} there is no Docker to ask the latest image for its version`;
    if (!hasDocker) run.refuse(host, problem('undefined-variable', CRIO_ONLY, message, `Set ${TAG}.`));
    setVersion(host, printed, 'what the latest image prints');
  }
  if (textOf(host, VERSION, 'undefined-variable')?.split('.').length === 2 && hasDocker) {
    validate(host, deploymentTypeIsKnown);
    if (does.losesOriginImageVersion && !isEnterprise(host))
      vars.assign(VERSION, '', { why: 'misread from what the image prints', behaviour: 'losesOriginImageVersion' });
    else setVersion(host, printed, 'what the image of that release prints');
  }
  const [version, offset] = around(str(vars.get(VERSION) ?? ''), '+');
  if (offset !== undefined) setVersion(host, version, 'without its commit');
}

interface VersionOptions {
  /** The play has the build's line for a release, and does not protect the installed version unless an extra var does. */
  readonly isUpgrade?: boolean;
}

/** One that the inventory sets has become a fact, which beats the play's. */
function releaseOn({ vars, run }: Host, { isUpgrade }: VersionOptions): Value | undefined {
  return vars.get(RELEASE) ?? (isUpgrade ? run.build.line : undefined);
}

/** `roles/openshift_version/tasks/first_master.yml` */
function chooseVersion(host: Host, options: VersionOptions): void {
  const { vars, run } = host;
  const place = { at: `${FOLDER}/tasks/first_master.yml`, task: 'set_fact' };
  run.place = place;
  if (!options.isUpgrade || run.inventory.extraVar(PROTECT)) keepInstalledVersion(host);
  if (isContainerized(host)) askImage(host, releaseOn(host, options));
  else askRepository(host);
  run.place = place;
  const version = asText(vars.get(VERSION));
  const reason = { why: `not set, so made from ${VERSION}`, inputs: [`vars.${VERSION}`] };
  if (!vars.has(PACKAGES)) vars.assign(PACKAGES, `-${version}`, reason);
  if (!vars.has(TAG)) vars.assign(TAG, `v${version}`, reason);
}

/** What a further host finds. A repository of which nothing is known may well have the x.y.z that is asked for. */
function foundVersion(host: Host): string {
  const { setup, build, unknown } = host.run;
  const [version, offered] = [asText(host.vars.get(VERSION)), offeredVersion(host)];
  const isLikely = hasParts(version, 3, 3) && lineOf(version) === build.line;
  if (version === offered || !isLikely || !setup.trustsPins || setup.registry.openshift !== undefined) return offered;
  unknown.versions.add(version);
  return version;
}

const versionIsOffered: Validator = (host) => {
  const [version, offered] = [host.vars.get(VERSION), foundVersion(host)];
  if (version === offered) return;
  const first = host.run.groups.firstMaster ?? host;
  const variable = [VERSION, isContainerized(first) ? TAG : PACKAGES].find((name) => first.vars.definition(name));
  const message = `the version is ${asText(version) || 'empty'}, but the repository offers ${offered}`;
  const remedy =
    'Choose the version that the repository offers, in full. If it offers another, say so with --registry.';
  return problem('version-unavailable', variable, message, remedy);
};

/** The comparison is by prefix, so 3.1 is found in 3.10. */
const releaseIsOffered =
  (options: VersionOptions): Validator =>
  (host) => {
    const [release, offered] = [releaseOn(host, options), foundVersion(host)];
    if (release === undefined || offered.startsWith(asText(release))) return;
    const message = `${RELEASE}=${asText(release)} is not the start of the repository's version, ${offered}`;
    const remedy = `Set ${RELEASE}="${host.does.defaultRelease}". If the repository offers another version, say so with --registry.`;
    return problem('pkg-version-release', RELEASE, message, remedy);
  };

const packageChecks = (options: VersionOptions): readonly Row[] => [
  {
    when: oneOf(not(isContainerized), ({ does }) => does.checksRpmsInContainers),
    rows: [
      { file: 'tasks/check_available_rpms.yml', task: 'Get available RPM version', check: deploymentTypeIsKnown },
      { task: 'Fail if rpm version and docker image version are different', check: versionIsOffered },
    ],
  },
  {
    task: 'For an RPM install, abort when the release requested does not match the available version.',
    when: not(isContainerized),
    check: releaseIsOffered(options),
  },
];

/** `roles/openshift_version/tasks/masters_and_nodes.yml` */
function checkPackages(hosts: readonly Host[], options: VersionOptions): void {
  checkRows(packageChecks(options), hosts, { folder: FOLDER, file: 'tasks/masters_and_nodes.yml' });
}

/** `playbooks/init/version.yml`: the first master chooses, `shares` get a copy, and `checks` ask their repository. */
export function resolveVersion(shares: Hosts, checks: Hosts, options: VersionOptions = {}): Step {
  return {
    name: 'version',
    perform: (run) => {
      const { firstMaster } = run.groups;
      if (firstMaster) chooseVersion(firstMaster, options);
      run.place = { at: 'playbooks/init/version.yml', task: 'set_fact' };
      if (!firstMaster) {
        for (const host of shares(run).slice(0, 1)) run.refuse(host, NO_MASTERS);
        return;
      }
      shareVersion(firstMaster, shares(run));
      checkPackages(checks(run), options);
    },
  };
}
