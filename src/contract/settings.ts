/** Ways to read what the inventory gives a host. */

import { asText } from '../ansible/python/text.ts';
import { toBool } from '../ansible/templates/bool.ts';
import type { Location } from '../support/errors.ts';
import { isLineOfServices } from './openshift.ts';
import type { HostResult, Result } from './result.ts';

/** Empty if the variable is unset or cannot be known. */
export function settingText(host: HostResult, variable: string): string {
  return asText(host.setting(variable)?.value);
}

/** A variable through Ansible's `bool` filter. */
export function isOn(host: HostResult, variable: string, fallback = false): boolean {
  const value = host.setting(variable)?.value;
  return value === undefined ? fallback : toBool(value);
}

/** Whether a word stands anywhere in a variable's value, or that value cannot be known. */
export function mayMention(host: HostResult, variable: string, word: string): boolean {
  const setting = host.setting(variable);
  return setting !== undefined && (setting.value === undefined || JSON.stringify(setting.value).includes(word));
}

export function firstSet(host: HostResult, ...variables: readonly string[]): string | undefined {
  return variables.find((variable) => host.setting(variable));
}

/** Whether this release sets a fact, such as `common.ip`, from that variable. */
export function feeds({ given }: Result, variable: string, fact: string): boolean {
  return given.feeders.get(fact)?.variables.includes(variable) ?? false;
}

/** Whether the inventory sets a variable that every modelled release reads, and this one does too. */
export function isInPlay({ given }: Result, variable: string): boolean {
  return given.variables.has(variable) && (given.isModelled || given.review.reads(variable));
}

/** The masters and etcd run as services, and the installer writes each node's config and labels by itself. */
export function hasServices({ release }: Result): boolean {
  return isLineOfServices(release.line);
}

/** Its kubelet runs the API and the controllers, and etcd if it has that. */
export function hasMasterPods(result: Result, { isMaster }: HostResult): boolean {
  return isMaster && !hasServices(result);
}

/** That service runs in Docker, and neither from packages nor in a system container. */
export function isInDocker(host: HostResult, service: 'master' | 'etcd'): boolean {
  const system = firstSet(host, `openshift_use_${service}_system_container`) ?? 'openshift_use_system_containers';
  return isOn(host, 'containerized') && !isOn(host, system);
}

export function isEnterpriseHost(host: HostResult): boolean {
  return settingText(host, firstSet(host, 'openshift_deployment_type') ?? 'deployment_type') === 'openshift-enterprise';
}

/** Where a variable is set for a host, or else where the host is listed. */
export function placeOf(host: HostResult, variable?: string): Location {
  const { file, line } = (variable && host.setting(variable)) || host.location;
  return { file, line };
}
