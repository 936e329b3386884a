claim: A router has a node for each replica, and GlusterFS can run on each of its hosts.
findings:
  - cause: too-many-replicas
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: too-few-nodes
    line: 7
    message: the router needs 2 nodes, one for each pod, but can run on only 1
    remedy: Set the replicas to 1 in openshift_hosted_router_replicas, or add nodes that match its selector.
    severity: error
    symptom: Some of the router's pods stay Pending for want of free ports, and after ten minutes its deployment fails.
    variable: openshift_hosted_router_replicas
    why: Each replica takes the same ports of its node, and a deployment fails unless all of its pods start.
  - cause: unschedulable-counted
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: too-few-nodes
    line: 8
    message: the router needs 2 nodes, one for each pod, but can run on only 1
    remedy: Set the replicas to 1 in openshift_hosted_router_replicas.
    severity: error
    symptom: Some of the router's pods stay Pending for want of free ports, and after ten minutes its deployment fails.
    variable: openshift_hosted_router_replicas
    why: By default there is a replica for each node that matches, even if it is unschedulable.
  - at: roles/openshift_storage_glusterfs/tasks/wait_for_pods.yml
    cause: project-selector
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: too-few-nodes
    line: 9
    message: the GlusterFS of [glusterfs] needs 3 nodes, one for each pod, but can run on only 2
    remedy: Remove openshift_storage_glusterfs_use_default_selector.
    severity: error
    stopsAt: glusterfs
    symptom: The task retries until its time is up.
    task: Wait for GlusterFS pods
    why: Its project keeps the cluster's default selector, which some of its hosts do not match.
  - at: roles/openshift_storage_glusterfs/tasks/wait_for_pods.yml
    cause: shared-gluster-host
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: too-few-nodes
    line: 8
    message: the GlusterFS of [glusterfs] needs 3 nodes, one for each pod, but can run on only 2
    remedy: Give the two groups different hosts, or keep only one of them.
    severity: error
    stopsAt: glusterfs
    symptom: The task retries until its time is up.
    task: Wait for GlusterFS pods
    why: Both clusters label their hosts with one key, so the second takes a host away from the first.
severity: error
