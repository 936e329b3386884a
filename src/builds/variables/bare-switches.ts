/** The switches that some builds test without the `bool` filter, where that changes what a run does. */
import { isWithin } from './spans.ts';

const BARE_SWITCHES: Readonly<Record<string, readonly [builds: string, effect: string]>> = {
  skip_sanity_checks: ['..', 'skips its sanity checks'],
  ansible_service_broker_enable_dashboard_redirector: ['3.10.0-0.29.0..', "deploys the broker's dashboard redirector"],
  openshift_hosted_registry_storage_glusterfs_swap: ['..', "runs the tasks for a registry's GlusterFS storage"],
  openshift_logging_es5_techpreview: ['..3.11.0-0.1.0', 'sets up the preview of Elasticsearch 5'],
  openshift_metrics_hawkular_fips: ['3.11.218..', "makes Hawkular's secrets for FIPS mode"],
  openshift_metrics_heapster_standalone: ['..3.11.110', 'sets up Heapster without Hawkular'],
  openshift_node_dnsmasq_no_negcache: ['3.10.0-0.33.0..', "switches off dnsmasq's negative cache"],
  openshift_repos_enable_testing: ['..', "enables CentOS's testing repository for Origin"],
  openshift_use_crio: [
    '3.10.0-0.67.0..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0',
    "gives the masters CRI-O's scripts for restarting the control plane",
  ],
  openshift_use_external_openvswitch: ['..', 'deploys no Open vSwitch pods'],
};

const ROWS = Object.entries(BARE_SWITCHES);

export function bareSwitchesAmong(variables: ReadonlySet<string>, tag: string): [variable: string, effect: string][] {
  const found = ROWS.filter(([name, [builds]]) => variables.has(name) && isWithin(builds, tag));
  return found.map(([name, [, effect]]) => [name, effect]);
}
