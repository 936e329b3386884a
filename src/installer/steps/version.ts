import { asText } from '../../ansible/python/text.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { NO_MASTERS } from '../refusals/nodes.ts';
import { rowsCheck } from '../refusals/rows.ts';
import { imageTagContainsRelease, packageVersionContainsRelease } from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import type { Hosts, Step } from '../runtime/run.ts';

const VERSION = 'openshift_version';
const PROTECT = 'openshift_protect_installed_version';

const FIRST_MASTER = { folder: 'roles/openshift_version', file: 'tasks/first_master.yml' };
const ASSERTIONS = [
  { task: 'assert openshift_release in openshift_image_tag', check: imageTagContainsRelease },
  { task: 'assert openshift_release in openshift_pkg_version', check: packageVersionContainsRelease },
];

/** The release is not among them: each host keeps its own. */
const SHARED = [VERSION, 'openshift_pkg_version', 'openshift_image_tag'];

function chooseVersion(host: Host, protectsInstalled: boolean): void {
  const given = host.vars.get(VERSION);
  if (given !== undefined && given !== '') return;
  const installed = host.vars.get('openshift_current_version');
  const mayProtect = protectsInstalled || host.run.inventory.extraVar(PROTECT) !== undefined;
  if (installed !== undefined && mayProtect && host.vars.flag(PROTECT, true)) {
    const cuts = host.does.cutsInstalledVersion;
    host.vars.assign(VERSION, cuts ? (/^\d+\.\d+/.exec(asText(installed))?.[0] ?? '') : installed, {
      why: `the installed version${cuts ? ', cut to x.y' : ''}`,
      inputs: ['vars.openshift_current_version'],
      behaviour: 'cutsInstalledVersion',
    });
    return;
  }
  const release = host.vars.get('openshift_release');
  if (release !== undefined)
    host.vars.assign(VERSION, release, { why: 'the release', inputs: ['vars.openshift_release'] });
  else
    host.vars.assign(VERSION, host.does.defaultRelease, {
      why: "the build's default release",
      behaviour: 'defaultRelease',
    });
}

const checkAssertions = rowsCheck(ASSERTIONS, FIRST_MASTER);

function resolveOnFirstMaster(host: Host, protectsInstalled: boolean): void {
  host.run.place = { at: `${FIRST_MASTER.folder}/${FIRST_MASTER.file}`, task: 'set_fact' };
  chooseVersion(host, protectsInstalled);
  const version = asText(host.vars.get(VERSION));
  const reason = { why: `not set, so made from ${VERSION}`, inputs: [`vars.${VERSION}`] };
  if (host.vars.get('openshift_pkg_version') === undefined)
    host.vars.assign('openshift_pkg_version', `-${version}*`, reason);
  if (host.vars.get('openshift_image_tag') === undefined)
    host.vars.assign('openshift_image_tag', `v${version}`, reason);
  checkAssertions([host]);
}

export function shareVersion(firstMaster: Host, hosts: readonly Host[]): void {
  for (const name of SHARED) {
    const value = rendered(firstMaster.vars.get(name));
    const reason = { why: 'copied from the first master', inputs: [`vars.${name}`], source: firstMaster.name };
    for (const host of hosts) if (host !== firstMaster) host.vars.assign(name, value, reason);
  }
}

/** Resolves the version on the first master, and copies it over that of the selected hosts. */
export function resolveVersion(select: Hosts, { protectsInstalled }: { protectsInstalled: boolean }): Step {
  return {
    name: 'version',
    perform: (run) => {
      const { firstMaster } = run.groups;
      const hosts = select(run);
      if (!firstMaster) {
        run.place = { at: 'playbooks/init/version.yml', task: 'set_fact' };
        if (hosts[0]) run.refuse(hosts[0], NO_MASTERS);
        return;
      }
      resolveOnFirstMaster(firstMaster, protectsInstalled);
      shareVersion(firstMaster, hosts);
    },
  };
}
