/** What keeps the master's files from being read at all. */

import { asText } from '../../ansible/python/text.ts';
import { own } from '../../ansible/python/value.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices } from '../../contract/settings.ts';
import { type Breach, UNEXPLAINED } from '../invariant.ts';

/** By key of `written.master`. */
const SOURCES: Readonly<Record<string, string>> = {
  subdomain: 'openshift_master_default_subdomain',
  networkPluginName: 'os_sdn_network_plugin_name',
  bindAddress: 'openshift_master_bind_addr',
  dnsBindAddress: 'openshift_master_dns_port',
  publicApiUrl: 'openshift_master_cluster_public_hostname',
  apiUrl: 'openshift_master_cluster_hostname',
  externalNetworks: 'openshift_master_external_ip_network_cidrs',
  ingressNetwork: 'openshift_master_ingress_ip_network_cidr',
  serviceNetwork: 'openshift_portal_net',
  clusterNetwork: 'osm_cluster_network_cidr',
  vxlanPort: 'openshift_sdn_vxlan_port',
  ip: 'openshift_ip',
};

function remedyFor(variable: string): string {
  if (variable.endsWith('_args')) return "Write it as {'OPTION': ['VALUE']}, or drop it.";
  if (/_(?:cidrs|suites)$/.test(variable)) return "Write it as a list, as in ['A', 'B'], or drop it.";
  return 'Write it without quotes, backslashes and other signs that mean something in YAML.';
}

export function notYaml({ account }: HostResult): Breach {
  const shared = { message: 'the master config is not valid YAML', stopsAt: 'master-config' } as const;
  const path = account?.spoiledBy;
  if (path === undefined) return { ...UNEXPLAINED, ...shared };
  const variable = own(SOURCES, path) ?? path.replace('vars.', '').replace('master.', 'osm_');
  const [message, why] = [
    `${variable} leaves the master config unreadable as YAML`,
    'The template puts it in as it is.',
  ];
  return { ...shared, cause: 'not-yaml', message, why, remedy: remedyFor(variable), variable };
}

/** Whether `NAME=text` is more than an assignment to a shell that stops at the first error. */
function tripsShell(text: string): boolean {
  const unquoted = text.replace(/\\.|'[^']*'|"[^"]*"/g, '_').replace(/\s+#.*/, '');
  return /[\s;&|]\S|[<()`'"]|\$\w/.test(unquoted);
}

const PROXY_FACTS = ['http_proxy', 'https_proxy', 'no_proxy'] as const;

/** The pods of the control plane read master.env with a shell, as services do not. The values may hold passwords, so none is shown. */
export function environmentBreaches(master: HostResult, result: Result): Breach[] {
  if (hasServices(result)) return [];
  return PROXY_FACTS.flatMap((fact) => {
    const variable = `openshift_${fact}`;
    if (!result.given.variables.has(variable) || !master.setting(variable)) return [];
    const isList = fact === 'no_proxy';
    if (!tripsShell(asText(isList ? master.written.master?.noProxy : master.facts?.common[fact]))) return [];
    return {
      cause: 'shell-syntax',
      message: `${variable} has a space or another sign on which the shell that starts the API fails`,
      why: 'The installer writes it to master.env without quotes.',
      remedy: isList ? 'Put nothing but commas between the entries.' : 'Percent-encode the signs in its password.',
      variable,
      symptom: "The control plane does not come up, and the API's log has only a shell's complaint about master.env.",
    };
  });
}
