import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { onConfiguredMasters } from './each-master.ts';

/** By provider, what its template puts around a credential. */
const QUOTES = new Map([
  ['openstack', ''],
  ['vsphere', '"'],
]);

/** The file has Git's syntax: a value is either wholly in quotes and escaped, or free of signs that mean something. */
function survives(written: string): boolean {
  return /^(?:"(?:[^"\\]|\\["\\])*"|[^"\\#;]*)$/.test(written);
}

const CANNOT = 'cannot read that file or log in to the cloud';
const IN_KUBELET = { symptom: `The run ends with "Node start failed", as the kubelet ${CANNOT}.` };
const IN_SERVICES = { symptom: `The logs of the master's and the node's services say that they ${CANNOT}.` };

function garbledCredentials(master: HostResult, result: Result): Breach[] {
  const kind = master.written.kubelet?.provider ?? '';
  const quote = QUOTES.get(kind);
  if (quote === undefined || master.setting(`openshift_cloudprovider_${kind}_conf_file`)) return [];
  return ['username', 'password']
    .map((name) => `openshift_cloudprovider_${kind}_${name}`)
    .filter((variable) => !survives(quote + settingText(master, variable) + quote))
    .map((variable) => ({
      cause: 'unescaped',
      message: `${variable} has a sign that ${kind}.conf takes for a comment, a quote or an escape`,
      why: 'The installer writes it there as it is.',
      remedy: `${quote ? 'Put' : 'Make double quotes around it part of the value, and put'} a backslash before each backslash or quote in it.`,
      variable,
      ...(hasServices(result) ? IN_SERVICES : IN_KUBELET),
    }));
}

export const garbledCloudConfig = {
  id: 'garbled-cloud-config',
  severity: 'error',
  stopsAt: 'master-node',
  claim: 'The credentials that the cloud provider reads from its config are the same as in the inventory.',
  symptom: 'The cloud provider cannot log in.',
  check: onConfiguredMasters(garbledCredentials),
} as const satisfies Invariant;
