/** The installer's own variables, as an inventory's templates see them. A default exists only while its role is in play. */
import { raise, Unknowable } from '../../ansible/python/errors.ts';
import { asText, str } from '../../ansible/python/text.ts';
import { own, type Value } from '../../ansible/python/value.ts';
import { MissingError } from '../../ansible/templates/errors.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { defaultInPlay, type RoleDefault } from '../../builds/variables/defaults.ts';
import { isOnRoute, rankAt, readsOf, type Stage, stageAt } from '../../builds/variables/reads.ts';
import { DEFAULT_CLUSTER_NETWORK, DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import { crioEdits } from '../tasks/crio.ts';
import { isEnterprise } from '../tasks/images.ts';
import type { Host } from './host.ts';
import type { Run } from './run.ts';

export type RoleName = string;

type Default = (host: Host) => Value | undefined;

function networkDefault(value: Default): Default {
  return (host) => (host.does.podNetworkFrom === 'facts' ? undefined : value(host));
}

/** What `openshift_facts` and its plays work out in ways that the table cannot say. */
const WORKED_OUT: Readonly<Record<string, Default>> = {
  openshift_client_binary: () => 'oc',
  openshift_service_type: (host) => (isEnterprise(host) ? 'atomic-openshift' : 'origin'),
  openshift_ca_host: ({ run }) => run.groups.firstMaster?.name,
  openshift_node_group_edits_crio: ({ does, run, name }) =>
    does.hasCrioNodeGroups ? crioEdits(run.variables.get(name, 'openshift_crio_var_sock')) : undefined,
  openshift_portal_net: networkDefault((host) => asText(host.vars.get('openshift_master_portal_net'))),
  openshift_cluster_network_cidr: networkDefault(
    (host) => host.vars.get('osm_cluster_network_cidr') ?? DEFAULT_CLUSTER_NETWORK,
  ),
  openshift_host_subnet_length: networkDefault(
    (host) => subnetLengthPrefix(host) + asText(host.vars.get('osm_host_subnet_length') ?? DEFAULT_SUBNET_LENGTH),
  ),
};

/** The default of some builds starts with a stray space. */
export function subnetLengthPrefix({ does }: Host): string {
  return does.podNetworkFrom === 'variables-with-space' ? ' ' : '';
}

/** The installer's private names, and the facts that initialisation sets beyond the table's. */
const INTERNAL = /^(?:(?:l2?|g|_)_(?!kubelet_node_name)\w+|first_master_client_binary|openshift_is_containerized)$/;

function firstDefined({ run, name: host }: Host, choices: string[]): Value {
  for (const choice of choices) {
    const value = choice.startsWith("'") ? choice.slice(1) : run.variables.get(host, choice);
    if (value !== undefined) return value;
  }
  throw new MissingError(choices.at(-1) as string);
}

const inProgress = new Set<string>();

function filledIn(host: Host, name: string, value: Value): Value {
  if (typeof value !== 'string' || !value.includes('<')) return value;
  if (inProgress.has(name)) raise(`${name} is defined in terms of itself`);
  inProgress.add(name);
  try {
    return rendered(value.replace(/<(.*?)>/g, (_, choices: string) => str(firstDefined(host, choices.split('|')))));
  } finally {
    inProgress.delete(name);
  }
}

/** From 2.7 on, Ansible shares an imported role's defaults with its whole play. */
export function rolesInPlay({ setup, does }: Run, { roles, imported }: Stage): readonly string[] {
  return (setup.ansible ?? does.ansible) === '2.6' ? roles : [...roles, ...imported];
}

function mayHaveBeenSet({ step, place, route }: Run, name: string): boolean {
  const first = readsOf(name, route.build, '=').find((read) => isOnRoute(read, route));
  return first !== undefined && first.stage.rank <= (step.rank ?? rankAt(place, route) ?? Number.POSITIVE_INFINITY);
}

/** A step does not know all the roles of its play. Where the table of reads does not either, any role's default will do. */
function defaultOfPlay(run: Run, name: string): RoleDefault | undefined {
  const anyRoles = defaultInPlay(name, run.build);
  const stage = anyRoles && stageAt(run.place, run.route);
  return stage ? defaultInPlay(name, run.build, rolesInPlay(run, stage)) : anyRoles;
}

/** Undefined if nothing in play defines the name. Throws `Unknowable` if something does, with a value that is not modelled. */
export function templateDefault(host: Host, name: string): Value | undefined {
  const { run } = host;
  const { roles = ['openshift_facts'], rank } = run.step;
  const workedOut = roles.includes('openshift_facts') ? own(WORKED_OUT, name) : undefined;
  if (workedOut) return workedOut(host);
  const found =
    defaultInPlay(name, run.build, roles) ??
    (run.isWhole && rank === undefined && roles.length > 0 && defaultOfPlay(run, name));
  if (found && found.json !== undefined) return filledIn(host, name, JSON.parse(found.json));
  if (found)
    throw new Unknowable(`${name} comes from the installer's role ${found.role}, and its value is not modelled`);
  if ((roles.length > 0 && INTERNAL.test(name)) || mayHaveBeenSet(run, name))
    throw new Unknowable(`${name} is set by the installer, and its value is not modelled`);
  return undefined;
}
