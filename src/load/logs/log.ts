/** Finds the facts dumps in an installer log or a pasted bug report, and keeps only a few for each host. */

import attempt from 'lodash/attempt.js';
import { located } from '../../ansible/python/errors.ts';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { tagIn } from '../../builds/package-name.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { shortName } from '../../support/network.ts';
import { readPieces } from '../disk.ts';
import { detached, lineEndsIn, type Section, sectionsOf } from '../machines/ansible-output.ts';
import { mappingAt, resultIn } from '../machines/printed-data.ts';
import { type Evidence, loggedMachine } from './logged-machine.ts';

/** A build's package with its version and ending, or a reporter's own `hostname -f` with its answer. */
const REMARK =
  /(openshift-ansible(?:-[a-z][a-z\d]*){0,4})(?:-|\.noarch\s+(?:\d+:)?)(\d+\.\d+\.\d+-\d+(?:\.\d+)*)((?:[-.+_~^]?[\dA-Za-z]){0,99})|hostname (?:-f|--fqdn)\s+([\w.-]+)/g;

/** What a fork may put before the package's name. It is looked for only where that name is found. */
const PREFIX = /(?<![\w\\])(?:[a-z][a-z\d]*-)+$/;
const PREFIX_REACH = 60;

/** GitHub names a tag's archive after the repository and the tag. */
const ARCHIVE = /^openshift-ansible-(?=openshift-ansible-\d)|\.(?:tar\.gz|tgz|zip)$/g;

/** Any one of these keys is worth a closer look, as a wrapped line may have split another. */
const HINT = /(?:openshift|_hostname|kube_svc_ip)(?:\\*["'”]|&quot;)?:/;

/** The keys `openshift` and `hostname`, also as Python, a web page or a word processor leaves them. */
const DUMP =
  /(?<![\w./-])openshift(?:(?:\\*["'”]|&quot;):\s*(?=\{)|:(?= *\n +\w| +(?:common|build\w+|cloudprovider):))/g;
const HOSTNAME = /(?<![\w-])hostname(?:\\*["'”]|&quot;)?:\s*(?:u?\\*["'“]|&quot;)?(\w[\w.-]*)/;

/** This comes late in a dump, and so is still there when the dump's beginning is lost. */
const PUBLIC_NAME = /\bpublic_hostname"?:\s*"?(\w[\w.-]*)/;

/** How far before a dump a pasted `hostname -f` may stand. */
const PASTE_REACH = 5000;

/** One host in one run. */
export interface LoggedHost {
  readonly name: string;
  readonly build: string | undefined;
  readonly machine: MachineSpec;
  /** What that machine rests on. */
  readonly evidence: Evidence;
  /** The `common` facts once the inventory's values were stored, and in the last dump. */
  readonly early: Dict;
  readonly late: Dict;
}

export interface GarbledDump {
  readonly host: string;
  readonly line: number;
}

export interface Log {
  readonly hosts: readonly LoggedHost[];
  /** Each host with a dump that cannot be read, and the line of the first. */
  readonly garbled: readonly GarbledDump[];
}

interface HostRun {
  readonly name: string;
  readonly build: string | undefined;
  readonly first: Dict;
  readonly given: Dict;
  /** Its dumps stand under no heading, so it goes by the name in them. */
  readonly isStray: boolean;
  last: Dict;
  early?: Dict;
  sdnMtu?: Value;
  pasted?: string;
}

/** As the module or `set_fact` returns them, or as `debug` shows them. */
function factsOf(result: Dict): Dict {
  const common = result['openshift.common'];
  return common ? { common } : dictOf(dictOf(result.ansible_facts).openshift ?? result.openshift);
}

/** YAML that is cut short still parses. Its keys are sorted, and every build has these two. */
function isCutShort({ common }: Dict): boolean {
  return isDict(common) && 'all_hostnames' in common && !('public_ip' in common);
}

/** The tag of one of upstream's packages. A fork's keeps its whole name, which is no known build. */
function buildNamed(name: string): string {
  const tag = attempt(tagIn, name.replace(ARCHIVE, ''));
  return typeof tag === 'string' ? tag : name;
}

export class LogReader {
  readonly #runs = new Map<string, HostRun>();
  /** By host, the first line with a garbled dump: under the host's heading, or under none. */
  readonly #garbled = new Map<string, number>();
  readonly #garbledStrays = new Map<string, number>();
  /** By short name. */
  readonly #pasted = new Map<string, { name: string; offset: number }>();
  #firstBuild: string | undefined;
  #build: string | undefined;
  #offset = 0;

  /** For a reader that wants only the machines: the hosts whose facts it has, and whether it has their MTU. */
  readonly #sated: Map<string, boolean> | undefined;

  constructor(wanted: 'facts' | 'machines' = 'facts') {
    this.#sated = wanted === 'machines' ? new Map() : undefined;
  }

  /** The one that was named last. */
  get build(): string | undefined {
    return this.#build;
  }

  read({ host, line, text }: Section): void {
    const hasMtu = host === undefined ? undefined : this.#sated?.get(host);
    const mayHoldDump = hasMtu === undefined ? HINT.test(text) : !hasMtu && text.includes('sdn_mtu');
    const result = mayHoldDump && host !== undefined ? resultIn(text) : undefined;
    const facts = factsOf(result?.data ?? {});
    const isGarbled = result && (result.data ? isCutShort(facts) : text.search(DUMP) >= 0);
    if (host !== undefined && isGarbled) note(this.#garbled, host, line);
    const isRead = host !== undefined && !isGarbled && this.#add(host, facts, result?.data);
    // A result that is about something else may quote other hosts' facts.
    const rest = isRead ? (result?.rest ?? '') : text;
    this.#readRemarks(text.slice(0, text.length - rest.length));
    if (!mayHoldDump || isGarbled) this.#readRemarks(rest);
    else this.#readStrays(rest, line + lineEndsIn(text) - lineEndsIn(rest));
  }

  finish(): Log {
    const runs = [...this.#runs.values()];
    const namesIn = (some: HostRun[]): Set<Value | undefined> =>
      new Set(some.flatMap(({ first, last }) => [dictOf(first.common).hostname, dictOf(last.common).hostname]));
    const [headed, known] = [namesIn(runs.filter(({ isStray }) => !isStray)), namesIn(runs)];
    const hosts = runs
      .filter(({ isStray, name }) => !isStray || !headed.has(name))
      .map(({ name, build, early, first, last, given, sdnMtu, pasted }) => ({
        name,
        build: build ?? this.#firstBuild,
        machine: loggedMachine({ first, last, given, sdnMtu, pasted }),
        evidence: { first, last, given, sdnMtu, pasted },
        early: early ?? dictOf(last.common),
        late: dictOf(last.common),
      }));
    // With -vvv each dump is also there as the module's raw output, which is no loss.
    const lost = [...this.#garbledStrays].filter(([name]) => !known.has(name) && !this.#garbled.has(name));
    return { hosts, garbled: [...this.#garbled, ...lost].map(([host, line]) => ({ host, line })) };
  }

  /** Whether the facts are a dump. A stray has no result around it. */
  #add(name: string, facts: Dict, result?: Dict): boolean {
    const common = dictOf(facts.common);
    if (common.hostname === undefined) return false;
    const build = this.#build === this.#firstBuild ? undefined : this.#build;
    const key = JSON.stringify([name, build, common.raw_hostname, !result]);
    const run = this.#runs.get(key) ?? {
      name: detached(name),
      build,
      first: facts,
      last: facts,
      given: {},
      isStray: !result,
    };
    this.#runs.set(key, run);
    run.last = facts;
    if ('generate_no_proxy_hosts' in common) run.early ??= common;
    run.sdnMtu ??= dictOf(facts.node).sdn_mtu;
    if (result) this.#sated?.set(run.name, run.sdnMtu !== undefined);
    const stored = dictOf(dictOf(dictOf(result?.invocation).module_args).local_facts);
    for (const fact of ['hostname', 'public_hostname', 'ip', 'public_ip', 'sdn_mtu'])
      if (stored[fact]) run.given[fact] = stored[fact];
    const pasted = this.#pasted.get(shortName(String(common.raw_hostname ?? common.hostname)).toLowerCase());
    if (pasted && this.#offset - pasted.offset <= PASTE_REACH) run.pasted = pasted.name;
    return true;
  }

  #readRemarks(text: string): void {
    for (const { 1: rpm, 2: tag, 3: ending, 4: name = '', index } of text.search(REMARK) < 0
      ? []
      : text.matchAll(REMARK)) {
      const before = (): string => PREFIX.exec(text.slice(Math.max(0, index - PREFIX_REACH), index))?.[0] ?? '';
      if (rpm) this.#build = detached(buildNamed(`${before()}${rpm}-${tag}${ending}`));
      else
        this.#pasted.set(detached(shortName(name).toLowerCase()), {
          name: detached(name),
          offset: this.#offset + index,
        });
      this.#firstBuild ??= this.#build;
    }
    this.#offset += text.length;
  }

  /** Dumps under no heading of their own: pasted alone, printed by another callback, or after a garbled heading. */
  #readStrays(text: string, firstLine: number): void {
    const [before = '', ...dumps] = text.split(DUMP);
    this.#readRemarks(before);
    const beheaded = before.includes('kube_svc_ip') && PUBLIC_NAME.exec(before);
    if (beheaded) {
      const name = HOSTNAME.exec(before)?.[1] ?? (beheaded[1] as string);
      note(this.#garbledStrays, name, firstLine + lineEndsIn(before.slice(0, beheaded.index)));
    }
    let line = firstLine + lineEndsIn(before);
    for (const dump of dumps) {
      const name = HOSTNAME.exec(dump)?.[1];
      const facts = name === undefined ? undefined : mappingAt(dump.replace(/^ +/, '')).data;
      const common = dictOf(facts?.common);
      // The fact file, which `ansible_local` shows under the same key, has no derived facts.
      if (facts && !isCutShort(facts) && 'kube_svc_ip' in common) this.#add(someText(common.hostname) ?? '', facts);
      else if (name && (!facts || isCutShort(facts))) note(this.#garbledStrays, name, line);
      this.#readRemarks(dump);
      line += lineEndsIn(dump);
    }
  }
}

function note(lines: Map<string, number>, host: string, line: number): void {
  if (!lines.has(host)) lines.set(detached(host), line);
}

/** The build of a dump is the one last named before it, or else the first named at all. */
export function readLog(path: string): Log {
  const reader = new LogReader();
  for (const section of sectionsOf(readPieces(path))) {
    try {
      reader.read(section);
    } catch (error) {
      throw located(error, { file: path, line: section.line });
    }
  }
  return reader.finish();
}
