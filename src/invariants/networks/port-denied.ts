import { HAPROXY, socketsOf } from '../../cluster/sockets.ts';
import { settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

/** Those of the types for web servers and their caches, to which RHEL 7's policy keeps haproxy. */
const ALLOWED = ['80', '81', '443', '488', '5000', '8008', '8009', '8080', '8118', '8123', '8443', '9000'];
const DENIED = 'haproxy says that it cannot bind its socket.';

/** Only a warning, since the port may have been labelled by hand. */
export const portDenied = {
  id: 'port-denied',
  severity: 'warning',
  stopsAt: 'load-balancer',
  claim: "SELinux lets the load balancer listen on the API's port.",
  symptom: DENIED,
  check: (result, _cluster, report) => {
    const variable = 'openshift_master_api_port';
    if (!result.given.variables.has(variable)) return;
    for (const host of result.hosts.filter(({ written }) => written.loadBalancer)) {
      const port = settingText(host, variable);
      const isBound = socketsOf(result, host).some((socket) => socket.owner === HAPROXY && socket.port === port);
      if (!isBound || ALLOWED.includes(port)) continue;
      report(host, {
        cause: 'unlabelled',
        message: `SELinux does not let haproxy listen on port ${port}`,
        why: 'The installer opens the port in the firewall, and does not label it.',
        remedy: 'Run `setsebool -P haproxy_connect_any on` on the load balancer first.',
        variable,
        symptom: DENIED,
      });
    }
  },
} as const satisfies Invariant;
