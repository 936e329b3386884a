claim: Where oreg_url names a mirror, the add-ons' images come from it too.
findings:
  - cause: mirror-ignored
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: add-on-off-mirror
    line: 7
    message: the image of cluster monitoring, "quay.io/openshift/origin-cluster-monitoring-operator:v3.11", is not under the mirror mirror.example.com
    remedy: Unless the hosts can pull it as it is, copy it to the mirror and set openshift_cluster_monitoring_operator_image=mirror.example.com/openshift/origin-cluster-monitoring-operator:v3.11, openshift_cluster_monitoring_operator_prometheus_operator_repo=mirror.example.com/coreos/prometheus-operator, openshift_cluster_monitoring_operator_prometheus_repo=mirror.example.com/openshift/prometheus, openshift_cluster_monitoring_operator_alertmanager_repo=mirror.example.com/openshift/prometheus-alertmanager, openshift_cluster_monitoring_operator_node_exporter_repo=mirror.example.com/openshift/prometheus-node-exporter, openshift_cluster_monitoring_operator_prometheus_reloader_repo=mirror.example.com/coreos/prometheus-config-reloader, openshift_cluster_monitoring_operator_configmap_reloader_repo=mirror.example.com/coreos/configmap-reload, openshift_cluster_monitoring_operator_grafana_image=mirror.example.com/grafana/grafana, openshift_cluster_monitoring_operator_kube_state_metrics_image=mirror.example.com/coreos/kube-state-metrics, openshift_cluster_monitoring_operator_kube_rbac_proxy_image=mirror.example.com/coreos/kube-rbac-proxy, openshift_cluster_monitoring_operator_proxy_image=mirror.example.com/openshift/oauth-proxy.
    severity: warning
    symptom: On hosts that reach only the mirror, its pods stay in ImagePullBackOff.
    variable: oreg_url
    why: This build does not look at oreg_url for it.
  - cause: mirror-ignored
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: add-on-off-mirror
    line: 10
    message: the image of the registry console, "registry.access.redhat.com/openshift3/registry-console:v3.10", is not under the mirror mirror.example.com
    remedy: Unless the hosts can pull it as it is, copy it to the mirror and set openshift_cockpit_deployer_prefix=mirror.example.com/openshift3/.
    severity: warning
    symptom: On hosts that reach only the mirror, its pods stay in ImagePullBackOff.
    variable: oreg_url
    why: This build does not look at oreg_url for it.
severity: warning
