import { compareVersions } from '../ansible/python/loose-version.ts';
import { hasLostZero, LINES, lineOf } from '../builds/released.ts';
import { fits, floats, numbersIn, tagOf, wantedPackages } from '../cluster/versions.ts';
import { printed } from '../installer/runtime/host.ts';
import { isEnterprise } from '../installer/tasks/images.ts';
import type { Invariant } from './invariant.ts';
import { isStale } from './stale-image.ts';

export const versionSkew: Invariant = {
  id: 'version-skew',
  severity: 'warning',
  claim: 'The release, the image tag, the packages and the installer agree on the version.',
  check: ({ groups: { firstMaster: host }, build }, cluster, report) => {
    const node = host && cluster.get(host);
    if (!host || !node?.controlPlane) return;
    const release = printed(host.get('openshift_release'));
    const tag = numbersIn(tagOf(node.controlPlane.name)) ?? '';
    const [images, { packages }] = [node.controlPlane.version, node];
    const skew = (cause: string, message: string, remedy: string, ...variables: string[]): void =>
      report(host, { cause, message, remedy, variable: variables.find((name) => host.definition(name)) });

    const line = lineOf(printed(host.get('openshift_version')));
    const installed = numbersIn(host.machine.installedVersion ?? '');
    if (installed && compareVersions(lineOf(installed), line) > 0 && LINES.includes(line)) {
      const remedy = `Use a ${lineOf(installed)} build of the installer, or a later one.`;
      skew('downgrade', `the hosts have ${installed}, but the run goes back to ${line}`, remedy);
    } else if (line !== build.line && line !== build.does.defaultRelease && !hasLostZero(line)) {
      // A release that has lost its zero is left out, being an error of its own.
      const message = `this installer is made for ${build.line}, but is to install ${line}`;
      skew('other-line', message, `Use a ${line} build of the installer.`, 'openshift_version', 'openshift_release');
    } else if (!floats(release) && tag && !floats(tag) && tag !== release) {
      const message = `the release is ${release}, but the image tag is ${tag}; the installer compares them as text`;
      skew('release-is-substring', message, 'Set both to one version.', 'openshift_release');
    } else if (
      packages &&
      host.upgradesClientsFirst &&
      packages !== installed &&
      !fits(packages, wantedPackages(host))
    ) {
      const message = `the masters' packages go to ${packages}, past the ${printed(host.get('openshift_pkg_version'))} that is asked for`;
      const remedy = 'Use a build that upgrades the packages together; `factsim bisect` finds the first.';
      skew('clients-pull-newest', message, remedy, 'openshift_pkg_version', 'openshift_release');
    } else if (images && packages && images !== packages && !isStale(host, node)) {
      // Origin published one version for each line, so pinning that one lets nothing drift.
      if (!isEnterprise(host) && [images, packages].includes(`${line}.0`) && [images, packages].includes(build.version))
        return;
      const remedy = 'Set openshift_image_tag and openshift_pkg_version to one version.';
      skew(
        'images-unlike-packages',
        `the control plane runs ${images}, but the packages are ${packages}`,
        remedy,
        'openshift_image_tag',
        'openshift_pkg_version',
      );
    }
  },
};
