import { posix } from 'node:path';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { CLUSTER_CERTIFICATES } from '../../cluster/config-files.ts';
import { showsInstallation } from '../../contract/machine.ts';
import { MASTER_FOLDER } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, hasServices, isOn } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { onConfiguredMasters } from './each-master.ts';

const NAMED = 'openshift_master_named_certificates';
const CA = 'openshift_master_ca_certificate';
const KEYS = ['certfile', 'keyfile', 'cafile'];

function dictionariesIn(master: HostResult, variable: string): Dict[] {
  return [rendered(master.setting(variable)?.value)].flat().filter(isDict);
}

/** Whether a later file of that base name takes the place of an entry's own, as all go to one folder. */
function isOverwritten(entry: Dict, key: string, all: readonly Dict[]): boolean {
  const path = asText(entry[key]);
  const copied = KEYS.flatMap((each) => all.map((other) => asText(other[each])));
  return copied.findLast((other) => posix.basename(other) === posix.basename(path)) !== path;
}

function overwrittenFiles(master: HostResult): Breach[] {
  const entries = dictionariesIn(master, NAMED);
  return entries.flatMap((entry) => {
    const [key, other] = ['certfile', 'keyfile'].filter((each) => isOverwritten(entry, each, entries));
    if (!key) return [];
    return {
      cause: 'same-file-name',
      message: `${asText(entry[key])} is overwritten on the masters by another file of that name`,
      why: 'The files of all named certificates are copied to one folder.',
      remedy: 'Give each file a name of its own.',
      variable: NAMED,
      // Where both are replaced, they still match each other.
      ...(other
        ? { severity: 'warning', symptom: "Browsers get another name's certificate." }
        : { assuming: key === 'keyfile' && 'the two keys differ', stopsAt: 'control-plane' }),
    };
  });
}

function unbundledSigner(master: HostResult): Breach[] {
  const name = asText(master.facts?.master?.cluster_public_hostname);
  const forms = [name, name.replace(/^[^.]*/, '*')];
  const entries = dictionariesIn(master, NAMED);
  const isServed = entries.some(
    ({ names }) => Array.isArray(names) && names.some((each) => forms.includes(asText(each))),
  );
  const isBundled = entries.some(({ cafile }) => cafile) || firstSet(master, 'openshift_additional_ca');
  if (!isServed || isBundled || name === master.facts?.master?.cluster_hostname) return [];
  return [
    {
      cause: 'signer-not-bundled',
      severity: 'warning',
      message: `the signer of the certificate for ${name} is not in the CA bundle that pods get`,
      why: 'The consoles call that name when a user logs in. They trust a private CA only through the bundle.',
      remedy: `Unless a public CA has signed it, give its entry in ${NAMED} a cafile.`,
      variable: NAMED,
    },
  ];
}

function missingBundle(master: HostResult, { given }: Result): Breach[] {
  const hasSigner = dictionariesIn(master, NAMED).some(({ cafile }) => cafile);
  if (!hasSigner || showsInstallation(master.machine) || !given.components().extendsBundleEarly) return [];
  return [
    {
      cause: 'bundle-not-made',
      message: "this build adds a named certificate's cafile to the CA bundle before it has made that bundle",
      remedy: 'Use a later build, or install without the cafile first.',
      variable: NAMED,
      stopsAt: 'master-certificates',
      symptom: 'The task says that ca-bundle.crt is not found.',
    },
  ];
}

/** Only a first install copies the CA, and only nodes that bootstrap have their requests signed by the controllers. */
function chainAsCa(master: HostResult, result: Result): Breach[] {
  const { given, groups } = result;
  const path = master === groups.firstMaster && asText(dictionariesIn(master, CA)[0]?.certfile);
  if (!path || hasServices(result) || showsInstallation(master.machine) || given.expectsInstalled(master.name))
    return [];
  const count = (given.review.fileText(path) ?? '').split('BEGIN CERTIFICATE').length - 1;
  if (count < 2) return [];
  return [
    {
      cause: 'chain-as-ca',
      message: `the certfile of ${CA} holds ${count} certificates`,
      why: "It becomes ca.crt, with which the controllers sign the nodes' requests. They take a file with one alone.",
      remedy: 'Keep only the certificate that belongs to the key.',
      variable: CA,
      stopsAt: 'control-plane',
      symptom: 'The controllers keep restarting, and log that they cannot parse the CA certificate.',
    },
  ];
}

function harmOfReplacing(master: HostResult, file: string): Partial<Breach> {
  if (['ca.crt', 'ca.key'].includes(file) && isOn(master, 'openshift_hosted_manage_registry', true)) {
    const place = {
      at: 'roles/openshift_hosted/tasks/secure.yml',
      task: 'Generate self-signed docker-registry certificates',
    };
    return { stopsAt: 'hosted', place, symptom: "The task says that the CA's key does not match its certificate." };
  }
  return {
    severity: 'warning',
    symptom: 'Once the first master restarts, it and its clients reject the certificates that they get.',
  };
}

function routerBreach(master: HostResult, variable: string, certificate: Dict): Breach[] {
  const missing = KEYS.filter((key) => !(key in certificate));
  if (missing.length === KEYS.length) return [];
  if (missing.length > 0) {
    const message = `a router's certificate has no ${missing.join(' or ')}`;
    const [remedy, symptom] = [`Give all of ${KEYS.join(', ')}.`, 'The task says that the three files go together.'];
    return [{ cause: 'incomplete', message, remedy, variable, stopsAt: 'router', symptom }];
  }
  return KEYS.map((key) => asText(certificate[key]))
    .filter((path) => CLUSTER_CERTIFICATES.includes(posix.basename(path)) && !path.startsWith(MASTER_FOLDER))
    .filter((path) => !Object.values(dictionariesIn(master, CA)[0] ?? {}).includes(path))
    .map((path) => ({
      cause: 'replaces-cluster-file',
      message: `the router's ${path} overwrites the cluster's own ${MASTER_FOLDER}${posix.basename(path)}`,
      why: "A router's files are copied to the first master's folder under their own names.",
      remedy: `Rename it, as to router-${posix.basename(path)}.`,
      variable,
      ...harmOfReplacing(master, posix.basename(path)),
    }));
}

function routerBreaches(master: HostResult, { groups, given }: Result): Breach[] {
  const variable = firstSet(master, 'openshift_hosted_routers', 'openshift_hosted_router_certificate');
  if (!variable || master !== groups.firstMaster || given.expectsInstalled(master.name)) return [];
  if (!isOn(master, 'openshift_hosted_manage_router', true)) return [];
  return dictionariesIn(master, variable)
    .map((entry) => (variable.endsWith('routers') ? dictOf(entry.certificate) : entry))
    .flatMap((certificate) => routerBreach(master, variable, certificate));
}

export const unusableCertificate = {
  id: 'unusable-certificate',
  severity: 'error',
  claim: 'Custom certificate files reach the masters intact, and overwrite no other files.',
  symptom: 'Logging in to the cluster console, Grafana or Kibana fails, as the signer is unknown.',
  check: onConfiguredMasters((master, result) => [
    ...overwrittenFiles(master),
    ...missingBundle(master, result),
    ...chainAsCa(master, result),
    ...unbundledSigner(master),
    ...routerBreaches(master, result),
  ]),
} as const satisfies Invariant;
