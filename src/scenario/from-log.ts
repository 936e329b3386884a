import difference from 'lodash/difference.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict } from '../ansible/python/value.ts';
import { type Build, findBuild, requireModel } from '../builds/build.ts';
import { DEFAULT_DNS_DOMAIN } from '../contract/openshift.ts';
import { knownPaths, valueAt } from '../contract/paths.ts';
import { factsModuleOf } from '../installer/playbooks/registry.ts';
import { providerVariables } from '../installer/refusals/provider.ts';
import type { Log, LoggedHost } from '../load/logs/log.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { countedFindings } from './expectations.ts';
import { neededMachine, savableFacts } from './needed/machine.ts';
import type { RowData, TableData } from './schema.ts';
import { plainLayer, type Situation, setupOf } from './situation.ts';

const BASE: Dict = { openshift_deployment_type: 'origin' };

/** `no_proxy` and its parts grow during a run, and name other hosts. */
function lastingScalars(common: Dict): Dict {
  return pickBy(
    savableFacts('common', common),
    (value, key) =>
      !isDict(value) && !Array.isArray(value) && !key.startsWith('no_proxy') && knownPaths().has(`common.${key}`),
  );
}

/** The variables without which the machine would not give the logged facts. */
function impliedVariables(logged: Dict, build: Build, run: (vars: Dict) => Simulation): Dict {
  const vars: Dict = {};
  if (typeof logged.cloudprovider === 'string') {
    vars.openshift_cloudprovider_kind = logged.cloudprovider;
    for (const name of providerVariables(logged.cloudprovider, build.does)) vars[name] = 'unknown';
  }
  const unaided = run(vars).result.groups.firstMaster?.facts?.common;
  for (const {
    key,
    variables: [variable],
  } of factsModuleOf(build.does).calls(build.does).common.bindings) {
    const value = logged[key];
    if (variable && value !== undefined && value !== valueAt(unaided, key)) vars[variable] = value;
  }
  return vars;
}

function rowOf({ name, machine: found, early, late }: LoggedHost, build: Build): RowData {
  // No variable sets the DNS domain, so only an earlier run can have left another.
  const domain = early.dns_domain ?? DEFAULT_DNS_DOMAIN;
  const stored = domain === DEFAULT_DNS_DOMAIN ? {} : { localFacts: { common: { dns_domain: domain } } };
  const machine = neededMachine({ ...found, ...stored });
  const run = (vars: Dict): Simulation => {
    const situation: Situation = { machine, vars: { ...BASE, ...vars } };
    return simulate(setupOf([plainLayer(situation)]), build);
  };
  const vars = impliedVariables(lastingScalars(early), build, run);
  const facts = Object.fromEntries(
    Object.entries(lastingScalars(late)).map(([key, value]) => [`common.${key}`, value]),
  );
  return {
    name,
    builds: build.tag,
    ...(Object.keys(vars).length > 0 && { vars }),
    machine,
    expect: { findings: countedFindings(run(vars)), facts },
  };
}

/** A table with a row for each host that a log has facts of, as an all-in-one host. The expected facts are the log's. */
export function tableFromLog({ hosts, garbled }: Log, file: string, build?: Build): TableData {
  if (hosts.length === 0 && garbled[0]) {
    const problem = `the facts of ${garbled[0].host} are cut short or garbled, and no others are logged`;
    throw new InputError(`${problem}. Import the log as the installer wrote it.`, { file, line: garbled[0].line });
  }
  if (hosts.length === 0)
    throw new InputError('no whole openshift facts are logged here. Run the installer with -v to have them printed.', {
      file,
    });
  const rows = hosts.map((host) => {
    const known = build ?? (host.build === undefined ? undefined : findBuild(host.build, { file }));
    if (!known) throw new InputError('no openshift-ansible build is named here. Pass --build.', { file });
    return rowOf(host, requireModel(known, 'its facts cannot be held to anything', { file }));
  });
  const lost = difference(
    garbled.map(({ host }) => host),
    hosts.map(({ name }) => name),
  );
  return {
    title: `Facts logged in ${file.split('/').at(-1)}`,
    ...(lost.length > 0 && { description: `It lacks these hosts, whose facts could not be read: ${lost.join(', ')}.` }),
    vars: BASE,
    rows,
  };
}
