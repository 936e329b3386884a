claim: SELinux lets the load balancer listen on the API's port.
findings:
  - at: roles/openshift_loadbalancer/tasks/main.yml
    cause: unlabelled
    file: hosts
    host: lb.example.com
    hosts:
      - lb.example.com
    id: port-denied
    line: 7
    message: SELinux does not let haproxy listen on port 8449
    remedy: Run `setsebool -P haproxy_connect_any on` on the load balancer first.
    severity: warning
    stopsAt: load-balancer
    symptom: haproxy says that it cannot bind its socket.
    task: Enable and start haproxy
    variable: openshift_master_api_port
    why: The installer opens the port in the firewall, and does not label it.
severity: warning
