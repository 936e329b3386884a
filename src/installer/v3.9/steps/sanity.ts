import { around } from '../../../ansible/python/strings.ts';
import { hostnamesFit, pluginsOn, severalPlugins } from '../../refusals/nodes.ts';
import { deploymentTypeIsKnown } from '../../refusals/services.ts';
import { nfsIsSupported } from '../../refusals/storage.ts';
import type { Validator } from '../../refusals/validator.ts';
import {
  hasParts,
  imageTagFits,
  packageVersionIsWellFormed,
  releaseHasThreePartsAtMost,
  releaseIsNotTooOld,
  withoutV,
} from '../../refusals/versions.ts';
import { problem } from '../../runtime/refusal.ts';
import { sanityChecksOf } from '../../steps/sanity.ts';
import { isEnterprise } from '../../tasks/images.ts';

const SDN = 'openshift_use_openshift_sdn';
const PLUGINS = ['flannel', 'nuage', 'contiv', 'calico'].map((plugin) => `openshift_use_${plugin}`);
const NO_PLUGIN = problem('network-plugins', SDN, 'no network plugin is on', 'Switch one on, or use a later build.');

/** Three numbers, and perhaps a suffix of plain characters. */
function isOriginTag(tag: string): boolean {
  const [version, suffix = ''] = around(withoutV(tag), '-');
  return hasParts(version, 3, 3) && !/[^\w.-]/.test(suffix);
}

const networkPluginsFit: Validator = (host) => {
  const on = pluginsOn(host, PLUGINS);
  return on.length === 0 ? host.does.needsNetworkPlugin && NO_PLUGIN : severalPlugins(on);
};

const CHECKS: readonly Validator[] = [
  deploymentTypeIsKnown,
  imageTagFits(isOriginTag),
  (host) => !isEnterprise(host) && releaseIsNotTooOld(host),
  packageVersionIsWellFormed,
  releaseHasThreePartsAtMost,
  networkPluginsFit,
  hostnamesFit,
  (host) => isEnterprise(host) && releaseIsNotTooOld(host),
  (host) => host.does.refusesNfs && nfsIsSupported(host),
];

export const sanityChecks = sanityChecksOf(CHECKS);
