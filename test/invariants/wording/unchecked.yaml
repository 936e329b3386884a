- about: the hosts' real names, addresses and MTUs
  assumed: No machine is given for these hosts. Each is taken to be fresh and to call itself by its inventory name, with MTU 1500 and a made-up address (or a made-up name, if it is listed by address)
  id: machine
  names:
    - m.example.com
  supply: --machines
- about: the hosts' real names and MTUs
  assumed: Only its node gives its address, so it is taken to call itself by its inventory name, with MTU 1500
  id: node-only
  names:
    - m.example.com
  supply: the machine's facts or sosreport
- about: the hosts' addresses
  assumed: No address given, so it has a made-up one
  id: address
  names:
    - m.example.com
  supply: the machine's ip
- about: what `hostname` prints
  assumed: No hostname given, so taken to be its FQDN or inventory name
  id: hostname
  names:
    - m.example.com
  supply: the machine's hostname
- about: what `hostname -f` prints
  assumed: "`hostname -f` is taken to print the hostname, or ansible_fqdn if that extends a short one"
  id: fqdn
  names:
    - m.example.com
  supply: the machine's fqdn, or the installer's own fact cache
- about: what earlier runs have stored
  assumed: The gathered facts may lack the fact file, or part of it, so it is taken to hold no more
  id: fact-file
  names:
    - m.example.com
  supply: facts gathered with --become, or the machine's localFacts
- about: whether the node has a bootstrap config
  assumed: Taken to be bootstrapped, as its fact file says
  id: bootstrap-config
  names:
    - m.example.com
  supply: the machine's bootstrapped
- about: whether openshift_ip is the default address
  assumed: This build drops openshift_ip for the host's default address, which is not known, so neither is checked
  id: dropped-address
  names:
    - m.example.com
  supply: the machine's ip
- about: what names resolve to
  id: name-resolution
  names:
    - m.example.com
  supply: the machine's dns and searchDomains
- about: the names and addresses in the cloud's metadata
  assumed: On a cloud, but with no metadata given, so that is taken to be out of reach
  id: metadata
  names:
    - m.example.com
  supply: the machine's metadata
- about: the cloud's name for the node
  id: cloud-name
  names:
    - m.example.com
  supply: the machine's platform and metadata
- about: which host a file is from
  assumed: A file does not clearly name its host, so it is matched to the only host that fits, or a master config to every master
  id: whose-file
  names:
    - m.example.com
  supply: --machines HOST=PATH
- about: machines that match no host
  assumed: Machines that belong to no host of the inventory
  id: stray-machines
  names:
    - other.example.com
  supply: the host names that the inventory uses
- about: the installed version
  assumed: No installed version given, so taken to have none; or, in a scale-up or an upgrade on gathered facts, one that fits
  id: installed-version
  names:
    - m.example.com
  supply: the machine's installedVersion, or --from BUILD
- about: the existing master config, whose networks win
  assumed: May be installed, but with no master config given, so taken to have none
  id: master-config
  names:
    - m.example.com
  supply: the machine's masterConfig
- about: the existing node's name
  assumed: May be installed, but with no node config given, so taken to have no nodeName
  id: node-config
  names:
    - m.example.com
  supply: the machine's nodeConfig
- about: whether a cached image keeps an old version running
  assumed: May be installed, but with no cached images given, so taken to have none
  id: cached-images
  names:
    - m.example.com
  supply: the machine's images
- about: values from the environment
  assumed: Environment variables that are read but not set
  id: environment
  names:
    - IP
  supply: those variables; in a table, under env
- about: values that are vaulted or looked up
  assumed: Set, but with a value that cannot be known here, so taken to pass its checks
  id: unknown-values
  names:
    - oreg_auth_password
  supply: -e NAME=VALUE for each
- about: files on the control host, and what depends on them
  assumed: Needs a file that is not read here, so taken to be in order
  id: control-host-files
  names:
    - openshift_master_ldap_ca_file
  supply: each file below the inventory's folder, or -e NAME=VALUE
- about: lines of the inventory that Ansible misreads
  id: inventory-warnings
  names:
    - "hosts:10: Ansible reads the # and what follows as part of openshift_master_session_name; put a comment on its own line"
  supply: corrections to those lines
- about: whether the repository has the version
  assumed: The repository's version is not given, so taken to be the one that is asked for
  id: pinned-version
  names:
    - 3.9.0
  supply: --registry openshift=X.Y.Z
- about: what floating tags get
  id: newest-openshift
  names: []
  supply: --registry openshift=X.Y.Z
- about: whether etcd is current
  id: newest-etcd
  names: []
  supply: --registry etcd=3.2.Z
- about: the adding of etcd hosts, which must wait for the new nodes
  id: new-etcd
  names:
    - new.example.com
  supply: a second check, once those have moved to masters and nodes
- about: the cluster that would result
  id: after-refusal
  names: []
  supply: input that is not refused
- about: the installer's checks, and all else that this build does
  id: installer-checks
  names: []
  supply: a real run, or --installer on 3.6 or later
- about: versions, images, configs, placement and components
  id: model-claims
  names: []
  supply: a modelled build
- about: all past the fact steps
  id: later-steps
  names: []
  supply: "a run without only: facts"
- about: the prerequisites
  id: prerequisites
  names: []
  supply: --playbook prerequisites
- about: what only real hosts and their cluster show
  id: real-answers
  names: []
  supply: a real run
