/** The graph of groups and hosts. */

import type { Location } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import { raise } from '../python/errors.ts';
import { toInteger } from '../python/numbers.ts';
import type { Definition } from './definition.ts';

export interface Host {
  readonly name: string;
  readonly location: Location;
  /** The groups that list it themselves. */
  readonly groups: Group[];
  readonly definitions: Definition[];
}

export class Group {
  readonly name: string;
  readonly hosts = new Set<Host>();
  readonly children = new Set<Group>();
  readonly parents: Group[] = [];
  readonly definitions: Definition[] = [];
  priority = 1;
  /** The length of the longest path to `all`. */
  depth = 0;

  constructor(name: string) {
    this.name = name;
  }

  assign(definition: Definition): void {
    if (definition.name !== 'ansible_group_priority') this.definitions.push(definition);
    else this.priority = Number(toInteger(definition.object) ?? raise(`${definition.name} must be a whole number`));
  }

  adopt(child: Group): void {
    if (this.children.has(child)) return;
    child.sinkBelow(this, this);
    this.children.add(child);
    child.parents.push(this);
  }

  private sinkBelow(parent: Group, adopter: Group): void {
    if (this === adopter) raise(`the group ${this.name} would contain itself`);
    if (this.depth > parent.depth) return;
    this.depth = parent.depth + 1;
    checkLimit('nesting', this.depth);
    for (const child of this.children) child.sinkBelow(this, adopter);
  }

  /** Its own hosts and its descendants'. Ansible leaves the order among descendants to chance, or some of it. */
  members(isOwnFirst: boolean): string[] {
    const groups = new Set<Group>(isOwnFirst ? [this] : this.children);
    for (const group of groups) for (const child of group.children) groups.add(child);
    const names = new Set<string>();
    for (const group of groups.add(this)) for (const host of group.hosts) names.add(host.name);
    return [...names];
  }
}

/** `groups` and their ancestors, weakest first. */
export function byPrecedence(groups: readonly Group[]): Group[] {
  const all = new Set(groups);
  for (const group of all) for (const parent of group.parents) all.add(parent);
  return [...all].sort((a, b) => a.depth - b.depth || a.priority - b.priority || (a.name < b.name ? -1 : 1));
}
