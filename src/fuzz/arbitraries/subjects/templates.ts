import range from 'lodash/range.js';
import { type Dict, own, type Value } from '../../../ansible/python/value.ts';
import { positionOf } from '../../../builds/released.ts';
import { isOnRoute, namesRead, type Read, readsOf, words } from '../../../builds/variables/reads.ts';
import { providerVariables } from '../../../installer/refusals/provider.ts';
import { type Draft, type Feature, fileBeside, hostIn, type Subject, variable } from '../draft.ts';
import { runsServices } from '../services.ts';

const NODE_SELECTOR = { 'node-role.kubernetes.io/infra': 'true' };

/** What a word of a read's condition needs beside itself, or in its place, for a run to get that far. */
const COMPANIONS: Readonly<Record<string, Dict>> = {
  'on:openshift_logging_install_logging': { openshift_logging_es_nodeselector: NODE_SELECTOR },
  'on:openshift_logging_use_ops': { openshift_logging_es_ops_nodeselector: NODE_SELECTOR },
  'on:openshift_metrics_install_metrics': { openshift_master_default_subdomain: 'apps.example.com' },
  'on:openshift_management_install_management': { openshift_management_install_beta: true },
  'openshift_hosted_registry_storage_kind=nfs': { openshift_enable_unsupported_configurations: true },
  'openshift_hosted_registry_storage_kind=object': {
    openshift_hosted_registry_storage_provider: 's3',
    openshift_hosted_registry_storage_s3_bucket: 'registry',
    openshift_hosted_registry_storage_s3_region: 'us-east-1',
  },
  'provider:HTPasswdPasswordIdentityProvider': {
    openshift_master_identity_providers: [{ name: 'users', kind: 'HTPasswdPasswordIdentityProvider' }],
  },
  'set:oreg_auth_user': { oreg_auth_user: 'reader', oreg_auth_password: 'demo' },
  'set:openshift_master_console_port': { openshift_master_console_port: 443, openshift_master_api_port: 443 },
  'set:openshift_http_proxy': { openshift_http_proxy: 'http://proxy.example.com:3128' },
  'set:rhsub_user': { rhsub_user: 'reader', rhsub_pass: 'demo' },
};

function addGluster(draft: Draft, group: string): void {
  for (const label of ['gluster1', 'gluster2', 'gluster3'])
    Object.assign(hostIn(draft, label, group, 'nodes').vars, { glusterfs_devices: ['/dev/sdb'] });
}

function switchOn(draft: Draft, word: string): void {
  const { vars, build } = draft;
  const [, left = '', sign, right = ''] = /^(\w+)([:=])(.*)/.exec(word) ?? [];
  Object.assign(vars, own(COMPANIONS, word));
  if (sign === '=') vars[left] = right;
  else if (left === 'on' || left === 'off') vars[right] = left === 'on';
  else if (left === 'set' && right.startsWith('openshift_cloudprovider_')) vars[right] ??= 'demo';
  else if (left === 'any' && right.startsWith('[glusterfs')) addGluster(draft, right.slice(1, right.indexOf(']')));
  if (/^on:openshift_use_(?!crio)/.test(word)) vars.openshift_use_openshift_sdn = false;
  if (left === 'openshift_cloudprovider_kind')
    for (const name of providerVariables(right, build.does)) vars[name] ??= 'demo';
}

function reach(draft: Draft, { hosts, condition }: Read): void {
  if (hosts === 'lb' || (hosts === 'nfs' && !draft.groups.nfs)) hostIn(draft, hosts, hosts);
  for (const word of words(condition)) switchOn(draft, word);
}

type Template = (draft: Draft) => Value;

const FAILING: readonly Template[] = [
  () => '{{ not_defined }}',
  () => '{{ not_defined }}',
  () => '{{ 1/0 }}',
  () => '{% if false %}{{ not_defined }}{% else %}{{ groups.no_such_group[0] }}{% endif %}',
  () => "{{ lookup('file', inventory_dir ~ '/not-there') }}",
  () => ['{{ not_defined }}'],
  ({ vars }) => {
    vars.site_setting = '{{ not_defined }}';
    return '{{ site_setting | default("none") }}';
  },
];

/** Whether these work depends on the role that reads them. */
const DEFAULTS =
  `etcd_client_port openshift_hosted_registry_namespace openshift_logging_namespace openshift_master_api_port
  openshift_master_default_subdomain openshift_metrics_project openshift_hosted_router_selector openshift_master_dns_port
  openshift_node_proxy_mode openshift_logging_kibana_hostname openshift_master_etcd_urls openshift_service_type
  openshift_hosted_registry_name openshift_cluster_domain os_sdn_network_plugin_name`.split(/\s+/);

/** Any text will do for these. */
const TEXTS =
  `osm_project_request_message openshift_master_logout_url openshift_docker_options etcd_initial_cluster_token
  openshift_logging_kibana_hostname openshift_metrics_hawkular_hostname openshift_hosted_registry_routehost
  openshift_storageclass_name openshift_web_console_image ansible_service_broker_registry_name
  openshift_builddefaults_git_no_proxy openshift_master_ingress_ip_network_cidr site_setting`.split(/\s+/);

/** Each is first read in a role that the later lines lack, or that has other defaults there. */
const TEXTS_OF_SERVICES =
  `openshift_master_session_name openshift_node_start_options openshift_node_min_tls_version openshift_hosted_router_selector
  openshift_web_console_prefix openshift_logging_image_prefix openshift_metrics_image_prefix openshift_prometheus_image_prefix
  openshift_service_catalog_image_prefix template_service_broker_prefix openshift_docker_log_driver`.split(/\s+/);

const CHOICES = 5040;
/** Looking up the reads of every name would take longer than many runs, so some are tried until one is on the route. */
const STRIDES = range(32).map((turn) => turn * 7919);

/** There are more reads than a topic has room for, so each build draws its own share of them. */
function turnOf<T>(items: readonly T[], choice: number, { build }: Draft): T | undefined {
  return items[(choice + positionOf(build.tag) * CHOICES) % items.length];
}

/** Gives one of the names a template, for all hosts or now and then for one. */
function templated(
  names: (draft: Draft) => readonly string[],
  templates: readonly Template[],
  isReached: boolean,
): Feature[] {
  return range(CHOICES).map((choice) => (draft) => {
    const onRoute = (name: string): Read[] => readsOf(name, draft.build).filter((read) => isOnRoute(read, draft));
    const tries = STRIDES.map((stride) => turnOf(names(draft), choice + stride, draft) as string);
    const name = tries.find((one) => !isReached || onRoute(one).length > 0) ?? 'site_setting';
    const turn = Math.floor(choice / 11);
    const read = turnOf(onRoute(name), turn, draft);
    if (isReached && read) reach(draft, read);
    const { vars } = choice % 11 === 0 ? (draft.hosts[turn % draft.hosts.length] ?? draft) : draft;
    vars[name] = (templates[turn % templates.length] as Template)(draft);
  });
}

const anyRead = ({ build }: Draft): readonly string[] => namesRead(build);
const anyText = (draft: Draft): readonly string[] => (runsServices(draft) ? [...TEXTS, ...TEXTS_OF_SERVICES] : TEXTS);

const OVER_DEFAULTS = DEFAULTS.map((name) => () => `x-{{ ${name} }}`);

export const TEMPLATES_DRAWS: Subject = {
  settings: [
    variable('openshift_logging_kibana_hostname', 'kibana.{{ openshift_master_default_subdomain }}'),
    variable(
      'osm_project_request_message',
      'Ask at port {{ openshift_master_api_port | default(8443) }}',
      '{{ not_defined | default("Ask your administrator") }}',
      (draft) => {
        fileBeside(draft, 'message');
        return "{{ lookup('file', inventory_dir ~ '/message') }}";
      },
    ),
    variable('openshift_hosted_registry_routehost', 'registry-{{ openshift_hosted_registry_namespace }}.example.com'),
    variable('etcd_initial_cluster_token', 'cluster-{{ etcd_client_port }}'),
    variable('site_owner', '{{ not_defined }}', '{{ 1/0 }}'),
    variable('openshift_storageclass_name', "{{ [{'name': 'standard'}] | lib_utils_oo_collect('name') | first }}"),
  ],
  mistakes: [
    templated(anyRead, FAILING, true),
    templated(anyRead, FAILING, true),
    templated(anyRead, FAILING, false),
    templated(anyText, OVER_DEFAULTS, true),
  ],
};
