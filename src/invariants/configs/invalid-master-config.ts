import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { isDict } from '../../ansible/python/value.ts';
import { identityProvidersOf } from '../../cluster/identity-providers.ts';
import { IDENTITY_PROVIDERS } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { onConfiguredMasters } from './each-master.ts';
import type { Flaw } from './field-types.ts';
import { OUTSIDE_NETWORKS } from './outside-networks.ts';
import { providerFlaws } from './provider-flaws.ts';
import { CONFIG_SECTIONS } from './section-flaws.ts';
import { environmentBreaches, notYaml } from './unreadable-config.ts';
import { isLabel, VALUE_FORMS } from './value-forms.ts';

function rejected(cause: string, variable: string, message: string, remedy: string): Breach {
  const symptom =
    "The control plane does not come up, and the API's log says that it cannot load or accept its config.";
  return { cause, variable, message: `${message}, so the API does not start`, remedy, symptom };
}

function providerBreaches(master: HostResult, result: Result): Breach[] {
  return identityProvidersOf(result, master).flatMap((provider, _, all) =>
    providerFlaws(provider, all, result.given.layout()).map(([what, remedy]) =>
      rejected('identity-provider', IDENTITY_PROVIDERS, `the provider ${provider.name} has ${what}`, remedy),
    ),
  );
}

function htpasswdBreaches({ written }: HostResult): Breach[] {
  if (written.master?.htpasswdFile !== null) return [];
  const message = 'the installer writes an htpasswd provider without the key file';
  return [rejected('htpasswd-without-file', IDENTITY_PROVIDERS, message, 'Use a later build.')];
}

const NO_DICTIONARY: Flaw = [
  'a value that is not read as a dictionary',
  'Write it as {...}; in an INI file on one line, with no quotes around it, and with True and False for switches.',
];

function sectionBreaches(master: HostResult, result: Result): Breach[] {
  return CONFIG_SECTIONS.flatMap(({ cause, variable, read, flaw }) => {
    const section = result.given.variables.has(variable) && read(master, result);
    const found = isDict(section) ? flaw(section) : section && NO_DICTIONARY;
    return found ? rejected(cause, variable, `${variable} has ${found[0]}`, found[1]) : [];
  });
}

function valueBreaches(master: HostResult, { given }: Result): Breach[] {
  return VALUE_FORMS.flatMap(({ variable, wants, fits }) => {
    const value = given.variables.has(variable) ? master.setting(variable)?.value : undefined;
    if (value === undefined || value === null || fits(value, master)) return [];
    return rejected('value', variable, `${variable} does not have the form of its field`, `Write it as ${wants}.`);
  });
}

function networkBreaches(master: HostResult): Breach[] {
  return OUTSIDE_NETWORKS.flatMap(([variable, flawOf]) => {
    const flaw = flawOf(master);
    return flaw ? rejected('outside-network', variable, `${variable} has ${flaw[0]}`, flaw[1]) : [];
  });
}

function certificateNameFlaw(master: HostResult): Flaw | false {
  const lists = (master.facts?.master?.named_certificates ?? []).map((entry) => dictOf(entry).names ?? []);
  if (lists.some((names) => !Array.isArray(names) || names.length === 0))
    return ['an entry without a list of names', 'Write its names as ["NAME"].'];
  // Angle brackets stand for the names of a file that cannot be read here.
  const names = lists.flatMap((list) => [list].flat().map(asText)).filter((name) => !name.includes('<'));
  const invalid = names.find((name) => !name.split('.').every((label) => label === '*' || isLabel(label)));
  if (invalid !== undefined)
    return [`the name "${invalid}"`, 'List host names in lower case under names, with no scheme or port.'];
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  const remedy = 'Give each name to one certificate, and set openshift_master_overwrite_named_certificates=true.';
  return repeated !== undefined && [`the name ${repeated} twice, counting those of earlier runs`, remedy];
}

function certificateBreaches(master: HostResult): Breach[] {
  const [variable, flaw] = ['openshift_master_named_certificates', certificateNameFlaw(master)];
  return flaw ? [rejected('certificate-name', variable, `${variable} has ${flaw[0]}`, flaw[1])] : [];
}

export const invalidMasterConfig = {
  id: 'invalid-master-config',
  severity: 'error',
  stopsAt: 'control-plane',
  claim: 'The master config and master.env can be read, and the API accepts what they say.',
  symptom: 'The API exits as soon as it starts.',
  check: onConfiguredMasters((master, result) => {
    if (master.written.master?.malformed) return [notYaml(master)];
    const kinds = [
      providerBreaches,
      htpasswdBreaches,
      sectionBreaches,
      valueBreaches,
      networkBreaches,
      certificateBreaches,
      environmentBreaches,
    ];
    return kinds.flatMap((breaches) => breaches(master, result));
  }),
} as const satisfies Invariant;
