/**
 * The flags of the kubelet in Kubernetes 1.10 or 1.11, by what each takes.
 * They are read from cmd/kubelet/app/options and pkg/kubelet/config/flags.go. A name too many can only hide a fault.
 */
import once from 'lodash/once.js';

const FLAGS = {
  other: `address allowed-unsafe-sysctls alsologtostderr application-metrics-count-limit authorization-mode
    azure-container-registry-config boot-id-file bootstrap-checkpoint-path bootstrap-kubeconfig cert-dir
    cgroup-driver cgroup-root chaos-chance client-ca-file cloud-config cloud-provider cluster-dns
    cluster-domain cni-bin-dir cni-conf-dir config container-hints container-log-max-size
    container-runtime container-runtime-endpoint containerd cpu-manager-policy docker docker-endpoint
    docker-env-metadata-whitelist docker-only docker-root docker-tls docker-tls-ca docker-tls-cert
    docker-tls-key dynamic-config-dir enable-load-reader enforce-node-allocatable
    event-storage-age-limit event-storage-event-limit experimental-allowed-unsafe-sysctls
    experimental-bootstrap-kubeconfig experimental-dockershim-root-directory experimental-mounter-path
    global-housekeeping-interval google-json-key hairpin-mode healthz-bind-address help host-ipc-sources
    host-network-sources host-pid-sources hostname-override housekeeping-interval image-service-endpoint
    kube-api-content-type kube-reserved-cgroup kubeconfig kubelet-cgroups lock-file log-backtrace-at
    log-cadvisor-usage log-dir log-flush-frequency logtostderr machine-id-file manifest-url
    manifest-url-header master-service-namespace network-plugin node-ip node-labels non-masquerade-cidr
    pod-cidr pod-infra-container-image pod-manifest-path provider-id register-with-taints resolv-conf
    rkt-api-endpoint rkt-path rkt-stage1-image root-dir rotate-server-certificates runtime-cgroups
    seccomp-profile-root stderrthreshold storage-driver-buffer-duration storage-driver-db
    storage-driver-host storage-driver-password storage-driver-secure storage-driver-table
    storage-driver-user system-cgroups system-reserved-cgroup tls-cert-file tls-cipher-suites
    tls-min-version tls-private-key-file v version vmodule volume-plugin-dir`,
  boolean: `allow-privileged anonymous-auth authentication-token-webhook cgroups-per-qos containerized
    contention-profiling cpu-cfs-quota docker-disable-shared-pid enable-controller-attach-detach
    enable-custom-metrics enable-debugging-handlers enable-server exit-on-lock-contention
    experimental-allocatable-ignore-eviction experimental-check-node-capabilities-before-mount
    experimental-dockershim experimental-fail-swap-on experimental-kernel-memcg-notification
    fail-swap-on keep-terminated-pod-volumes make-iptables-util-chains protect-kernel-defaults
    really-crash-for-testing redirect-container-streaming register-node register-schedulable
    rotate-certificates runonce serialize-image-pulls windows-service`,
  duration: `authentication-token-webhook-cache-ttl authorization-webhook-cache-authorized-ttl
    authorization-webhook-cache-unauthorized-ttl cpu-manager-reconcile-period
    eviction-pressure-transition-period file-check-frequency http-check-frequency
    image-pull-progress-deadline minimum-container-ttl-duration minimum-image-ttl-duration
    node-status-update-frequency runtime-request-timeout streaming-connection-idle-timeout
    sync-frequency volume-stats-agg-period`,
  integer: `cadvisor-port container-log-max-files event-burst event-qps eviction-max-pod-grace-period healthz-port
    image-gc-high-threshold image-gc-low-threshold iptables-drop-bit iptables-masquerade-bit
    kube-api-burst kube-api-qps max-open-files max-pods maximum-dead-containers
    maximum-dead-containers-per-container network-plugin-mtu node-status-max-images oom-score-adj
    pod-max-pids pods-per-core port read-only-port registry-burst registry-qps`,
  thresholds: `eviction-hard eviction-soft`,
  pairs: `eviction-minimum-reclaim eviction-soft-grace-period experimental-qos-reserved feature-gates
    kube-reserved qos-reserved system-reserved`,
};

export type FlagKind = keyof typeof FLAGS;

export const kubeletFlags = once(
  (): ReadonlyMap<string, FlagKind> =>
    new Map(
      Object.entries(FLAGS).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind as FlagKind])),
    ),
);
