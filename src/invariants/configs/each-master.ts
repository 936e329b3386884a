import type { HostResult, Result } from '../../contract/result.ts';
import type { Breach, Invariant } from '../invariant.ts';

/** A template whose environment variable is not set here has another value where the installer runs. */
function assumingEnvironment({ unknown }: Result, master: HostResult, variable = ''): string | false {
  const isOpen = unknown.environment.length > 0 && master.setting(variable)?.isTemplate === true;
  return isOpen && 'the environment variables that are not set here are not set for the installer either';
}

/** The check of an invariant about the masters whose config the run writes. What is refused already is not told again. */
export function onConfiguredMasters(breaches: (master: HostResult, result: Result) => Breach[]): Invariant['check'] {
  return (result, _cluster, report) => {
    if (result.extent !== 'whole') return;
    for (const master of result.groups.masters) {
      if (!master.written.masterConfig) continue;
      for (const breach of breaches(master, result)) {
        if (breach.variable && result.refusals.some(({ variable }) => variable === breach.variable)) continue;
        const assuming = breach.assuming || assumingEnvironment(result, master, breach.variable);
        report(master, { ...breach, assuming });
      }
    }
  };
}
