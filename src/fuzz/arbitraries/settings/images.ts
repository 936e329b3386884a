import { type Draft, type Feature, features, variable } from '../draft.ts';
import { commasOrList, imageName, imagePrefix, isEnterpriseDraft, registryHost } from '../values.ts';

const PATTERN = '${component}:${version}';

const registryUrl = (draft: Draft): string => imagePrefix(draft) + PATTERN;

/** The vendor's registries, named although they are the defaults. */
function vendorUrl(draft: Draft): string {
  const { dice } = draft;
  return isEnterpriseDraft(draft)
    ? `${dice.pick(['registry.redhat.io/', 'registry.access.redhat.com/', ''])}openshift3/ose-${PATTERN}`
    : `${dice.pick(['docker.io/', 'quay.io/', ''])}openshift/origin-${PATTERN}`;
}

/** A mirror, with what usually goes with one. */
const mirrored: Feature = (draft) => {
  const { dice, vars } = draft;
  const url = registryUrl(draft);
  const host = url.slice(0, url.indexOf('/'));
  vars.oreg_url = url;
  if (dice.chance(0.4)) Object.assign(vars, { oreg_auth_user: 'reader', oreg_auth_password: 'demo' });
  else if (dice.chance(0.5)) for (const name of ['oreg_auth_user', 'oreg_auth_password']) delete vars[name];
  for (const kind of ['additional', 'insecure'])
    if (dice.chance(0.25)) vars[`openshift_docker_${kind}_registries`] = commasOrList(dice, [host]);
  if (dice.chance(0.1)) vars.openshift_docker_blocked_registries = dice.pick(['all', 'docker.io']);
  if (dice.chance(0.25)) vars.openshift_examples_modify_imagestreams = true;
  if (dice.chance(0.15)) vars.system_images_registry = host;
};

function etcdImage(draft: Draft): string {
  const tag = draft.dice.weighted(
    [4, `:3.2.${draft.dice.int(15, 32)}`],
    [1, ':v3.2.22'],
    [1, ':3.3.11'],
    [1, ':latest'],
    [1, ''],
  );
  return `${registryHost(draft)}/${draft.dice.pick(['rhel7', 'coreos'])}/etcd${tag}`;
}

function ownImage(name: string, component: string): Feature[] {
  return variable(name, (draft) => imageName(draft, component));
}

function registryList(kind: string): Feature[] {
  return variable(`openshift_docker_${kind}_registries`, (draft) =>
    commasOrList(
      draft.dice,
      draft.dice.times(1, 3, () => registryHost(draft)),
    ),
  );
}

export const images: Feature = features(
  [mirrored],
  [mirrored, mirrored, ...variable('oreg_url', vendorUrl)],
  [
    ...['master', 'node'].flatMap((role) => variable(`oreg_url_${role}`, registryUrl)),
    ...ownImage('osm_image', 'control-plane'),
    ...ownImage('osn_image', 'node'),
    ...ownImage('openshift_cli_image', 'cli'),
  ],
  [
    ...variable('osm_etcd_image', etcdImage, etcdImage),
    ...variable('etcd_image', etcdImage),
    ...variable('r_etcd_upgrade_version', ({ dice }) => `3.2.${dice.int(22, 32)}`),
  ],
  [
    ...['additional', 'insecure', 'blocked'].flatMap(registryList),
    ...variable('openshift_additional_registry_credentials', (draft) => [
      { host: registryHost(draft), user: 'reader', password: 'demo' },
    ]),
  ],
);
