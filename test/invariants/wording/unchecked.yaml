- about: the hosts' real names, addresses and MTUs
  assumed: No --machines file describes these hosts. Each is assumed to be a fresh host named as in the inventory, with MTU 1500 and a made-up address (or a made-up name, if it is listed by address)
  id: machine
  names:
    - m.example.com
  supply: --machines
- about: the hosts' real names and MTUs
  assumed: Only a node object describes these hosts, so each is assumed to be named as in the inventory, with MTU 1500
  id: node-only
  names:
    - m.example.com
  supply: facts or a sosreport in --machines
- about: the hosts' addresses
  assumed: These hosts have a made-up address, as none is given
  id: address
  names:
    - m.example.com
  supply: ip in --machines
- about: what `hostname` prints
  assumed: "`hostname` is assumed to print the FQDN or the inventory name on these hosts"
  id: hostname
  names:
    - m.example.com
  supply: hostname in --machines
- about: what `hostname -f` prints
  assumed: "`hostname -f` is assumed to print the hostname on these hosts, or ansible_fqdn if that only adds a domain"
  id: fqdn
  names:
    - m.example.com
  supply: fqdn in --machines, or the installer's fact cache
- about: the facts that earlier runs stored on the hosts
  assumed: openshift.fact is assumed to hold only what was gathered from these hosts, which may be incomplete
  id: fact-file
  names:
    - m.example.com
  supply: facts gathered with --become, or localFacts in --machines
- about: whether the node has a bootstrap config
  assumed: These nodes are assumed to be bootstrapped, as their openshift.fact says
  id: bootstrap-config
  names:
    - m.example.com
  supply: bootstrapped in --machines
- about: whether openshift_ip is the host's default address
  assumed: This build ignores openshift_ip and uses the default address, which is not known for these hosts
  id: dropped-address
  names:
    - m.example.com
  supply: ip in --machines
- about: DNS lookups on the hosts
  id: name-resolution
  names:
    - m.example.com
  supply: dns and searchDomains in --machines
- about: the names and addresses in the cloud's metadata
  assumed: These cloud hosts are assumed to reach no metadata service, as no metadata is given
  id: metadata
  names:
    - m.example.com
  supply: metadata in --machines
- about: the cloud's name for the node
  id: cloud-name
  names:
    - m.example.com
  supply: platform and metadata in --machines
- about: which host a file is from
  assumed: A file that names no host is assumed to be from the only host that fits, or a master config from every master
  id: whose-file
  names:
    - m.example.com
  supply: --machines HOST=PATH
- about: --machines entries that match no host
  assumed: These --machines entries match no host of the inventory
  id: stray-machines
  names:
    - other.example.com
  supply: the host names that the inventory uses
- about: the installed version
  assumed: These hosts are assumed to have no OpenShift installed, or a suitable version in a scale-up or an upgrade from gathered facts
  id: installed-version
  names:
    - m.example.com
  supply: installedVersion in --machines, or --from BUILD
- about: the existing master config, whose networks override the inventory's
  assumed: These hosts may be installed already, but are assumed to have no master config
  id: master-config
  names:
    - m.example.com
  supply: masterConfig in --machines
- about: the existing node's name
  assumed: These hosts may be installed already, but are assumed to have no nodeName in a node config
  id: node-config
  names:
    - m.example.com
  supply: nodeConfig in --machines
- about: whether a cached image keeps an old version running
  assumed: These hosts may be installed already, but are assumed to have no cached images
  id: cached-images
  names:
    - m.example.com
  supply: images in --machines
- about: values that come from environment variables
  assumed: These environment variables are read but not set, so they count as empty
  id: environment
  names:
    - IP
  supply: those variables, or env in a table
- about: values that are vaulted or looked up
  assumed: These values cannot be read here, and are assumed to pass the installer's checks
  id: unknown-values
  names:
    - oreg_auth_password
  supply: -e NAME=VALUE for each
- about: files on the control host, and what depends on them
  assumed: These variables need files that factsim does not read, which are assumed to be correct
  id: control-host-files
  names:
    - openshift_master_ldap_ca_file
  supply: the files inside the inventory's folder, or -e NAME=VALUE
- about: lines of the inventory that Ansible misreads
  id: inventory-warnings
  names:
    - "hosts:10: Ansible reads the # and what follows as part of openshift_master_session_name; put a comment on its own line"
  supply: corrections to those lines
- about: whether the repository has the requested version
  assumed: The package repository is assumed to have the version that the inventory asks for
  id: pinned-version
  names:
    - 3.9.0
  supply: --registry openshift=X.Y.Z
- about: which version a tag such as v3.11 pulls
  id: newest-openshift
  names: []
  supply: --registry openshift=X.Y.Z
- about: whether a newer etcd is available
  id: newest-etcd
  names: []
  supply: --registry etcd=3.2.Z
- about: the etcd scale-up, which must wait until the new nodes are added
  id: new-etcd
  names:
    - new.example.com
  supply: a second check, with those hosts moved to masters and nodes
- about: the cluster that the run would build
  id: after-refusal
  names: []
  supply: an inventory that the installer accepts
- about: this build's own checks and tasks
  id: installer-checks
  names: []
  supply: a real run, or --installer on 3.6 or later
- about: versions, images, configs, placement and components
  id: model-claims
  names: []
  supply: a modelled build
- about: every task that does not work out facts
  id: later-steps
  names: []
  supply: "a run without --only facts or only: facts"
- about: the prerequisites playbook
  id: prerequisites
  names: []
  supply: --playbook prerequisites
- about: failures that only a live cluster shows
  id: real-answers
  names: []
  supply: a real run
