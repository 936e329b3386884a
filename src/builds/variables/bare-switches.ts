/** The switches that some builds test without the `bool` filter, where that changes what a run does. */
import type { HostResult } from '../../contract/result.ts';
import type { BareSwitch } from '../../contract/review.ts';
import { isOn, settingText } from '../../contract/settings.ts';
import { isWithin } from './spans.ts';

const hasMetrics = (host: HostResult): boolean => isOn(host, 'openshift_metrics_install_metrics');

const ROWS: readonly (BareSwitch & { readonly builds?: string })[] = [
  { variable: 'skip_sanity_checks', effect: 'skips its sanity checks' },
  { variable: 'openshift_use_external_openvswitch', builds: '3.10.0-0.27.0..', effect: 'deploys no Open vSwitch pods' },
  {
    variable: 'openshift_hosted_registry_storage_glusterfs_swap',
    effect: "runs the tasks for a registry's GlusterFS storage",
  },
  {
    variable: 'openshift_repos_enable_testing',
    effect: "enables CentOS's testing repository",
    matters: (host) =>
      settingText(host, 'openshift_deployment_type') === 'origin' && isOn(host, 'openshift_enable_origin_repo', true),
  },
  {
    variable: 'openshift_node_dnsmasq_no_negcache',
    builds: '3.10.0-0.33.0..',
    effect: "switches off dnsmasq's negative cache",
  },
  {
    variable: 'openshift_use_crio',
    builds: '3.10.0-0.67.0..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0',
    effect: "gives the masters CRI-O's scripts for restarting the control plane",
  },
  {
    variable: 'ansible_service_broker_enable_dashboard_redirector',
    builds: '3.10.0-0.29.0..',
    effect: "deploys the broker's dashboard redirector",
    matters: (host) =>
      isOn(host, 'openshift_enable_service_catalog', true) && isOn(host, 'ansible_service_broker_install', true),
  },
  {
    variable: 'openshift_logging_es5_techpreview',
    builds: '..3.11.0-0.1.0',
    effect: 'sets up the preview of Elasticsearch 5',
    matters: (host) => isOn(host, 'openshift_logging_install_logging'),
  },
  {
    variable: 'openshift_metrics_hawkular_fips',
    builds: '3.11.218..',
    effect: "makes Hawkular's secrets for FIPS mode",
    matters: hasMetrics,
  },
  {
    variable: 'openshift_metrics_heapster_standalone',
    builds: '..3.11.110',
    effect: 'sets up Heapster without Hawkular',
    matters: hasMetrics,
  },
];

export function bareSwitchesAmong(variables: ReadonlySet<string>, tag: string): BareSwitch[] {
  return ROWS.filter(({ variable, builds = '..' }) => variables.has(variable) && isWithin(builds, tag));
}
