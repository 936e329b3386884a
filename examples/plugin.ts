import type { Plugin } from 'factsim';

export default {
  invariants: [
    {
      id: 'services-in-our-range',
      claim: 'The service network lies in 172.24.0.0/13, which our routers leave alone.',
      check({ masters }, report) {
        for (const master of masters) {
          const network = master.openshift.common.portal_net;
          if (network && !/^172\.(2[4-9]|3[01])\./.test(network))
            report(master, { message: `services get ${network}`, variable: 'openshift_portal_net' });
        }
      },
    },
  ],
} satisfies Plugin;
