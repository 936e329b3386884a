/** How a node keeps its name along a chain. One run alone cannot tell what the later ones need. */
import { asText } from '../ansible/python/text.ts';
import { allBuilds, type Build } from '../builds/build.ts';
import { NAME_OVERRIDE } from '../contract/openshift.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { Result } from '../contract/result.ts';
import type { Finding } from '../invariants/findings.ts';

const RENAMINGS: readonly string[] = ['sync-drops-name', 'config-names-node', 'variable-names-pod'];

const takesOverride = ({ does }: Build): boolean => does.hostnameVariable === NAME_OVERRIDE;

function isRenaming(item: Refusal | Finding): boolean {
  if ('id' in item) return item.id === 'node-name-mismatch' && RENAMINGS.includes(item.cause);
  return item.variable === NAME_OVERRIDE && ['node-name-changed', 'undefined-variable'].includes(item.reason);
}

/** The name in a node's config, if that alone gives it the name. */
function configuredName({ hosts }: Result, name: string): string | undefined {
  const { nodeConfig, hostname } = hosts.find((host) => host.name === name)?.machine ?? {};
  const configured = asText(nodeConfig?.nodeName);
  return configured === '' || configured === hostname?.toLowerCase() ? undefined : configured;
}

/** `builds` are those of this hop and the later ones. Undefined if one is of a line that has no override. */
function remedyFor(name: string, builds: readonly Build[]): string | undefined {
  const changes: string[] = [];
  for (const build of builds.filter((one) => !takesOverride(one))) {
    const first = allBuilds().find((other) => other.line === build.line && takesOverride(other));
    if (!first) return undefined;
    changes.push(` ${build.tag} does not take that variable: use ${first.tag} or later.`);
  }
  const later = [...new Set(builds.slice(1).map(({ line }) => line))].join(' and ');
  const where = later ? `in this hop's inventory and in that for ${later}` : "in this hop's inventory";
  return `Set ${NAME_OVERRIDE}=${name} for the host ${where}, in place of any openshift_hostname.${changes.join('')} Or make \`hostname\` print ${name} first.`;
}

/** The same refusal or finding, with a remedy for the whole way if a node loses its name by it. */
export function keepingName<Item extends Refusal | Finding>(
  item: Item,
  result: Result,
  builds: readonly Build[],
): Item {
  const name = isRenaming(item) ? configuredName(result, item.host) : undefined;
  const remedy = name && remedyFor(name, builds);
  return remedy ? { ...item, remedy } : item;
}
