import fc from 'fast-check';
import { type CaseOptions, cases, type DrawnCase, simulateDrawn } from '../src/fuzz/arbitraries/cases.ts';
import { accepted } from '../src/fuzz/arbitraries/health.ts';
import { outcomeOf } from '../src/simulation/outcome.ts';
import type { Simulation } from '../src/simulation/simulation.ts';

export const RECORDED = '>=3.10.0';

/** A property of the runs that the installer accepts. */
export function ofAccepted(
  drawn: CaseOptions | fc.Arbitrary<DrawnCase>,
  claim: (simulation: Simulation, drawn: DrawnCase) => void,
) {
  const source = drawn instanceof fc.Arbitrary ? drawn : cases({ builds: RECORDED, ...drawn });
  return fc.property(accepted(source), (one) => claim(simulateDrawn(one), one));
}

export function hostsOf(simulation: Simulation) {
  return Object.entries(JSON.parse(JSON.stringify(outcomeOf(simulation).hosts)));
}

/** The case with some variables set for every host, and others set nowhere. */
export function withVariables(drawn: DrawnCase, set: object, unset: string[] = []): DrawnCase {
  const dropped = [...unset, ...Object.keys(set)];
  const without = (vars = {}) => Object.fromEntries(Object.entries(vars).filter(([name]) => !dropped.includes(name)));
  const hostVars = Object.fromEntries(
    Object.entries(drawn.hostVars ?? {}).map(([host, vars]) => [host, without(vars)]),
  );
  return { ...drawn, vars: { ...without(drawn.vars), ...set }, extraVars: without(drawn.extraVars), hostVars };
}

export function withMachines(drawn: DrawnCase, change: (machine: object) => object): DrawnCase {
  return {
    ...drawn,
    machines: Object.fromEntries(
      Object.entries(drawn.machines ?? {}).map(([host, machine]) => [host, change(machine)]),
    ),
  };
}
