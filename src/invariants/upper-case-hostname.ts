import type { Invariant } from './invariant.ts';

export const upperCaseHostname: Invariant = {
  id: 'upper-case-hostname',
  severity: 'warning',
  claim: "A master's hostname is in lower case, as the names of static pods must be.",
  check: (run, _cluster, report) => {
    for (const host of run.groups.masters) {
      const { hostname } = host.machine;
      if (!host.facts || host.machine.assumed.names || hostname === hostname.toLowerCase()) continue;
      report(host, {
        cause: 'capitals',
        message: `\`hostname\` prints ${hostname}, with capitals`,
        why: 'The installer lower-cases the name, but nodes have been reported to reject their static pods over it.',
        remedy: `Set the hostname to ${hostname.toLowerCase()}.`,
      });
    }
  },
};
