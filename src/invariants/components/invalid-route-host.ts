import { isDnsName } from '../../support/network.ts';
import type { Invariant } from '../invariant.ts';
import { installs } from './installed.ts';

/** By the kind of workload, the variable that gives its route a host. */
const ROUTES = {
  registry: 'openshift_hosted_registry_routehost',
  console: 'openshift_console_hostname',
  hawkular: 'openshift_metrics_hawkular_hostname',
  kibana: 'openshift_logging_kibana_hostname',
  'kibana-ops': 'openshift_logging_kibana_ops_hostname',
};

export const invalidRouteHost = {
  id: 'invalid-route-host',
  severity: 'error',
  claim: "The host of a component's route is a host name in lower case, not a URL.",
  symptom: 'The cluster rejects the route, so the component cannot be reached, and the task that makes it may fail.',
  check: (result, _cluster, report) => {
    const master = result.groups.firstMaster;
    for (const [kind, variable] of Object.entries(ROUTES)) {
      const host = result.given.variables.has(variable) && master?.setting(variable)?.value;
      if (!master || typeof host !== 'string' || host === '') continue;
      if ((isDnsName(host) && host === host.toLowerCase()) || !installs(result, kind)) continue;
      report(master, {
        cause: 'not-a-host-name',
        message: `${variable} is ${host}, which is no host name in lower case`,
        remedy: 'Give the name alone, with no scheme, port or path.',
        variable,
      });
    }
  },
} as const satisfies Invariant;
