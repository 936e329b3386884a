import { type ConfigFile, configFilesOf, isProvided, isVisible } from '../../cluster/config-files.ts';
import { identityProvidersOf } from '../../cluster/identity-providers.ts';
import { MASTER_FOLDER } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, hasServices, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { onConfiguredMasters } from './each-master.ts';

const BY_HAND = 'nobody has put it there by hand';

function mayHaveFiles({ machine }: HostResult): boolean {
  return Boolean(machine.masterConfig || machine.installedVersion);
}

export function remedyFor({ use, source }: ConfigFile): string {
  if (source) return `Set ${source.variable} to a copy on the control host, and name the file ${source.path}.`;
  if (use === 'audit-policy') return 'Give the policy itself under policyConfiguration, in place of policyFile.';
  return 'Put it on each master before the install.';
}

function unwritten(master: HostResult, result: Result, file: ConfigFile): Breach {
  const { use, title, path, variable, source } = file;
  const isChosenByInstaller = use === 'provider-ca' && source?.path === path && result.given.layout().namesProviderCas;
  // A fresh host has no such folder. Other files are meant to be put in place by their user.
  const isInstallers = use !== 'other' && path.startsWith(MASTER_FOLDER);
  return {
    cause: use === 'other' ? 'left-to-user' : use,
    message: `the master config names ${path} as ${title}, but nothing writes that file`,
    why: isChosenByInstaller
      ? 'The installer names this file whatever the provider says, and writes it only if it is given a certificate.'
      : undefined,
    remedy: isChosenByInstaller
      ? `Set ${source.variable} to the CA's certificate on the control host, even if that is a public CA.`
      : remedyFor(file),
    variable,
    assuming: (!isInstallers || mayHaveFiles(master)) && BY_HAND,
    symptom: `The control plane does not come up, and the API's log says that it cannot read ${path}.`,
  };
}

function unwrittenFiles(master: HostResult, result: Result): Breach[] {
  return configFilesOf(result, master)
    .filter((file) => file.use !== 'audit-log' && !isProvided(file) && isVisible(result, master, file))
    .map((file) => unwritten(master, result, file));
}

const FILE_NAME = /^(?:[~.]*\/\S*\.\w+|[\w./-]+\.(?:crt|pem|cer))$/;

function pathsForCertificates(master: HostResult, result: Result): Breach[] {
  const used = identityProvidersOf(result, master).flatMap(({ ca, fields }) =>
    ca && fields[ca.key] && !fields.insecure ? ca.variable : [],
  );
  return [...new Set(used)]
    .filter((variable) => FILE_NAME.test(settingText(master, variable)))
    .map((variable) => ({
      cause: 'path-for-content',
      message: `${variable} is a file's name, so that name is written in place of a certificate`,
      remedy: `Give the name to ${variable}_file, and drop ${variable}.`,
      variable,
      symptom: "The control plane does not come up, and the API's log says that the CA file holds no certificate.",
    }));
}

const openstack = (name: string): string => `openshift_cloudprovider_openstack_${name}`;
const CREDENTIALS = [['auth_url'], ['username'], ['password'], ['tenant_id', 'tenant_name']];

function openstackConfig(master: HostResult, result: Result): Breach[] {
  if (master.facts?.common.cloudprovider !== 'openstack' && master.written.kubelet?.provider !== 'openstack') return [];
  const missing = CREDENTIALS.map((names) => names.map(openstack)).filter((names) => !firstSet(master, ...names));
  // With none of them, the file is evidently the user's own business.
  if (missing.length === 0 || missing.length === CREDENTIALS.length || master.setting(openstack('conf_file')))
    return [];
  return [
    {
      cause: 'cloud-config',
      message: 'the configs name /etc/origin/cloudprovider/openstack.conf, but nothing writes that file',
      why: 'The installer skips the file in silence unless it has all of the credentials.',
      remedy: `Set ${missing.map((names) => names.join(' or ')).join(', and ')}.`,
      variable: 'openshift_cloudprovider_kind',
      assuming: mayHaveFiles(master) && BY_HAND,
      stopsAt: hasServices(result) ? 'master-service' : 'master-node',
    },
  ];
}

export const missingConfigFile = {
  id: 'missing-config-file',
  severity: 'error',
  stopsAt: 'control-plane',
  claim: 'Every file that the master config names is written.',
  symptom: 'The API cannot read the file.',
  check: onConfiguredMasters((master, result) => [
    ...unwrittenFiles(master, result),
    ...pathsForCertificates(master, result),
    ...openstackConfig(master, result),
  ]),
} as const satisfies Invariant;
