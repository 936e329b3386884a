import { isDict, own, type Value } from '../../ansible/python/value.ts';
import { interfaceFacts } from '../../contract/interfaces.ts';
import { type Machine, resolverFact } from '../../contract/machine.ts';
import { isFromSetup } from '../../contract/machine-guesses.ts';
import { InputError } from '../../support/errors.ts';
import { memo } from '../../support/memo.ts';
import { shortName } from '../../support/network.ts';

const FACTS: Readonly<Record<string, (machine: Machine) => Value | undefined>> = {
  ansible_nodename: (machine) => machine.hostname,
  ansible_hostname: (machine) => shortName(machine.hostname),
  ansible_fqdn: (machine) => machine.fqdn ?? machine.hostname,
  ansible_domain: (machine) => (machine.fqdn ?? machine.hostname).split('.').slice(1).join('.'),
  ansible_local: ({ localFacts }): Value => (localFacts ? { openshift: localFacts } : {}),
  ansible_dns: (machine) => machine.searchDomains && resolverFact(machine),
  ansible_distribution: () => 'RedHat',
  ansible_distribution_version: () => '7.5',
  ansible_distribution_major_version: () => '7',
  ansible_os_family: () => 'RedHat',
  ansible_architecture: () => 'x86_64',
  ansible_pkg_mgr: () => 'yum',
  ansible_service_mgr: () => 'systemd',
};

const interfaceFactsOf = memo((machine: Machine) => interfaceFacts(machine));

/** Connection settings and the service broker's variables share the prefix, but are not gathered. */
const SETTING =
  /^ansible_(host$|port|user$|ssh_(?!host_key)|become|su(do)?(_|$)|connection|pass|service_broker|\w+_interp)/;

/** Every host has these, and `factsim gather` leaves them out. */
const WITHHELD = /^ansible_(env|(proc_)?cmdline|ssh_host_key_\w+)$/;

/** A machine that was really asked gets no fact beyond those that repeat what is known of it. */
function mayMakeUp({ facts, assumed }: Machine, name: string): boolean {
  if (!isFromSetup(facts) || name === 'ansible_dns') return true;
  if (name === 'ansible_nodename' || name === 'ansible_hostname') return !assumed.names;
  return name === 'ansible_local' && !assumed.localFacts;
}

/** A filter or a `gather_subset` leaves facts out that the installer's own run would have. */
function hasAllFacts({ facts }: Machine): boolean {
  if (!isFromSetup(facts)) return facts !== undefined;
  return ['ansible_distribution', 'ansible_interfaces', 'ansible_system_vendor'].every((name) => name in facts);
}

/** A fact that Ansible's setup module gathers from this machine. */
export function gatheredFact(machine: Machine, name: string): Value | undefined {
  if (!name.startsWith('ansible_')) return undefined;
  const gathered = own(machine.facts ?? {}, name);
  if (!mayMakeUp(machine, name)) return gathered ?? undefined;
  return gathered ?? own(FACTS, name)?.(machine) ?? own(interfaceFactsOf(machine), name);
}

/** A dictionary of facts that is made up has only the keys that the model needs, so a template may miss one wrongly. */
export function readsMadeUpFacts(template: Value, machine: Machine): boolean {
  const names = JSON.stringify(template).match(/\bansible_\w+/g) ?? [];
  return !hasAllFacts(machine) && names.some((name) => isDict(gatheredFact(machine, name)));
}

/** A real host may well have the fact that a template asks for, so calling it undefined would be a guess. */
export function refuseToGuessFact(host: string, machine: Machine, name: string): void {
  if (!name.startsWith('ansible_') || SETTING.test(name)) return;
  const isWithheld = WITHHELD.test(name) && isFromSetup(machine.facts) && !machine.facts.ansible_env;
  if (hasAllFacts(machine) && !isWithheld) return;
  const source = machine.facts ? 'Gather its facts unfiltered, or pass' : 'Pass --machines, or';
  throw new InputError(`a template reads ${name}, which is not known for ${host}. ${source} -e ${name}=VALUE.`);
}
