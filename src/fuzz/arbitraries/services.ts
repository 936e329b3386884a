/** Cases for builds that run the control plane as services. Those of other builds stay as they are drawn. */
import { asText } from '../../ansible/python/text.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { type Draft, type Feature, features, fileBeside, hostVariable, variable, variables } from './draft.ts';
import { isEnterpriseDraft, registryHost } from './values.ts';

export function runsServices({ build: { does } }: Draft): boolean {
  return does.controlPlane === 'services' && does.playbooks !== 'narrow';
}

function inContainers(more: (draft: Draft) => Dict = () => ({})): Feature {
  return (draft) => Object.assign(draft.vars, { containerized: true }, more(draft));
}

function secrets(auth: unknown, encryption: unknown): Dict {
  return {
    openshift_master_session_auth_secrets: auth,
    openshift_master_session_encryption_secrets: encryption,
  } as Dict;
}

const tagged = ({ version }: Draft): Dict => ({ openshift_image_tag: `v${version}` });
const released = ({ build }: Draft): Dict => ({ openshift_release: `v${build.line}` });

function containers(): Feature[][] {
  const mirrored = (...names: string[]): Feature[] =>
    names.map((name) => inContainers((draft) => ({ ...tagged(draft), [name]: `mirror.example.com/okd/${name}` })));
  return [
    [
      inContainers(tagged),
      inContainers(released),
      inContainers((draft) => (draft.playbook === 'install' ? { openshift_image_tag: 'latest' } : tagged(draft))),
    ],
    [
      inContainers((draft) => ({
        openshift_image_tag: `v${draft.version}${isEnterpriseDraft(draft) ? '-1' : '-rc.0'}`,
      })),
      inContainers((draft) =>
        draft.playbook.startsWith('upgrade') ? released(draft) : { openshift_release: draft.version },
      ),
      inContainers((draft) => ({ ...tagged(draft), openshift_use_external_openvswitch: true })),
      (draft) => {
        Object.assign(draft.vars, released(draft));
        for (const host of draft.hosts) host.vars.containerized = host.isMaster;
      },
    ],
    ['system_containers', ...['openvswitch', 'node', 'master', 'etcd'].map((part) => `${part}_system_container`)].map(
      (what) =>
        inContainers((draft) => ({
          ...tagged(draft),
          [`openshift_use_${what}`]: draft.dice.chance(0.7),
          system_images_registry: registryHost(draft),
        })),
    ),
    mirrored('osn_image', 'osn_ovs_image', 'osm_image', 'openshift_cli_image', 'osm_etcd_image', 'etcd_image'),
  ];
}

function masterSettings(): Feature[][] {
  const each = (settings: Dict): Feature[] =>
    Object.entries(settings).flatMap(([key, value]) => variable(`openshift_master_${key}`, value));
  const local = { name: 'local', login: 'true', challenge: 'true', kind: 'HTPasswdPasswordIdentityProvider' };
  return [
    each({
      embedded_kube: false,
      embedded_dns: 'no',
      count: 5,
      pod_eviction_timeout: '3m',
      max_requests_inflight: 900,
    }),
    each({ access_token_max_seconds: 600, auth_token_max_seconds: 60, oauth_grant_method: 'prompt' }),
    each({ oauth_always_show_provider_selection: true, dynamic_provisioning_enabled: false, manage_htpasswd: false }),
    each({ api_env_vars: { A: 'a' }, controllers_env_vars: { B: '' }, scheduler_args: { v: ['2'] } }),
    each({ request_header_ca: 'the proxy certificate', session_secrets_file: '/etc/origin/master/sessions.yaml' }),
    [
      ...each({ identity_providers: [{ ...local, filename: '/etc/origin/master/htpasswd' }] }),
      ...each({ htpasswd_users: { admin: 'a-hash' } }),
      ...variable('openshift_master_htpasswd_file', (draft) => fileBeside(draft, 'users', 'admin:a:hash\n\nguest:b\n')),
    ],
    [
      ...variables(secrets(['a'.repeat(32), 'c'.repeat(40)], ['b'.repeat(16), 'd'.repeat(32)]), secrets([], [])),
      (draft) =>
        Object.assign(draft.extraVars, secrets(['e'.repeat(32)], ['f'.repeat(24)]), { openshift_master_count: 2 }),
      ...hostVariable('openshift_master_count', ({ position }) => position + 7),
    ],
    [
      ...variable('osm_custom_cors_origins', ['app.example.com']),
      ...each({ etcd_urls: ['https://etcd.example.com:4001'] }),
    ],
  ];
}

export function serviceSettings(): Feature {
  return features(
    ...containers(),
    ...masterSettings(),
    hostVariable(
      'openshift_hostname',
      ({ name }) => name,
      ({ label }) => label.toUpperCase(),
      ({ machine }) => machine.ip ?? '',
    ),
    [
      ...variable('openshift_docker_use_system_container', true, false),
      ...variable('openshift_master_cluster_method', 'native'),
    ],
    variables({ openshift_deployment_subtype: 'registry' }, { deployment_subtype: 'registry' }),
    variables(
      { openshift_use_openshift_sdn: false },
      { openshift_use_openshift_sdn: false, openshift_use_calico: true },
    ),
  );
}

export function serviceMistakes(): Feature {
  const [auth, encryption] = [['a'.repeat(32)], ['b'.repeat(16)]];
  return features(
    [
      inContainers(),
      inContainers(() => ({ openshift_use_crio_only: true })),
      inContainers((draft) => ({ ...released(draft), openshift_use_crio_only: true })),
      inContainers(({ build }) => ({ openshift_version: Number(build.line) })),
    ],
    variables(secrets(auth, [...encryption, ...encryption]), secrets(auth[0], encryption), secrets([1], [2]), {
      openshift_master_session_encryption_secrets: encryption,
    }),
    [
      ...variable('openshift_master_htpasswd_file', (draft) => fileBeside(draft, 'users', 'admin\n')),
      ...variable('openshift_pkg_version', ({ build }) => Number(`-${build.line}`)),
      ...variables({ openshift_master_console_port: '8443' }),
    ],
  );
}

/** The x.y.z that the first master would choose by itself, if any. */
function wantedVersion({ vars, extraVars, hosts, playbook }: Draft): string | undefined {
  const { openshift_version, openshift_pkg_version, openshift_image_tag, containerized } = { ...vars, ...extraVars };
  const installed = ['upgrade', 'upgrade-control-plane'].includes(playbook)
    ? undefined
    : hosts[0]?.machine.installedVersion;
  const wanted = openshift_version ?? installed ?? (containerized ? openshift_image_tag : openshift_pkg_version);
  return /^[v-]?(\d+\.\d+\.\d+)$/.exec(asText(wanted))?.[1];
}

/** Says in this line's terms what the other draws have said in those of node groups. */
export const fitToServices: Feature = (draft) => {
  if (!runsServices(draft)) return;
  const { vars, hosts, groups } = draft;
  for (const given of [vars, ...hosts.map((host) => host.vars)]) {
    if ('openshift_kubelet_name_override' in given)
      given.openshift_hostname = given.openshift_kubelet_name_override ?? null;
    delete given.openshift_kubelet_name_override;
  }
  for (const host of hosts) {
    delete host.machine.bootstrapped;
    if (host.label === groups.nodes?.[0] && !('openshift_node_labels' in vars))
      host.vars.openshift_node_labels ??= { region: 'infra' };
  }
  // Mostly the repository has the version that is asked for.
  const wanted = wantedVersion(draft);
  if (wanted) draft.registry = { openshift: wanted, ...draft.registry };
};

/** Gives the place of a topic that these builds lack to one of their own, which must have no more choices. */
export function orOnServices(choices: Feature[], own: Feature[]): Feature[] {
  return choices.map((choice, index) => (draft) => (runsServices(draft) ? own[index % own.length] : choice)?.(draft));
}
