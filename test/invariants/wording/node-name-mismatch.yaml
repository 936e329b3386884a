claim: The installer waits for, approves and drains each node under the name that its kubelet has.
findings:
  - cause: fqdn-names-pod
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m
      hostname -f: m.example.com
      pod that exists: master-api-m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-m.example.com, but the pod is master-api-m, so the install times out
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later.
  - cause: fqdn-names-pod
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m
      hostname -f: m.example.com
      pod that exists: master-api-m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-m.example.com, but the pod is master-api-m, so the install times out (assuming that `hostname -f` prints m.example.com)
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: warning
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later.
  - cause: metadata-names-pod
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print vm.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`, but the installer takes a name from the openstack metadata, although no cloud provider is configured.
  - cause: metadata-names-pod
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 14
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print vm.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`, but the installer takes a name from the openstack metadata.
  - cause: gce-shortens-name
    evidence:
      awaited pod: master-api-m
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-m, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print m (hostnamectl set-hostname).
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`, but with the gce provider the installer takes the first label of the instance's name.
  - cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: (fails)
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 7
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Remove openshift_kubelet_name_override, or set it to m.example.com.
    severity: error
    stopsAt: the wait for the control plane's pods
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - cause: variable-names-pod
    evidence:
      hostname: n.example.com
      hostname -f: n.example.com
      installer's name: alias.example.com
      kubelet's name: n.example.com
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: node-name-mismatch
    line: 13
    message: the installer approves the certificate requests of alias.example.com, but the kubelet asks as n.example.com (assuming that the host calls itself by its inventory name)
    remedy: Remove openshift_kubelet_name_override, or set it to n.example.com.
    severity: warning
    stopsAt: the approval of the nodes' certificate requests
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 7
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-m.example.com, so the install times out (assuming that its node config has no nodeName)
    remedy: Remove openshift_kubelet_name_override, or set it to m.example.com.
    severity: warning
    stopsAt: the wait for the control plane's pods
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-vm, so the install times out
    remedy: Set openshift_kubelet_name_override to vm.
    severity: error
    stopsAt: the wait for the control plane's pods
    variable: openshift_kubelet_name_override
    why: The kubelet goes by the instance's name, but the installer goes by openshift_kubelet_name_override.
  - cause: stored-name
    evidence:
      awaited pod: master-api-old
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-old, but the pod is master-api-m.example.com, so the install times out
    remedy: Remove that name from /etc/ansible/facts.d/openshift.fact.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by `hostname`, but the installer goes by what an earlier run stored.
  - cause: config-names-node
    evidence:
      hostname: n.example.com
      hostname -f: n.example.com
      installer's name: n.example.com
      kubelet's name: alias.example.com
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: node-name-mismatch
    line: 13
    message: the upgrade drains the node n.example.com, but it is called alias.example.com
    remedy: Set openshift_kubelet_name_override=alias.example.com for the host, on a build that reads it.
    severity: error
    stopsAt: the draining of the node
    why: The kubelet goes by the nodeName in its config, which the installer does not read.
  - cause: cloud-names-node
    evidence:
      awaited pod: master-api-a.example.com
      hostname: a.example.com
      hostname -f: a.example.com
      pod that exists: master-api-ip-10-0-0-5.<region>.compute.internal
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 10
    message: the installer waits for master-api-a.example.com, but the pod is master-api-ip-10-0-0-5.<region>.compute.internal, so the install times out (assuming that the host calls itself by a.example.com)
    remedy: Make `hostname` and `hostname -f` print ip-10-0-0-5.<region>.compute.internal.
    severity: warning
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by the instance's private DNS name, which the installer does not ask for.
  - cause: cloud-names-node
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-m.example.com, but the pod is master-api-vm, so the install times out
    remedy: Make `hostname` and `hostname -f` print vm.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by the instance's name, which the installer does not ask for.
  - cause: cloud-names-node
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-vm, so the install times out
    remedy: Use a build that goes by `hostname`, and make that print vm; `factsim bisect` finds the first.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: The kubelet goes by the instance's name, but the installer takes the hostname in the metadata, which may have another domain.
  - cause: override-file-renames-node
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the node joins as m.example.com, but its kubelet then restarts as alias.example.com
    remedy: Delete that file, or put m.example.com in it.
    severity: warning
    why: The sync daemon set replaces the node's config by its group's, with the nodeName in /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE.
  - cause: sync-drops-name
    evidence:
      hostname: m
      hostname -f: m.example.com
      installer's name: m.example.com
      kubelet's name: m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer approves the certificate requests of m.example.com, but the kubelet asks as m
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname).
    severity: error
    stopsAt: the approval of the nodes' certificate requests
    why: The sync daemon set replaces the node's config by its group's, which has no nodeName.
  - cause: sync-drops-name
    evidence:
      hostname: m
      hostname -f: m.example.com
      installer's name: m.example.com
      kubelet's name: m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 12
    message: the installer approves the certificate requests of m.example.com, but the kubelet asks as m
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or put that name in /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE.
    severity: error
    stopsAt: the approval of the nodes' certificate requests
    why: The sync daemon set replaces the node's config by its group's, which has no nodeName.
  - cause: unexplained
    evidence:
      hostname: m.example.com
      hostname -f: m.example.com
      installer's name: other
      kubelet's name: m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer looks for the node other, but it is called m.example.com
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    stopsAt: the edit of the node's object
    why: No mechanism that factsim knows accounts for it.
  - cause: unexplained
    evidence:
      awaited pod: master-api-other
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-other, but the pod is master-api-m.example.com, so the install times out
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    stopsAt: the wait for the control plane's pods
    why: No mechanism that factsim knows accounts for it.
severity: error
