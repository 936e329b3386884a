import omit from 'lodash/omit.js';
import type { Dict, Value } from '../../../ansible/python/value.ts';
import { type Draft, type Feature, fileBeside, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';
import { alongWith, portRules, prefixed, STORAGE_DRAWS } from './storage.ts';

const REGISTRY = 'openshift_hosted_registry_';
const ROUTER_CERTIFICATE = 'openshift_hosted_router_certificate';
const MISSING = '{{ inventory_dir }}/missing.pem';
const EDIT = { key: 'spec.strategy.activeDeadlineSeconds', value: 600, action: 'put' };
/** In an INI file, JSON's own words keep it from being read as data. */
const EDITS_AS_TEXT = '[{"key": "spec.paused", "value": false, "action": "put"}]';
const WRONG_SHAPES: Value[] = ['example', '', 3, null, ['example'], { example: 'a' }, [], {}];

function certificate(draft: Draft, ...keys: string[]): Dict {
  return Object.fromEntries(keys.map((key) => [key, fileBeside(draft, `hosted-${key}.pem`)]));
}

const wholeCertificate = (draft: Draft): Dict => certificate(draft, 'certfile', 'keyfile', 'cafile');

const ODD_CERTIFICATES = [
  (draft: Draft): Value => certificate(draft, 'certfile', 'keyfile'),
  (draft: Draft): Value => certificate(draft, 'certfile'),
  (draft: Draft): Value => certificate(draft, 'keyfile', 'cafile'),
  (draft: Draft): Value => certificate(draft, 'cafile'),
  (draft: Draft): Value => [wholeCertificate(draft)],
  ...[MISSING, '/etc/pki/example.pem', '', null].map(
    (cafile) =>
      (draft: Draft): Value => ({ ...wholeCertificate(draft), cafile }),
  ),
];

const ROUTER: Dict = {
  name: 'sharded',
  replicas: 1,
  namespace: 'default',
  serviceaccount: 'router',
  selector: 'type=sharded',
  edits: [],
  stats_port: 1936,
  ports: ['80:80', '443:443'],
  certificate: {},
};

/** What each provider needs, and no more. */
const PROVIDERS: Record<string, Dict> = {
  s3: { bucket: 'images', region: 'eu-west-1' },
  azure_blob: { accountname: 'images', accountkey: 'demo', container: 'registry' },
  swift: { authurl: 'https://keystone.example.com/v3', username: 'reader', password: 'demo', container: 'registry' },
  gcs: { bucket: 'images' },
};

function objectStorage(provider: string, settings: Dict | undefined = PROVIDERS[provider]): Dict {
  return prefixed(`${REGISTRY}storage_`, { kind: 'object', provider, ...prefixed(`${provider}_`, settings ?? {}) });
}

const CLOUDFRONT = `${REGISTRY}storage_s3_cloudfront_`;
const WITH_CLOUDFRONT = { ...objectStorage('s3'), [`${CLOUDFRONT}baseurl`]: 'https://cdn.example.com' };
const keyFile = (draft: Draft): Value => fileBeside(draft, 'storage-key');

function cloudFrontKey(...choices: Parameters<typeof variable>[1][]): Feature[] {
  return alongWith(
    { ...WITH_CLOUDFRONT, [`${CLOUDFRONT}keypairid`]: 'demo' },
    variable(`${CLOUDFRONT}privatekeyfile`, ...choices),
  );
}

/** The default router is known only with a fixed number of replicas, or none at all. */
function onEachRouterCount(choices: Feature[]): Feature[] {
  const counts: Dict[] = [{}, { openshift_hosted_router_replicas: 2 }, { openshift_hosted_manage_router: false }];
  return counts.flatMap((count) => alongWith(count, choices));
}

const INSECURE = { openshift_docker_hosted_registry_insecure: true };
const REENCRYPT = { [`${REGISTRY}routetermination`]: 'reencrypt', [`${REGISTRY}routehost`]: 'registry.example.com' };

const SETTINGS: Feature[][] = [
  variables(
    { openshift_hosted_manage_router: false },
    { openshift_hosted_manage_registry: 'false' },
    { openshift_hosted_manage_registry_console: false },
    INSECURE,
  ),
  variables(
    { openshift_hosted_router_replicas: 2, [`${REGISTRY}replicas`]: 2 },
    { openshift_router_selector: 'region=infra', openshift_registry_selector: 'region=infra' },
    { openshift_hosted_router_wait: true, [`${REGISTRY}wait`]: true },
    { openshift_hosted_router_edits: [EDIT], [`${REGISTRY}env_vars`]: { REGISTRY_LOG_LEVEL: 'debug' } },
    { openshift_additional_projects: { shop: { default_node_selector: 'region=east' } } },
    { openshift_crio_enable_docker_gc: true },
  ),
  [
    ...variable(ROUTER_CERTIFICATE, wholeCertificate),
    ...variable('openshift_hosted_routers', [ROUTER], (draft) => [
      ROUTER,
      { ...ROUTER, certificate: wholeCertificate(draft) },
    ]),
    ...[{}, REENCRYPT].flatMap((route) => alongWith(route, variable(`${REGISTRY}routecertificates`, wholeCertificate))),
  ],
  [
    ...variables(...Object.keys(PROVIDERS).map((provider) => objectStorage(provider))),
    ...cloudFrontKey(keyFile),
    ...alongWith(objectStorage('gcs'), variable(`${REGISTRY}storage_gcs_keyfile`, keyFile)),
  ],
];

const MISTAKES: Feature[][] = [
  ['hosted_router', 'hosted_registry'].flatMap(portRules),
  ['default', 'additional'].flatMap((kind) =>
    variable(
      `openshift_${kind}_projects`,
      ...WRONG_SHAPES,
      { shop: {} },
      [{ shop: { default_node_selector: '' } }],
      '{"shop": {"default_node_selector": null}}',
    ),
  ),
  onEachRouterCount(
    variable(
      'openshift_hosted_routers',
      ...WRONG_SHAPES,
      ROUTER,
      JSON.stringify([{ ...ROUTER, extended_validation: true }]),
    ),
  ),
  variable(
    'openshift_hosted_routers',
    ...Object.keys(ROUTER).map((key) => [omit(ROUTER, key)]),
    ...['edits', 'certificate'].flatMap((key) => ['example', null, {}].map((value) => [{ ...ROUTER, [key]: value }])),
    ...ODD_CERTIFICATES.map(
      (odd) =>
        (draft: Draft): Value => [{ ...ROUTER, certificate: odd(draft) }],
    ),
  ),
  [
    ...onEachRouterCount(variable(ROUTER_CERTIFICATE, 'router.pem', '', null, [], ...ODD_CERTIFICATES)),
    ...variables(
      ...[true, 'false'].map((isRemote) => ({
        openshift_hosted_router_replicas: 1,
        [ROUTER_CERTIFICATE]: { certfile: MISSING },
        [`${ROUTER_CERTIFICATE}_from_remote`]: isRemote,
      })),
    ),
  ],
  onEachRouterCount(variable('openshift_hosted_router_edits', 'example', null, 3, EDIT, EDITS_AS_TEXT)),
  [
    ...variable(`${REGISTRY}routecertificates`, ...WRONG_SHAPES, ...ODD_CERTIFICATES),
    ...variable(`${REGISTRY}routetermination`, 'edge', 'Reencrypt', ''),
  ],
  [
    ...variables(REENCRYPT),
    ...alongWith(REENCRYPT, variable(`${REGISTRY}routecertificates`, 'registry.pem', null, ...ODD_CERTIFICATES)),
  ],
  variables(
    { [`${REGISTRY}storage_kind`]: 'object' },
    objectStorage('S3'),
    objectStorage('s3', { bucket: null, region: '' }),
    objectStorage('s3', { bucket: '', region: '' }),
    ...Object.entries(PROVIDERS).flatMap(([provider, needs]) =>
      Object.keys(needs).map((key) => objectStorage(provider, omit(needs, key))),
    ),
  ),
  [
    ...variables(WITH_CLOUDFRONT),
    ...alongWith(WITH_CLOUDFRONT, variable(`${CLOUDFRONT}privatekeyfile`, keyFile)),
    ...cloudFrontKey(MISSING, '', null),
    ...alongWith(objectStorage('gcs'), variable(`${REGISTRY}storage_gcs_keyfile`, MISSING, '', null)),
  ],
  [
    {},
    INSECURE,
    { ...INSECURE, ...objectStorage('s3') },
    { ...INSECURE, [`${REGISTRY}storage_kind`]: 'vsphere' },
  ].flatMap((context) =>
    alongWith(context, [
      ...orOnServices(
        variable(`${REGISTRY}env_vars`, 'A=b', ['A=b'], [{ A: 'b' }]),
        // On 3.9 the host decides how to push unless the inventory does.
        variables(
          { [`${REGISTRY}env_vars`]: 'A=b' },
          ...[['A=b'], [{ A: 'b' }]].map((given) => ({ [`${REGISTRY}env_vars`]: given, openshift_push_via_dns: true })),
        ),
      ),
      ...variables({ [`${REGISTRY}env_vars`]: 'A=b', openshift_push_via_dns: false }),
      ...variable(`${REGISTRY}volumes`, 'example', { name: 'example' }),
      ...variable(`${REGISTRY}edits`, EDIT, EDITS_AS_TEXT),
      ...variable(`${REGISTRY}force`, true, 'false', [true]),
    ]),
  ),
  ['router_selector', 'registry_selector', 'registry_replicas', 'router_replicas'].flatMap((name) =>
    variable(`openshift_hosted_${name}`, 'infra', { region: 'infra' }, null),
  ),
];

export const HOSTED_DRAWS: Subject = {
  settings: [...SETTINGS, ...STORAGE_DRAWS.settings],
  mistakes: [...MISTAKES, ...STORAGE_DRAWS.mistakes],
};
