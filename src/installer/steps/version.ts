import { rendered } from '../../ansible/templates/result.ts';
import { validateInTurn } from '../refusals/validator.ts';
import { imageTagContainsRelease, packageVersionContainsRelease } from '../refusals/versions.ts';
import { type Host, printed } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step } from '../runtime/run.ts';

const VERSION = 'openshift_version';
const PROTECT = 'openshift_protect_installed_version';

/** The release is not among them: each host keeps its own. */
const SHARED = [VERSION, 'openshift_pkg_version', 'openshift_image_tag'];

function chooseVersion(host: Host, protectsInstalled: boolean): void {
  const given = host.get(VERSION);
  if (given !== undefined && given !== '') return;
  const installed = host.get('openshift_current_version');
  const mayProtect = protectsInstalled || host.run.inventory.extraVar(PROTECT) !== undefined;
  if (installed !== undefined && mayProtect && host.flag(PROTECT, true)) {
    const cuts = host.does.cutsInstalledVersion;
    host.assign(VERSION, cuts ? (/^\d+\.\d+/.exec(printed(installed))?.[0] ?? '') : installed, {
      why: `the installed version${cuts ? ', cut to x.y' : ''}`,
      inputs: ['vars.openshift_current_version'],
      behaviour: 'cutsInstalledVersion',
    });
    return;
  }
  const release = host.get('openshift_release');
  if (release !== undefined) host.assign(VERSION, release, { why: 'the release', inputs: ['vars.openshift_release'] });
  else
    host.assign(VERSION, host.does.defaultRelease, {
      why: "the build's default release",
      behaviour: 'defaultRelease',
    });
}

function resolveOnFirstMaster(host: Host, protectsInstalled: boolean): void {
  chooseVersion(host, protectsInstalled);
  const version = printed(host.get(VERSION));
  const reason = { why: `not set, so made from ${VERSION}`, inputs: [`vars.${VERSION}`] };
  if (host.get('openshift_pkg_version') === undefined) host.assign('openshift_pkg_version', `-${version}*`, reason);
  if (host.get('openshift_image_tag') === undefined) host.assign('openshift_image_tag', `v${version}`, reason);
  validateInTurn([host], [imageTagContainsRelease, packageVersionContainsRelease]);
}

/** Resolves the version on the first master, and copies it over that of the selected hosts. */
export function resolveVersion(select: Hosts, { protectsInstalled }: { protectsInstalled: boolean }): Step {
  return {
    name: 'version',
    perform: (run) => {
      const { firstMaster } = run.groups;
      const hosts = select(run);
      if (!firstMaster) {
        const failure = problem(
          'undefined-variable',
          undefined,
          'there is no first master to take the version from',
          'Add a masters group.',
        );
        if (hosts[0]) run.refuse(hosts[0], failure);
        return;
      }
      resolveOnFirstMaster(firstMaster, protectsInstalled);
      for (const name of SHARED) {
        const value = rendered(firstMaster.get(name));
        const reason = { why: 'copied from the first master', inputs: [`vars.${name}`], source: firstMaster.name };
        for (const host of hosts) if (host !== firstMaster) host.assign(name, value, reason);
      }
    },
  };
}
