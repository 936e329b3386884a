import { isTruthy } from '../../ansible/python/value.ts';
import {
  caHasOneCertificate,
  htpasswdFileIsManaged,
  jsonVariablesParse,
  sessionSecretsFit,
} from '../refusals/masters.ts';
import { hostnamesFit, nodeGroupIsAmong, nodeGroupNames, oneNetworkPluginAtMost } from '../refusals/nodes.ts';
import { registriesAreAllowed, registryHasPassword } from '../refusals/registries.ts';
import { noRemovedVariables } from '../refusals/removed.ts';
import { deploymentTypeIsKnown } from '../refusals/services.ts';
import { glusterImagesHaveTags, nfsIsSupported } from '../refusals/storage.ts';
import { type Validator, validate, validateInTurn } from '../refusals/validator.ts';
import {
  imageTagIsWellFormed,
  packageVersionIsWellFormed,
  releaseHasThreePartsAtMost,
  releaseIsNotTooOld,
} from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';

export const SANITY_CHECKS_FILE = 'playbooks/init/sanity_checks.yml';

const CHECKS = [
  deploymentTypeIsKnown,
  registriesAreAllowed,
  imageTagIsWellFormed,
  packageVersionIsWellFormed,
  releaseHasThreePartsAtMost,
  oneNetworkPluginAtMost,
  hostnamesFit,
  releaseIsNotTooOld,
  sessionSecretsFit,
  nfsIsSupported,
  htpasswdFileIsManaged,
  noRemovedVariables,
  glusterImagesHaveTags,
  jsonVariablesParse,
  registryHasPassword,
];

export function checkNodeGroups(run: Run, file: string): void {
  const { firstMaster, nodes } = run.groups;
  if (!firstMaster || nodes.length === 0) return;
  run.place = { at: file, task: 'Validate openshift_node_groups and openshift_node_group_name' };
  const names = nodeGroupNames(firstMaster);
  if (Array.isArray(names)) validateInTurn(nodes, [nodeGroupIsAmong(names)]);
  else run.refuse(firstMaster, names);
}

/** `skippable` where the playbook honours `skip_sanity_checks`, for which even the text "false" is true. */
type SanityChecks = (select: Hosts, options: { skippable: boolean }) => Step;

/** One task runs all of `checks` on a host before it turns to the next. */
export function sanityChecksOf(checks: readonly Validator[], laterTasks?: (firstMaster: Host) => void): SanityChecks {
  return (select, { skippable }) => ({
    name: 'sanity checks',
    perform: (run) => {
      const { firstMaster } = run.groups;
      run.place = { at: SANITY_CHECKS_FILE, task: 'Run variable sanity checks' };
      if (!firstMaster || (skippable && isTruthy(firstMaster.vars.get('skip_sanity_checks')))) return;
      for (const host of select(run)) for (const check of checks) validate(host, check);
      laterTasks?.(firstMaster);
    },
  });
}

export const sanityChecks = sanityChecksOf(CHECKS, (firstMaster) => {
  const { run } = firstMaster;
  if (run.does.checksNodeGroups) checkNodeGroups(run, SANITY_CHECKS_FILE);
  run.place = { at: SANITY_CHECKS_FILE, task: 'Validate openshift_master_ca_certificate when defined' };
  validate(firstMaster, caHasOneCertificate);
});
