import { balancing } from '../../written/load-balancer.ts';

/** The play has its own lists of frontends and backends, which only an extra var replaces. */
export const writeLoadBalancers = balancing((read, variable) =>
  read.host.run.inventory.extraVar(variable) ? read.variable(variable) : undefined,
);
