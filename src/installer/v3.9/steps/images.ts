/** The images that hosts with containerized services pull. System containers are not followed. */
import { asText } from '../../../ansible/python/text.ts';
import type { Host } from '../../runtime/host.ts';
import { isEnterprise } from '../../tasks/images.ts';
import { isContainerized } from './basic-facts.ts';

/** `docker pull`, which asks the registry whatever the host has. */
export function pull(host: Host, image: string, variables: readonly string[]): void {
  const { pulls } = host.effects;
  if (image && !pulls.includes(image)) pulls.push(image);
  host.note?.('pulls', pulls.toSorted(), {
    why: `${image} is pulled`,
    inputs: variables.map((name) => `vars.${name}`),
  });
}

export function isSystemContainer({ vars }: Host, service: 'etcd' | 'node' | 'openvswitch'): boolean {
  const own = `openshift_use_${service}_system_container`;
  return vars.flag(vars.has(own) ? own : 'openshift_use_system_containers');
}

function given({ vars }: Host, variable: string): string | undefined {
  return vars.has(variable) ? asText(vars.get(variable)) : undefined;
}

export function etcdImage(host: Host): string {
  return (
    given(host, 'etcd_image') ??
    (isEnterprise(host)
      ? (given(host, 'osm_etcd_image') ?? 'registry.access.redhat.com/rhel7/etcd')
      : 'registry.fedoraproject.org/latest/etcd')
  );
}

export function pullEtcdImage(host: Host): void {
  host.run.place = { at: 'roles/etcd/tasks/main.yml', task: 'Pull etcd container' };
  if (isContainerized(host) && !isSystemContainer(host, 'etcd')) pull(host, etcdImage(host), ['etcd_image']);
}

const IMAGE_VARIABLES = { node: 'osn_image', openvswitch: 'osn_ovs_image' };

export function pullNodeImage(host: Host, service: keyof typeof IMAGE_VARIABLES): void {
  const variable = IMAGE_VARIABLES[service];
  const name = given(host, variable) ?? `${isEnterprise(host) ? 'openshift3' : 'openshift'}/${service}`;
  pull(host, `${name}:${given(host, 'openshift_image_tag') ?? ''}`, [variable, 'openshift_image_tag']);
}

function usesOwnOpenvswitch({ vars }: Host): boolean {
  const forNode = 'openshift_node_use_openshift_sdn';
  const usesSdn = vars.flag(vars.has(forNode) ? forNode : 'openshift_use_openshift_sdn', true);
  return usesSdn && !vars.flag('openshift_use_external_openvswitch');
}

/** Installs and upgrades share this task. */
export function pullOpenvswitchImage(host: Host): void {
  const { run, does } = host;
  run.place = { at: 'roles/openshift_node/tasks/container_images.yml', task: 'Pre-pull openvswitch image' };
  if ((run.isWhole || does.importsNodeTasks) && usesOwnOpenvswitch(host) && !isSystemContainer(host, 'openvswitch'))
    pullNodeImage(host, 'openvswitch');
}

export function pullNodeImages(host: Host): void {
  const { run, does } = host;
  if (!isContainerized(host) || !(run.isWhole || does.importsNodeTasks)) return;
  run.place = { at: 'roles/openshift_node/tasks/install.yml', task: 'Pre-pull node image when containerized' };
  if (!isSystemContainer(host, 'node')) pullNodeImage(host, 'node');
  pullOpenvswitchImage(host);
}
