import { type Dict, isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { combined, withKey } from '../../support/combined.ts';
import type { Context } from './context.ts';
import { Crash } from './crash.ts';

export const PROXY_KEYS = ['http_proxy', 'https_proxy', 'no_proxy'] as const;

function malformed(role: string, problem: string): Crash {
  return new Crash(`${role}.config ${problem}`, 'Follow the layout in the example inventory.', `${role}.config`);
}

/** The build defaults without the environment variables that have no value. */
function withoutEmptyEnv(config: Dict): Dict {
  const plugin = config.BuildDefaults;
  if (plugin === undefined) return config;
  if (!isDict(plugin) || !isDict(plugin.configuration)) throw malformed('builddefaults', 'has no configuration');
  const { env } = plugin.configuration;
  if (!Array.isArray(env)) return config;
  const hasValue = (entry: Value): boolean => {
    const value = isDict(entry) ? entry.value : undefined;
    if (typeof value === 'string' || Array.isArray(value) || isDict(value)) return isTruthy(value);
    throw malformed('builddefaults', 'has an env entry whose value is not text');
  };
  const configuration = withKey(plugin.configuration, 'env', env.filter(hasValue));
  return withKey(config, 'BuildDefaults', withKey(plugin, 'configuration', configuration));
}

/** The master section with the stored build defaults and overrides among its admission plugins. */
export function withBuildSettings(plain: Dict | undefined, { stored, note }: Context): Dict | undefined {
  let master = plain;
  for (const role of ['builddefaults', 'buildoverrides']) {
    const config = stored[role]?.config;
    if (config === undefined) continue;
    const isDefaults = role === 'builddefaults';
    const plugins =
      master?.admission_plugin_config ?? (isDefaults ? { BuildDefaults: { configuration: { env: {} } } } : {});
    if (!master || !isDict(config) || !isDict(plugins)) throw malformed(role, 'cannot join the admission plugins');
    const joined = combined(plugins, config);
    if (isDefaults && joined.BuildDefaults === undefined) throw malformed(role, 'has no BuildDefaults');
    master = withKey(master, 'admission_plugin_config', isDefaults ? withoutEmptyEnv(joined) : joined);
    note?.('master.admission_plugin_config', {
      rule: 'build-admission',
      why: 'the stored plugins, with the build defaults and overrides',
      inputs: ['localFacts.master.admission_plugin_config', 'builddefaults.config', 'buildoverrides.config'],
    });
  }
  return master;
}

/** Builds inherit the host's proxies, and git inherits the builds'. */
export function deriveBuildDefaults(
  stored: Dict,
  proxies: Readonly<Record<string, Value | undefined>>,
  { note }: Context,
): Dict {
  const section = combined(stored);
  const inherit = (key: string, value: Value | undefined, from: string): void => {
    if (section[key] !== undefined || value === undefined) return;
    section[key] = value;
    note?.(`builddefaults.${key}`, { rule: 'build-proxies', why: `inherited from ${from}`, inputs: [from] });
  };
  for (const key of PROXY_KEYS) {
    inherit(key, proxies[key], `common.${key}`);
    inherit(`git_${key}`, section[key], `builddefaults.${key}`);
  }
  if (isDict(section.config)) section.config = withoutEmptyEnv(section.config);
  return section;
}
