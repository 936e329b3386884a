import attempt from 'lodash/attempt.js';
import type { FileTree } from '../ansible/inventory/files.ts';
import { diskFiles } from '../load/disk.ts';

/** Files that remember which of them have been read. */
export interface WatchedFiles extends FileTree {
  /** Under this name or any other. */
  wasRead(path: string): boolean;
}

export function watched(files: FileTree = diskFiles): WatchedFiles {
  const paths = new Set<string>();
  return {
    ...files,
    read(path) {
      paths.add(path);
      return files.read(path);
    },
    wasRead(path) {
      // A pipe has no real path, and a file that is missing has none either.
      const realOf = (name: string): unknown => attempt(files.real, name);
      const real = realOf(path);
      return paths.has(path) || [...paths].some((name) => realOf(name) === real);
    },
  };
}
