import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Place } from '../../contract/refusal.ts';
import { combined } from '../../support/combined.ts';
import { deploymentTypeIsKnown } from '../refusals/services.ts';
import { validate } from '../refusals/validator.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';

export type Component = 'control-plane' | 'node' | 'pod';

/** The variables that replace a whole image name, before and after they were renamed. */
const OVERRIDES: Readonly<Record<Component, readonly [string, string]>> = {
  'control-plane': ['osm_image', 'openshift_facts_control_plane_image'],
  node: ['osn_image', 'osn_image'],
  pod: ['osn_pod_image', 'openshift_facts_pod_image'],
};

const PULLED_AT: Readonly<Record<Component, Place>> = {
  'control-plane': { at: 'roles/openshift_control_plane/tasks/pre_pull.yml', task: 'Pre-pull Origin image (docker)' },
  node: { at: 'roles/openshift_node/tasks/prepull.yml', task: 'Pre-pull node image' },
  pod: { at: 'roles/openshift_node/tasks/prepull.yml', task: 'pre-pull pod image' },
};

export function isEnterprise(host: Host): boolean {
  return host.vars.get('openshift_deployment_type') === 'openshift-enterprise';
}

function firstSet(host: Host, ...names: string[]): string | undefined {
  return names.find((name) => host.vars.get(name) !== undefined);
}

/** The variable that replaces a component's whole image name. */
export function overrideOf(does: Behaviours, component: Component): string {
  return OVERRIDES[component][does.renamedImageVariables ? 1 : 0];
}

export function defaultImage(does: Behaviours, enterprise: boolean, component: string, tag: string): string {
  const prefix = enterprise ? `${does.enterpriseRegistry}/openshift3/ose` : `${does.originRegistry}/openshift/origin`;
  return `${prefix}-${component}:${tag}`;
}

/** The image of an OpenShift component. `subject` is where it ends up, for the trace. */
function componentImage(host: Host, component: Component, subject: string): string {
  const { does } = host;
  const whole = firstSet(host, overrideOf(does, component));
  if (whole) {
    const image = asText(host.vars.get(whole));
    host.note?.(subject, image, { why: `${whole} names it whole`, inputs: [`vars.${whole}`] });
    return image;
  }
  validate(host, deploymentTypeIsKnown);
  const perRole = component === 'control-plane' && does.perRoleRegistryUrls;
  const url = perRole ? firstSet(host, 'oreg_url_master', 'oreg_url') : firstSet(host, 'oreg_url');
  const tag = asText(host.vars.get('openshift_image_tag') ?? '${version}');
  const isEnterpriseHost = isEnterprise(host);
  const pattern = url && host.vars.get(url);
  const image = url
    ? asText(pattern ?? (does.spellsBlankRegistryUrl ? 'None' : ''))
        .split('${version}')
        .join(tag)
        .split('${component}')
        .join(component)
    : defaultImage(does, isEnterpriseHost, component, tag);
  host.note?.(subject, image, {
    why: `${url ?? 'the default registry'}, with the ${component} component and the image tag`,
    inputs: [`vars.${url ?? 'openshift_deployment_type'}`, 'vars.openshift_image_tag'],
    behaviour: url ? undefined : isEnterpriseHost ? 'enterpriseRegistry' : 'originRegistry',
  });
  return image;
}

/** The part of `oreg_url` that replaces the registry of etcd's and GlusterFS's images, if any does. */
export function rehostedOn({ etcdMirror: rule }: Behaviours, url: string): string | undefined {
  const segments = url.split('/');
  if (rule === 'none' || segments.length < (rule === 'prefix-or-host' ? 2 : 3)) return undefined;
  const mirror = segments.slice(0, rule === 'host' ? 1 : Math.max(1, segments.length - 2)).join('/');
  return mirror.includes('.') ? mirror : undefined;
}

function etcdMirror(host: Host, url: Value | undefined): string | undefined {
  if (url === undefined || url === 'None' || host.does.etcdMirror === 'none') return undefined;
  if (typeof url === 'string' && url.includes('/')) return rehostedOn(host.does, url);
  const message = 'oreg_url is not text with a slash, so no etcd image can be made of it';
  const remedy = 'Write it as REGISTRY/NAMESPACE/NAME-${component}:${version}.';
  return void host.run.refuse(host, problem('template-error', 'oreg_url', message, remedy));
}

/** The variable, if any, that decides the etcd image's tag. */
function etcdTagVariable(host: Host): string | undefined {
  const honoursOsm = host.does.etcdMirror !== 'none' || isEnterprise(host);
  return firstSet(
    host,
    'etcd_image',
    ...(honoursOsm ? ['osm_etcd_image'] : []),
    'r_etcd_upgrade_version',
    'r_etcd_default_version',
  );
}

/** No release or tag variable reaches it, and the registry is never asked. */
function etcdImage(host: Host): string {
  const variable = etcdTagVariable(host);
  const namedBy = variable === 'etcd_image' || host.does.etcdMirror === 'none' ? 'etcd_image' : 'osm_etcd_image';
  host.account.etcdImage = { pinnedBy: variable, namedBy };
  const given = variable && asText(host.vars.get(variable));
  if (given !== undefined && variable?.endsWith('_image')) {
    host.note?.('images.etcd', given, { why: `${variable} names it whole`, inputs: [`vars.${variable}`] });
    return given;
  }
  validate(host, deploymentTypeIsKnown);
  const version = given ?? host.does.etcdPin;
  const mirror = etcdMirror(host, host.vars.get('oreg_url'));
  const image = isEnterprise(host)
    ? `${mirror ?? host.does.enterpriseRegistry}/rhel7/etcd:${version}`
    : `${mirror ?? 'quay.io'}/coreos/etcd:v${version}`;
  host.note?.('images.etcd', image, {
    why: `${variable ?? "the build's pinned version"}, on ${mirror ? "oreg_url's" : 'the default'} registry`,
    inputs: [variable ?? 'openshift_deployment_type', ...(mirror ? ['oreg_url'] : [])].map((name) => `vars.${name}`),
    behaviour: variable ? undefined : 'etcdPin',
  });
  return image;
}

/** Pulls an image ahead, unless the build is content with whatever the host has under that name. */
function prePull(host: Host, image: string): void {
  const skipped =
    host.machine.images !== undefined && Object.hasOwn(host.machine.images, image) && !host.does.pullsAlways;
  if (!skipped && image && !host.effects.pulls.includes(image)) host.effects.pulls.push(image);
  host.note?.('pulls', host.effects.pulls.toSorted(), {
    why: skipped ? `${image} is not pulled, as the host has an image of that name` : `${image} is pulled`,
    behaviour: 'pullsAlways',
  });
}

export function prePullComponent(host: Host, component: Component): void {
  host.run.place = PULLED_AT[component];
  prePull(host, componentImage(host, component, `pulled.${component}`));
}

export function writeEtcdPod(host: Host): void {
  const task = host.does.pullsEtcdImage ? 'Pre-pull etcd image' : 'Update etcd static pod';
  host.run.place = { at: 'roles/etcd/tasks/static.yml', task };
  const etcd = etcdImage(host);
  if (host.does.pullsEtcdImage) prePull(host, etcd);
  host.written.images = combined(host.written.images, { etcd });
}

export function writeControlPlanePods(host: Host): void {
  host.run.place = { at: 'roles/openshift_control_plane/tasks/static.yml', task: 'Update master static pods' };
  host.written.images = combined(host.written.images, {
    controlPlane: componentImage(host, 'control-plane', 'images.controlPlane'),
  });
}
