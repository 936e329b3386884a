import { type Dict, isTruthy, type Value } from '../../ansible/python/value.ts';
import type { Machine } from '../../contract/machine.ts';
import { DEFAULT_DNS_DOMAIN, DEFAULT_PORTAL_NET } from '../../contract/openshift.ts';
import { memoLast } from '../../support/memo.ts';
import { formatAddress, networkOf } from '../../support/network.ts';
import type { Context } from './context.ts';
import { Crash, text } from './crash.ts';

/** The `common` section before its hostname lists and `no_proxy` are derived. */
export interface Common extends Dict {
  hostname: Value;
  public_hostname: Value;
  ip: Value;
  public_ip: Value;
  portal_net: Value;
  dns_domain: Value;
  config_base: Value;
  kube_svc_ip: string;
}

const ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;

function isUsableName(name: Value | undefined): name is string {
  return typeof name === 'string' && name !== '' && name.length <= 63 && !/^localhost|localdomain$/.test(name);
}

/** The first usable of `hostname -f`, `hostname` and `ansible_fqdn`, names before addresses; else the address. */
export function detectedName({ fqdn, hostname, ip, facts }: Machine, isUsable = isUsableName): string {
  const usable = [fqdn, hostname, facts?.ansible_fqdn].filter(isUsable);
  return usable.find((name) => !ADDRESS.test(name)) ?? usable[0] ?? ip;
}

/** As C's inet_aton, which also takes octal, hexadecimal and fewer than four parts. */
function lenientAddress(address: string): number | undefined {
  const parts = (address.split(/\s/)[0] as string).split('.');
  if (parts.length > 4 || !parts.every((part) => /^(0x[\da-f]+|0[0-7]*|[1-9]\d*)$/i.test(part))) return undefined;
  const numbers = parts.map((part) => Number(part.replace(/^0(?=\d)/, '0o')));
  const last = numbers.pop() as number;
  if (numbers.some((octet) => octet > 255) || last >= 256 ** (4 - numbers.length)) return undefined;
  return numbers.reduce((sum, octet, index) => sum + octet * 256 ** (3 - index), last);
}

const firstServiceAddress = memoLast((portalNet: Value): string => {
  const [base = '', length = '', extra] = text(portalNet, 'common.portal_net').split('/');
  const address = lenientAddress(base);
  const prefix = lenientAddress(length);
  if (address === undefined || prefix === undefined || prefix > 32 || extra !== undefined) {
    const remedy = `Write it as ADDRESS/LENGTH, as in ${DEFAULT_PORTAL_NET}.`;
    throw new Crash(`the service network ${portalNet} is not a CIDR`, remedy, 'common.portal_net');
  }
  return formatAddress(networkOf(address, prefix).first + 1);
});

function noteMachineNames({ machine, note }: Context): void {
  const rule = 'machine-names';
  const detected = detectedName(machine);
  const origin =
    detected === machine.fqdn
      ? `what \`hostname -f\` ${machine.assumed.fqdn ? 'is assumed to print' : 'prints'}`
      : 'the first usable name or address';
  for (const fact of ['hostname', 'public_hostname'])
    note?.(`common.${fact}`, { rule, why: `${origin}, in lower case` });
  for (const fact of ['ip', 'public_ip']) note?.(`common.${fact}`, { rule, why: "the default interface's address" });
}

function applyMetadata(common: Common, { provider, note }: Context): void {
  if (!provider) return;
  const why = `read from the ${provider.name} metadata`;
  note?.('provider', { rule: 'cloud-metadata', why, behaviour: 'readsMetadata' });
  for (const key of ['ip', 'public_ip', 'hostname', 'public_hostname']) {
    const value = provider.network[key] as Value;
    if (key.endsWith('ip') ? !isTruthy(value) : !isUsableName(value)) continue;
    common[key] = value;
    note?.(`common.${key}`, {
      rule: 'cloud-metadata',
      why: `${why}, over the machine's own`,
      behaviour: 'readsMetadata',
    });
  }
}

/** Stored facts win over the cloud's metadata, and that over the machine and the defaults. */
export function commonOver(defaults: Dict, context: Context): Common {
  const { machine, stored, note } = context;
  const name = detectedName(machine).toLowerCase();
  const common: Common = {
    hostname: name,
    public_hostname: name,
    ip: machine.ip,
    public_ip: machine.ip,
    portal_net: DEFAULT_PORTAL_NET,
    dns_domain: DEFAULT_DNS_DOMAIN,
    config_base: '/etc/origin',
    kube_svc_ip: '',
  };
  Object.assign(common, defaults);
  if (note) noteMachineNames(context);
  applyMetadata(common, context);
  Object.assign(common, stored.common);
  // The module puts these into a set, which takes no collection.
  for (const key of ['hostname', 'public_hostname', 'ip', 'public_ip']) {
    if (typeof common[key] === 'object') text(common[key], `common.${key}`);
  }
  common.kube_svc_ip = firstServiceAddress(common.portal_net);
  const why = 'the first address of the service network';
  note?.('common.kube_svc_ip', { rule: 'service-address', why, inputs: ['common.portal_net'] });
  return common;
}

export function deriveCommon(context: Context): Common {
  context.note?.('common.raw_hostname', { rule: 'machine-names', why: 'what `hostname` prints' });
  return commonOver({ raw_hostname: context.machine.hostname }, context);
}

/** Python 2 puts numbers before text. */
function sortedSet(values: (Value | undefined)[]): Value[] {
  const [names, numbers]: [string[], (number | boolean)[]] = [[], []];
  for (const value of values) {
    if (typeof value === 'string') {
      if (!names.includes(value)) names.push(value);
    } else if ((typeof value === 'number' || typeof value === 'boolean') && !numbers.includes(value))
      numbers.push(value);
  }
  names.sort();
  return numbers.length === 0 ? names : [...numbers.sort((a, b) => Number(a) - Number(b)), ...names];
}

/** The names that certificates are made for. A `master` section adds the cluster's and the services'. */
export function hostnameLists(common: Common, { stored: { master }, note }: Context): Dict {
  const internal: Value[] = [common.hostname, common.ip];
  if (master) {
    for (const service of ['openshift', 'kubernetes']) {
      const qualified = `${service}.default.svc`;
      internal.push(service, `${service}.default`, qualified, `${qualified}.${common.dns_domain}`);
    }
    internal.push(common.kube_svc_ip);
  }
  if (note) {
    const [rule, services] = ['hostname-lists' as const, master ? ", and the API service's" : ''];
    const inputs = ['common.hostname', 'common.ip', ...(master ? ['common.dns_domain', 'common.kube_svc_ip'] : [])];
    const clusterNames = ['cluster_hostname', 'cluster_public_hostname'].flatMap((key) =>
      master?.[key] === undefined ? [] : `master.${key}`,
    );
    note('common.internal_hostnames', { rule, why: `the host's name and address${services}`, inputs });
    const why = `the host's and the cluster's names and addresses, public ones too${services}`;
    note('common.all_hostnames', {
      rule,
      why,
      inputs: [...inputs, 'common.public_hostname', 'common.public_ip', ...clusterNames],
    });
  }
  const outside = [common.public_hostname, common.public_ip, master?.cluster_hostname, master?.cluster_public_hostname];
  return { internal_hostnames: sortedSet(internal), all_hostnames: sortedSet([...internal, ...outside]) };
}
