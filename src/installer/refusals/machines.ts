/** What the installer demands of the machines themselves. A fact that is not known refuses nothing. */
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { compareVersions } from '../../ansible/python/loose-version.ts';
import { asText } from '../../ansible/python/text.ts';
import { own, type Value } from '../../ansible/python/value.ts';
import { MINIMUM_KERNELS } from '../../builds/kernels.ts';
import type { Machine } from '../../contract/machine.ts';
import { gatheredFact } from '../runtime/gathered.ts';
import { problem } from '../runtime/refusal.ts';
import { isEnterprise } from '../tasks/images.ts';
import type { Validator } from './validator.ts';

export const kernelIsRecent: Validator = ({ machine, does }) => {
  const kernel = someText(machine.facts?.ansible_kernel);
  if (!kernel || gatheredFact(machine, 'ansible_distribution') !== 'RedHat') return;
  const release = asText(gatheredFact(machine, 'ansible_distribution_version'));
  const minimum = own(MINIMUM_KERNELS[does.minimumKernels], release);
  if (minimum === undefined || compareVersions(kernel, minimum) >= 0) return;
  const message = `the kernel ${kernel} counts as older than ${minimum}, the least for RHEL ${release}`;
  return problem('host-settings', undefined, message, 'Update the kernel and reboot, or use a later installer.');
};

const CRIO = 'openshift_use_crio';

export const selinuxIsOn: Validator = (host) => {
  const selinux = host.machine.facts?.ansible_selinux;
  if (selinux === undefined || !isEnterprise(host) || host.vars.flag(CRIO)) return;
  const { status, mode, type } = dictOf(selinux);
  const isStrict = host.does.checksSelinuxEarly;
  if (status === 'enabled' && (!isStrict || (mode === 'enforcing' && type === 'targeted'))) return;
  const message = `an enterprise node's SELinux ${isStrict ? 'does not enforce the targeted policy' : 'is off'}`;
  const remedy = 'Set SELINUX=enforcing and SELINUXTYPE=targeted, and reboot.';
  return host.does.selinuxCheckLacksDefaults && !host.vars.has(CRIO)
    ? problem('undefined-variable', undefined, `${message}, and the check then trips over ${CRIO}`, remedy)
    : problem('host-settings', undefined, message, remedy);
};

/** Null if the name does not resolve there, and undefined if nothing is known of it. */
function resolve({ dns = {}, hostname, fqdn, ip }: Machine, name: string): string | null | undefined {
  if (Object.hasOwn(dns, name)) return dns[name];
  if (name === hostname || name === fqdn || name === ip) return ip;
  return own(dns, `*.${name.split('.').slice(1).join('.')}`);
}

function lacksAddress(machine: Machine, address: Value): boolean {
  if (machine.assumed.address || address === machine.ip) return false;
  const addresses = gatheredFact(machine, 'ansible_all_ipv4_addresses');
  return Array.isArray(addresses) && !addresses.includes(address);
}

export const hostnameResolvesToHost: Validator = ({ machine, facts, does, vars }) => {
  if (!machine.dns || !facts) return;
  const name = asText(facts.common.hostname);
  const address = resolve(machine, name);
  if (address === undefined || address === '127.0.0.1' || (address !== null && !lacksAddress(machine, address))) return;
  const variable = does.looksUpEveryNode ? 'openshift_hostname' : 'openshift_kubelet_name_override';
  return problem(
    'hostname-lookup',
    vars.has(variable) ? variable : undefined,
    address === null ? `${name} does not resolve` : `${name} resolves to ${address}, which its host does not have`,
    'Fix the DNS record, or set openshift_hostname_check=false.',
  );
};

export const givenAddressIsOwn: Validator = ({ machine, vars }) => {
  const address = vars.peek('openshift_ip');
  if (address === undefined || !lacksAddress(machine, address)) return;
  const remedy = "Set it to one of the host's addresses, or set openshift_ip_check=false.";
  return problem('hostname-lookup', 'openshift_ip', `no interface has openshift_ip=${asText(address)}`, remedy);
};
