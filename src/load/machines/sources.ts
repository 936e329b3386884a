/** Finds what there is to read under a path: files, sosreports and archives. */
import { type FileTree, pathIn } from '../../ansible/inventory/files.ts';
import { located } from '../../ansible/python/errors.ts';
import { InputError } from '../../support/errors.ts';
import { explained, type StreamingTree } from '../disk.ts';
import { openArchives } from './archive/open.ts';
import { packingOf } from './archive/packing.ts';
import { type Entry, GATHER } from './entry.ts';
import { isHostFile } from './host-files.ts';
import { entriesIn } from './read-file.ts';
import { isSosreport, sosreportEntries } from './sosreport/report.ts';

export type MachineFiles = FileTree & Partial<StreamingTree>;

/** Enough for HOST/etc/ansible/facts.d/, as Ansible's `fetch` lays files out, inside a further folder. */
const DEEPEST = 5;

/** sos writes a checksum beside each archive. */
const PASSED_OVER = /^\.|^__MACOSX$|\.(md5|sha256)$/;

function pathsIn(folder: string, files: FileTree): string[] {
  return files.list(folder).flatMap((name) => (PASSED_OVER.test(name) ? [] : pathIn(folder, name)));
}

/** Below the first level, only what its name or layout gives away. */
function sourcesBelow(folder: string, files: FileTree, depth: number): string[] {
  if (isSosreport(folder, files)) return [folder];
  return pathsIn(folder, files).flatMap((path) => {
    if (files.kind(path) === 'directory') return depth < DEEPEST ? sourcesBelow(path, files, depth + 1) : [];
    const name = path.slice(path.lastIndexOf('/') + 1);
    return depth === 0 || isHostFile(name) || /^sosreport-.*\.tar\b/.test(name) ? path : [];
  });
}

function sourcesIn(folder: string, files: FileTree): string[] {
  const sources = sourcesBelow(folder, files, 0);
  if (sources.length > 0) return sources;
  const [first] = pathsIn(folder, files);
  const cause = first
    ? `this folder holds only folders. Name the one with the facts, such as ${first}.`
    : `this folder is empty. Gather the facts with ${GATHER}.`;
  throw new InputError(cause, { file: folder });
}

/** An archive usually has one folder at its top. */
function topOf(archive: string, members: FileTree): string {
  const [only, another] = pathsIn(archive, members);
  return only !== undefined && another === undefined && !isSosreport(archive, members) ? only : archive;
}

export function entriesUnder(path: string, files: MachineFiles): Entry[] {
  const isFolder = files.kind(path) === 'directory';
  const sources = isFolder ? sourcesIn(path, files) : [path];
  const archives = openArchives(files.isHeld ? [] : sources.filter((file) => explained(file, () => packingOf(file))));
  return sources.flatMap((file) => {
    const members = archives.get(file);
    try {
      if (members) return entriesUnder(topOf(file, members), members);
      if (files.kind(file) === 'directory') return sosreportEntries(file, files);
      return entriesIn(files.pieces?.(file) ?? [files.read(file)], file, isFolder);
    } catch (error) {
      throw located(error, { file });
    }
  });
}
