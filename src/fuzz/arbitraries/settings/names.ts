import { shortName } from '../../../support/network.ts';
import { type Draft, type Feature, features, hostVariable, variable } from '../draft.ts';
import { siteName } from '../values.ts';

/** The load balancer's name or the first master's, a name of the site's own, or an address. */
export function clusterName(draft: Draft): string {
  const { dice, hosts } = draft;
  const host = hosts.find(({ label }) => label === 'lb') ?? hosts[0];
  const own = siteName(draft, dice.pick(['api', 'internal', 'openshift', 'master-lb']));
  return dice.weighted([6, own], [3, host?.name ?? own], [1, `192.0.2.${dice.int(100, 250)}`]);
}

function ownName(name: string): Feature[] {
  return hostVariable(
    name,
    ({ label }, { names }) => `${label}.alt.${names.domain}`,
    ({ machine }) => machine.hostname ?? '',
    ({ machine }) => machine.fqdn ?? machine.hostname ?? '',
    ({ machine }) => shortName(machine.hostname ?? ''),
    (host) => host.name,
  );
}

export const hostNames: Feature = features(
  ownName('openshift_hostname'),
  ownName('openshift_kubelet_name_override'),
  hostVariable(
    'openshift_public_hostname',
    ({ label }, { names }) => `${label}.public.${names.domain}`,
    ({ name }) => name,
    () => '{{ inventory_hostname }}',
    ({ label }) => `${label}-{{ openshift_release | default('new') }}.example.com`,
  ),
  variable('openshift_master_cluster_hostname', clusterName),
  variable(
    'openshift_master_cluster_public_hostname',
    (draft) => siteName(draft, 'console'),
    clusterName,
    "{{ 'www.' ~ inventory_hostname }}",
  ),
  [
    ...['ansible_host', 'ansible_ssh_host'].flatMap((name) => hostVariable(name, ({ machine }) => machine.ip ?? '')),
    ...hostVariable('etcd_hostname', ({ name }) => name),
    ...['ansible_user', 'ansible_ssh_user'].flatMap((name) => variable(name, 'root', 'cloud-user')),
  ],
);
