import { InputError, type Location } from '../../support/errors.ts';
import { type AnsibleVersion, follows } from '../versions.ts';
import type { InventoryBuilder } from './builder.ts';
import type { Definition } from './definition.ts';
import type { FileTree } from './files.ts';
import { byPrecedence, type Group } from './groups.ts';
import type { Slip } from './slips.ts';
import { NEEDS_PASSWORD } from './vault.ts';

export type { Definition };

/** Variables kept apart from the list of hosts, as `group_vars` and `host_vars` are. */
export interface VariableLayer {
  group?(name: string): readonly Definition[] | undefined;
  host?(name: string): readonly Definition[] | undefined;
  /** The vault files that were passed over, by owner. */
  readonly encrypted?: ReadonlyMap<string, string>;
  /** In the files that have been read. */
  readonly slips?: readonly Slip[];
}

/** Definitions, weakest first, with the winner of each name at hand. */
class Ranking {
  readonly definitions: readonly Definition[];
  readonly winners = new Map<string, Definition>();

  constructor(definitions: readonly Definition[]) {
    this.definitions = definitions;
    for (const definition of definitions) this.winners.set(definition.name, definition);
  }
}

const NOTHING = new Ranking([]);
const isSomething = (ranking: Ranking): boolean => ranking !== NOTHING;

/** What hosts in the same groups share. */
interface Membership {
  readonly groupNames: readonly string[];
  /** Weakest first. Each is shared with the other hosts of its group. */
  readonly inherited: readonly Ranking[];
}

interface View {
  readonly membership: Membership;
  readonly own: readonly Ranking[];
  /** All that have something for the host, weakest first. */
  readonly rankings: readonly Ranking[];
}

function winnerAmong(rankings: readonly Ranking[], name: string): Definition | undefined {
  let winner: Definition | undefined;
  for (let at = rankings.length - 1; at >= 0 && !winner; at--) winner = (rankings[at] as Ranking).winners.get(name);
  return winner;
}

/** The names under which Ansible offers the control host without being told of it. */
export const LOCALHOST = ['localhost', '127.0.0.1', '::1'];

/** Hosts, groups and unevaluated variables, with Ansible's precedence. */
export class Inventory {
  /** Whose rules read it, and evaluate its templates. */
  readonly ansible: AnsibleVersion;
  /** In the order in which they were first named. */
  readonly hosts: readonly string[];
  /** What Ansible reads otherwise than it was probably meant. */
  readonly warnings: readonly InputError[];
  /** The broken files and parts of files that Ansible would go on without. */
  readonly unread: readonly InputError[];
  readonly folders: readonly string[];
  readonly files: FileTree | undefined;
  /** The sources as they were read. */
  readonly contents: InventoryBuilder;
  private readonly layers: readonly VariableLayer[];
  private readonly overlays: readonly VariableLayer[];
  private readonly extra: Ranking;
  private readonly ranked: Map<readonly Definition[], Ranking>;
  private readonly memberships: Map<string, Membership>;
  private readonly views: Map<string, View>;
  private readonly others: Partial<Record<AnsibleVersion, Inventory>>;
  private members: Map<string, readonly string[]> | undefined;
  private listed: { readonly hosts: number; readonly definitions: readonly Definition[] } | undefined;
  private variableNames: Set<string> | undefined;

  /** `twin` differs in its version alone, so what it has worked out is shared. */
  constructor(
    contents: InventoryBuilder,
    overlays: readonly VariableLayer[],
    extraVars: readonly Definition[],
    ansible: AnsibleVersion,
    twin?: Inventory,
  ) {
    this.ansible = ansible;
    this.contents = contents;
    this.overlays = overlays;
    this.layers = [...contents.layers, ...overlays];
    this.extra = twin?.extra ?? this.rank(extraVars);
    this.ranked = twin?.ranked ?? new Map();
    this.memberships = twin?.memberships ?? new Map();
    this.views = twin?.views ?? new Map();
    this.others = twin?.others ?? {};
    this.others[ansible] = this;
    this.hosts = twin?.hosts ?? [...contents.hosts.keys()];
    this.warnings = contents.warnings;
    this.unread = contents.unread;
    this.folders = contents.folders;
    this.files = contents.files;
    // A broken vars file is then reported on reading, not in the middle of a run.
    if (!twin) for (const host of this.hosts) this.view(host);
  }

  /** The same inventory by another version's rules. Throws an `InputError` if that version cannot read it. */
  under(ansible: AnsibleVersion): Inventory {
    const known = this.others[ansible];
    if (known) return known;
    const [contents, extraVars] = [this.contents.under(ansible), this.extra.definitions];
    if (contents === this.contents) return new Inventory(contents, this.overlays, extraVars, ansible, this);
    const other = contents.build(extraVars, ...this.overlays);
    this.others[ansible] = other;
    return other;
  }

  /** Each group's hosts, its descendants' included, as Ansible's `groups` has them. */
  get groups(): ReadonlyMap<string, readonly string[]> {
    if (!this.members) {
      this.members = new Map();
      const isOwnFirst = follows(this.ansible, 'listsOwnHostsFirst');
      for (const [name, group] of this.contents.groups) this.members.set(name, group.members(isOwnFirst));
    }
    return this.members;
  }

  /** Refuses a run on `hosts` that would rest on a part of the inventory alone. */
  requireReadable(hosts: Iterable<string>): void {
    if (this.unread[0]) throw this.unread[0];
    this.requireDecrypted(hosts);
    this.requireDecrypted([LOCALHOST.find((name) => this.has(name)) ?? 'localhost']);
  }

  requireDecrypted(hosts: Iterable<string>): void {
    if (!this.layers.some((layer) => layer.encrypted)) return;
    for (const host of hosts) {
      const file = this.encryptedFileOf(host);
      if (file === undefined) continue;
      throw new InputError(
        `this is encrypted with ansible-vault, and may set any variable of ${host}; ${NEEDS_PASSWORD}`,
        { file },
      );
    }
  }

  /** The same inventory under further extra vars. */
  withExtraVars(extraVars: readonly Definition[]): Inventory {
    return new Inventory(this.contents, this.overlays, [...this.extra.definitions, ...extraVars], this.ansible);
  }

  has(host: string): boolean {
    return this.contents.hosts.has(host);
  }

  /** The definition that wins. */
  definition(host: string, name: string): Definition | undefined {
    return winnerAmong(this.view(host).rankings, name);
  }

  /** The same for one host, whose place in the inventory is then found only once. */
  definitionsOf(host: string): (name: string) => Definition | undefined {
    const { rankings } = this.view(host);
    return (name) => winnerAmong(rankings, name);
  }

  /** Those of the host itself, and not of its groups, weakest first. */
  ownDefinitions(host: string): readonly Definition[] {
    return this.view(host).own.flatMap(({ definitions }) => definitions);
  }

  extraVar(name: string): Definition | undefined {
    return this.extra.winners.get(name);
  }

  /** Every definition that applies, weakest first. */
  definitions(host: string, name: string): Definition[] {
    return this.view(host).rankings.flatMap(({ definitions }) => definitions.filter((one) => one.name === name));
  }

  names(host: string): Iterable<string> {
    const names = new Set<string>();
    for (const { winners } of this.view(host).rankings) for (const name of winners.keys()) names.add(name);
    return names;
  }

  /** The names of the variables that any host has. */
  get mentioned(): ReadonlySet<string> {
    if (!this.variableNames) {
      this.variableNames = new Set();
      for (const { definitions } of this.rankings()) for (const { name } of definitions) this.variableNames.add(name);
    }
    return this.variableNames;
  }

  /** Every definition that applies to some host. */
  get allDefinitions(): readonly Definition[] {
    // The control host may be met only later.
    if (this.listed?.hosts !== this.views.size) {
      const all = new Set<Definition>();
      for (const { definitions } of this.rankings()) for (const definition of definitions) all.add(definition);
      this.listed = { hosts: this.views.size, definitions: [...all] };
    }
    return this.listed.definitions;
  }

  get slips(): readonly Slip[] {
    return this.contents.slips.concat(...this.layers.map((layer) => layer.slips ?? []));
  }

  /** For each variable, the index of the first of these hosts that has it. */
  firstHolders(hosts: readonly string[]): Map<string, number> {
    const [holders, seen] = [new Map<string, number>(), new Set<Ranking>()];
    for (const [index, host] of hosts.entries()) {
      for (const ranking of this.view(host).rankings) {
        if (seen.has(ranking)) continue;
        seen.add(ranking);
        for (const name of ranking.winners.keys()) if (!holders.has(name)) holders.set(name, index);
      }
    }
    return holders;
  }

  locationOf(host: string): Location {
    return this.contents.hosts.get(host)?.location ?? { file: `implicit ${host}` };
  }

  /** Ansible's `group_names`: sorted, and without `all`. */
  groupNames(host: string): readonly string[] {
    return this.view(host).membership.groupNames;
  }

  /** A vault file that may hold more variables of this host. */
  encryptedFileOf(host: string): string | undefined {
    if (this.layers.length === 0) return undefined;
    const owners = [`host ${host}`, ...['all', ...this.groupNames(host)].map((name) => `group ${name}`)];
    return this.layers.flatMap((layer) => owners.flatMap((owner) => layer.encrypted?.get(owner) ?? []))[0];
  }

  private rank(definitions: readonly Definition[]): Ranking {
    if (definitions.length === 0) return NOTHING;
    const vault = this.contents.files?.vault;
    return new Ranking(vault ? definitions.map((definition) => vault.opened(definition)) : definitions);
  }

  /** For what many hosts may share. */
  private rankOnce(definitions: readonly Definition[] | undefined): Ranking {
    if (!definitions?.length) return NOTHING;
    const ranking = this.ranked.get(definitions) ?? this.rank(definitions);
    this.ranked.set(definitions, ranking);
    return ranking;
  }

  private rankings(): Set<Ranking> {
    const rankings = new Set([this.extra]);
    for (const { inherited } of this.memberships.values()) for (const ranking of inherited) rankings.add(ranking);
    for (const { own } of this.views.values()) for (const ranking of own) rankings.add(ranking);
    return rankings;
  }

  private view(name: string): View {
    let view = this.views.get(name);
    if (!view) {
      const host = this.contents.hosts.get(name);
      const layered = this.layers.map((layer) => this.rankOnce(layer.host?.(name)));
      const own = [this.rank(host?.definitions ?? []), ...layered].filter(isSomething);
      const membership = this.membership(host?.groups ?? []);
      view = { membership, own, rankings: [...membership.inherited, ...own, this.extra].filter(isSomething) };
      this.views.set(name, view);
    }
    return view;
  }

  private membership(direct: readonly Group[]): Membership {
    const key = direct.map((group) => group.name).join('\n');
    let membership = this.memberships.get(key);
    if (!membership) {
      const groups = byPrecedence(direct).filter((group) => group.name !== 'all');
      const names = groups.map((group) => group.name);
      const inherited = [
        this.contents.groups.get('all')?.definitions,
        ...groups.map((group) => group.definitions),
        ...this.layers.map((layer) => layer.group?.('all')),
        ...this.layers.flatMap((layer) => names.map((name) => layer.group?.(name))),
      ].map((definitions) => this.rankOnce(definitions));
      membership = { groupNames: names.sort(), inherited: inherited.filter(isSomething) };
      this.memberships.set(key, membership);
    }
    return membership;
  }
}
