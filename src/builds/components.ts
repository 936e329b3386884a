/** No recording can show these, since each follows a task that asks the cluster. */
import type { ComponentRules } from '../contract/components.ts';
import { isWithin } from './variables/spans.ts';

export function componentRules(tag: string): ComponentRules {
  return {
    installsFlannel: isWithin('..3.10.0-0.35.0', tag),
    s3LacksLoop: isWithin('3.10.30..3.10.69 3.11.0-0.12.0..3.11.38', tag),
    esSwitchesRecurse: isWithin('3.11.137..', tag),
    balancerTakesContainerConfig: isWithin('3.10.0-0.40.0..3.11.36', tag),
    extendsBundleEarly: isWithin('3.11.302..3.11.380', tag),
    nodesAlwaysGetDocker: isWithin('..3.11.32', tag),
    readsRenamedKey: isWithin('..3.11.118', tag),
    loadsTopologyApart: isWithin('3.10.30..3.10.183 3.11.0-0.12.0..', tag),
  };
}
