import type { Dict } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Stored } from '../../contract/machine.ts';
import { combined } from '../../support/combined.ts';
import { deriveBuildDefaults, withBuildSettings } from './build-settings.ts';
import { type Common, hostnameLists } from './common.ts';
import type { Context } from './context.ts';
import { namesAreAlike, withUrls } from './master.ts';
import type { Provider } from './metadata.ts';
import { deriveNode } from './node.ts';
import { joinNoProxy, type NoProxyParts, noProxyParts } from './proxy.ts';

export function wantsMetadata(stored: Stored, does: Behaviours): boolean {
  if (does.readsMetadata === 'once-kind-is-stored') return stored.cloudprovider?.kind !== undefined;
  return does.readsMetadata === 'always' || stored.common?.cloudprovider !== undefined;
}

/**
 * A host's `openshift` variable, as one call of the module leaves it. The constructor throws a `Crash` where the real
 * module raises an exception. Only the URLs and the long lists, which cannot fail, wait until they are read.
 */
export class Facts {
  readonly context: Context;
  readonly common: Common;
  readonly node: Dict | undefined;
  readonly noProxyParts: NoProxyParts | undefined;
  /** Before the build settings join it, and after. */
  readonly #plainMaster: Dict | undefined;
  readonly #admittingMaster: Dict | undefined;
  #master: Dict | undefined;
  #noProxy: string | undefined;

  /** Takes over from `earlier` whatever derives from sections that have not changed. */
  constructor(context: Context, earlier?: Facts) {
    const { stored, provider, module } = context;
    const before = earlier?.context.stored;
    const isAlike = earlier && before?.common === stored.common && earlier.context.provider === provider;
    const keeps = (role: string): boolean => before?.[role] === stored[role];
    const keepsCluster = before?.master?.cluster_hostname === stored.master?.cluster_hostname;
    this.context = context;
    this.common = isAlike ? earlier.common : module.common(context);
    this.noProxyParts = isAlike && keepsCluster ? earlier.noProxyParts : noProxyParts(this.common, context);
    this.#plainMaster =
      earlier && keeps('master') && keeps('cloudprovider') && namesAreAlike(earlier.common, this.common)
        ? earlier.#plainMaster
        : stored.master && module.master(stored.master, this.common, context);
    this.#admittingMaster =
      earlier && earlier.#plainMaster === this.#plainMaster && keeps('builddefaults') && keeps('buildoverrides')
        ? earlier.#admittingMaster
        : withBuildSettings(this.#plainMaster, context);
    this.node =
      isAlike && keeps('node') && keeps('cloudprovider')
        ? earlier.node
        : stored.node && deriveNode(stored.node, this.common, context);
    if (earlier && this.noProxyParts === earlier.noProxyParts) this.#noProxy = earlier.#noProxy;
  }

  get provider(): Provider | undefined {
    return this.context.provider;
  }

  get master(): Dict | undefined {
    this.#master ??= this.#admittingMaster && withUrls(this.#admittingMaster, this.common, this.context);
    return this.#master;
  }

  get noProxy(): string | undefined {
    this.#noProxy ??= this.noProxyParts && joinNoProxy(this.noProxyParts);
    return this.#noProxy;
  }

  get buildDefaults(): Dict | undefined {
    const stored = this.context.stored.builddefaults;
    const { http_proxy, https_proxy } = this.common;
    return stored && deriveBuildDefaults(stored, { http_proxy, https_proxy, no_proxy: this.noProxy }, this.context);
  }

  /** Every section, whole. */
  dictionary(): Dict {
    const { stored, provider } = this.context;
    const common = combined(this.common, hostnameLists(this.common, this.context));
    if (this.noProxy !== undefined) common.no_proxy = this.noProxy;
    const roles = Object.keys(stored).filter((role) => role !== 'common' && role !== 'provider');
    const all: Dict = combined(stored, {
      common,
      current_config: (roles.length ? { roles: roles.sort() } : {}) as Dict,
    });
    if (provider) all.provider = provider;
    if (stored.cloudprovider) all.cloudprovider = { kind: null, ...stored.cloudprovider };
    if (stored.builddefaults) all.builddefaults = this.buildDefaults as Dict;
    if (this.master) all.master = this.master;
    if (this.node) all.node = this.node;
    return all;
  }
}
