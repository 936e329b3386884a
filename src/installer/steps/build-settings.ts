import type { Dict, Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { PROXY_KEYS } from '../facts/build-settings.ts';
import type { Host } from '../runtime/host.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeValue, storeVariables } from '../tasks/call.ts';

/** Unset variables become blanks, which the module drops. */
function settings(host: Host, variables: Readonly<Record<string, string>>): Dict {
  const values: Dict = {};
  for (const key in variables) {
    const value = host.vars.get(variables[key] as string);
    if (value !== undefined) values[key] = rendered(value);
  }
  return values;
}

function placement(role: string): Record<string, string> {
  const prefix = `openshift_${role}_`;
  return {
    imageLabels: `${prefix}image_labels`,
    nodeSelector: `${prefix}nodeselectors`,
    annotations: `${prefix}annotations`,
  };
}

function resource(kind: string): Record<string, string> {
  return {
    cpu: `openshift_builddefaults_resources_${kind}_cpu`,
    memory: `openshift_builddefaults_resources_${kind}_memory`,
  };
}

const PROXIES = PROXY_KEYS.flatMap((key) => [`builddefaults.${key}`, `builddefaults.git_${key}`]);
const DEFAULTS = placement('builddefaults');
const OVERRIDES = { ...placement('buildoverrides'), tolerations: 'openshift_buildoverrides_tolerations' };
const [REQUESTS, LIMITS] = [resource('requests'), resource('limits')];

function defaultsConfig(host: Host): Value {
  const facts = host.facts?.buildDefaults ?? {};
  const proxy = (key: string): Value => rendered(facts[key] || '');
  const http = proxy('http_proxy');
  const https = proxy('https_proxy');
  const none = proxy('no_proxy');
  const configuration = {
    apiVersion: 'v1',
    kind: 'BuildDefaultsConfig',
    gitHTTPProxy: proxy('git_http_proxy'),
    gitHTTPSProxy: proxy('git_https_proxy'),
    gitNoProxy: proxy('git_no_proxy'),
    env: [
      { name: 'HTTP_PROXY', value: http },
      { name: 'HTTPS_PROXY', value: https },
      { name: 'NO_PROXY', value: none },
      { name: 'http_proxy', value: http },
      { name: 'https_proxy', value: https },
      { name: 'no_proxy', value: none },
    ],
    resources: { requests: settings(host, REQUESTS), limits: settings(host, LIMITS) },
    ...settings(host, DEFAULTS),
  };
  return { BuildDefaults: { configuration } };
}

function overridesConfig(host: Host): Value {
  const force = rendered(host.vars.get('openshift_buildoverrides_force_pull') ?? '');
  const forcePull = force === '' ? '' : toBool(force);
  return {
    BuildOverrides: {
      configuration: { apiVersion: 'v1', kind: 'BuildOverridesConfig', forcePull, ...settings(host, OVERRIDES) },
    },
  };
}

function storeConfig(
  host: Host,
  role: 'builddefaults' | 'buildoverrides',
  variable: string,
  assemble: (host: Host) => Value,
): void {
  host.run.place = { at: `roles/openshift_${role}/tasks/main.yml`, task: `Set ${role} config structure` };
  const given = host.vars.get(variable);
  const reason =
    given === undefined
      ? {
          why: "from the host's proxies and the variables of that name",
          inputs: role === 'builddefaults' ? PROXIES : [],
        }
      : { why: `from ${variable}`, inputs: [`vars.${variable}`] };
  storeValue(host, role, 'config', given === undefined ? assemble(host) : rendered(given), reason);
}

/** The second call replaces the whole section, so the proxies of the first survive only inside its config. */
export function storeBuildSettings(host: Host): void {
  storeVariables(host, callsOf(host.does).buildProxies);
  storeConfig(host, 'builddefaults', 'openshift_builddefaults_json', defaultsConfig);
  storeConfig(host, 'buildoverrides', 'openshift_buildoverrides_json', overridesConfig);
}
