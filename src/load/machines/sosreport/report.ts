/** A sosreport's host, and the cluster's nodes if it lists them. */
import { join } from 'node:path';
import pickBy from 'lodash/pickBy.js';
import { type FileTree, pathIn } from '../../../ansible/inventory/files.ts';
import type { Dict, Value } from '../../../ansible/python/value.ts';
import { interfaceFacts } from '../../../contract/interfaces.ts';
import { type MachineSpec, mergedMachine } from '../../../contract/machine.ts';
import { likelyFqdn } from '../../../contract/machine-guesses.ts';
import { InputError } from '../../../support/errors.ts';
import { checkNesting } from '../../../support/limits.ts';
import { shortName } from '../../../support/network.ts';
import type { Entry } from '../entry.ts';
import { HOST_FILES } from '../host-files.ts';
import { nodeEntries } from '../node-objects.ts';
import { entriesIn } from '../read-file.ts';
import { COMMANDS_FOLDER, SOS_OUTPUTS, SOS_PATHS } from './layout.ts';
import { addressesFrom, firstNameWith, hostsRecords, resolverSettings } from './network.ts';
import { imagesFrom, platformFrom, systemFacts, versionFrom } from './software.ts';

export const isSosreport = (folder: string, files: FileTree): boolean =>
  files.kind(pathIn(folder, COMMANDS_FOLDER)) === 'directory';

class Report {
  readonly root: string;
  readonly #files: FileTree;

  constructor(root: string, files: FileTree) {
    this.root = root;
    this.#files = files;
  }

  /** A link that leaves the report would show the reader's own machine. */
  #holds(path: string, kind: 'file' | 'directory'): boolean {
    const files = this.#files;
    return files.kind(path) === kind && files.real(path).startsWith(`${files.real(this.root)}/`);
  }

  /** Those of these files that it has, each with its whole path. */
  texts(paths: readonly string[]): [file: string, text: string][] {
    const found = paths.map((path) => join(this.root, path)).filter((file) => this.#holds(file, 'file'));
    return found.map((file) => [file, this.#files.read(file).replace(/^\ufeff|\r/g, '')]);
  }

  all(kind: keyof typeof SOS_PATHS): string[] {
    return this.texts(SOS_PATHS[kind]).map(([, text]) => text.trim());
  }

  first(kind: keyof typeof SOS_PATHS): string | undefined {
    return this.all(kind).find(Boolean);
  }

  /** A command that failed has left its complaint in place of JSON. */
  json(kind: keyof typeof SOS_OUTPUTS): [file: string, data: Value][] {
    const { folders, name } = SOS_OUTPUTS[kind];
    const paths = folders
      .filter((folder) => this.#holds(join(this.root, folder), 'directory'))
      .flatMap((folder) =>
        this.#files.list(join(this.root, folder)).flatMap((own) => (name.test(own) ? join(folder, own) : [])),
      );
    return this.texts(paths).flatMap(([file, text]): [string, Value][] => {
      try {
        const data = JSON.parse(text);
        checkNesting(data);
        return [[file, data]];
      } catch {
        return [];
      }
    });
  }
}

function namesIn(report: Report): { hostname: string; fqdn: MachineSpec['fqdn'] } {
  const hostname = report.all('hostname').find((text) => /^\S+$/.test(text));
  if (!hostname)
    throw new InputError('this sosreport does not show what `hostname` prints. Make it again with all its plugins.', {
      file: report.root,
    });
  const printed = report.first('fqdn');
  return { hostname, fqdn: printed && /\s/.test(printed) ? null : printed };
}

/** The few of Ansible's facts that it settles. They are marked as gathered, so that no other is made up. */
function factsIn(report: Report, { hostname = '', fqdn, ip, mtu = 1500, interfaces }: MachineSpec): Dict {
  const resolver = report.first('resolver');
  return {
    module_setup: true,
    ansible_nodename: hostname,
    ansible_hostname: shortName(hostname),
    ansible_fqdn: fqdn ?? firstNameWith(report.first('hosts') ?? '', hostname) ?? hostname,
    ...(resolver !== undefined && { ansible_dns: resolverSettings(resolver) }),
    ...(ip !== undefined && interfaceFacts({ ip, mtu, interfaces })),
    ...systemFacts(report.first('kernel'), report.first('release')),
  };
}

function ownFilesIn(report: Report): MachineSpec {
  const entries = report
    .texts(HOST_FILES)
    .flatMap(([file, text]) => (text.trim() ? entriesIn([text], file, false) : []));
  return entries.reduce<MachineSpec>((whole, { machine = {} }) => mergedMachine(whole, machine), {});
}

function machineIn(report: Report): MachineSpec {
  const [packages, resolver, own] = [report.first('packages'), report.first('resolver'), ownFilesIn(report)];
  const installedVersion = versionFrom(packages, report.all('services').join('\n'));
  const isFresh = packages !== undefined && !installedVersion && !own.nodeConfig;
  const inspected = report.json('inspections').flatMap(([, data]) => data);
  const machine: MachineSpec = {
    ...namesIn(report),
    ...addressesFrom([...report.all('addresses'), ...report.all('links')].join('\n'), report.all('routes').join('\n')),
    platform: platformFrom(report.first('hardware')),
    searchDomains: resolver === undefined ? undefined : resolverSettings(resolver).search,
    installedVersion,
    bootstrapped: isFresh ? false : undefined,
    images: imagesFrom([...report.all('dockerImages'), ...report.all('crioImages')], inspected),
    ...own,
  };
  return pickBy(machine, (value) => value !== undefined);
}

export function sosreportEntries(root: string, files: FileTree): Entry[] {
  const report = new Report(root, files);
  const machine = machineIn(report);
  const { hostname = '', fqdn, interfaces = [], nodeConfig } = machine;
  const dns = hostsRecords(report.first('hosts') ?? '');
  const facts = factsIn(report, machine);
  const names = [fqdn === undefined ? likelyFqdn(hostname, facts) : fqdn, hostname, nodeConfig?.nodeName].filter(
    (name) => typeof name === 'string',
  );
  const own: Entry = {
    host: fqdn ?? hostname,
    at: { file: root },
    machine,
    fallback: { facts, ...(dns && { dns }) },
    clues: { of: 'sosreport', names, addresses: interfaces.map(({ ip }) => ip) },
  };
  return [own, ...report.json('nodes').flatMap(([file, data]) => (hasItems(data) && nodeEntries(data, file)) || [])];
}

/** An install that has failed may have no node yet. */
const hasItems = (data: Value): boolean => Boolean((data as { items?: unknown[] } | null)?.items?.length);
