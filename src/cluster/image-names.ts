/** Image names as Docker reads them: `[REGISTRY/]PATH[:TAG][@DIGEST]`. */

export interface ImageName {
  /** Absent if Docker searches for it. */
  readonly registry?: string;
  readonly path: string;
  readonly tag?: string;
  readonly digest?: string;
}

function cut(text: string, at: number): [string, string | undefined] {
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

/** The first segment is a registry only if it could be no namespace. */
export function readImageName(name: string): ImageName {
  const [tagged, digest] = cut(name, name.indexOf('@'));
  const [repository, tag] = cut(tagged, tagged.indexOf(':', tagged.lastIndexOf('/') + 1));
  const [first, rest] = cut(repository, repository.indexOf('/'));
  const isRegistry = rest !== undefined && (/[.:]/.test(first) || first === 'localhost');
  return isRegistry ? { registry: first, path: rest, tag, digest } : { path: repository, tag, digest };
}

/** Words of small letters and digits, with a dot, one or two underscores, or dashes between them. */
function isPathSegment(segment: string): boolean {
  return segment !== '' && !/[^a-z\d._-]|^[._-]|[._-]$|\.[._-]|_[.-]|-[._]|___/.test(segment);
}

function isRegistryName(registry: string): boolean {
  const [host, port = '0'] = cut(registry, registry.indexOf(':'));
  const isLabel = (label: string): boolean => /^[a-z\d-]+$/i.test(label) && !/^-|-$/.test(label);
  return isPathSegment(registry) || (/^\d+$/.test(port) && host.split('.').every(isLabel));
}

export function isImageTag(tag: string): boolean {
  return tag.length <= 128 && /^[\w.-]+$/.test(tag) && !/^[.-]/.test(tag);
}

/** The first part that Docker does not accept. */
export function faultyPart({ registry, path, tag, digest }: ImageName): keyof ImageName | undefined {
  if (registry !== undefined && !isRegistryName(registry)) return 'registry';
  if (!path.split('/').every(isPathSegment)) return 'path';
  if (tag !== undefined && !isImageTag(tag)) return 'tag';
  return digest !== undefined && !/^sha\d+:[\da-f]{64,}$/.test(digest) ? 'digest' : undefined;
}

export const GUARDED_REGISTRY = 'registry.redhat.io';

const RED_HAT: readonly string[] = [GUARDED_REGISTRY, 'registry.access.redhat.com'];
const COMMUNITY: readonly string[] = ['docker.io', 'quay.io'];

export const isRedHats = ({ registry = '' }: ImageName): boolean => RED_HAT.includes(registry);
export const isCommunitys = ({ registry = '' }: ImageName): boolean => COMMUNITY.includes(registry);

/** What these hold is known. A mirror may hold anything, under any name. */
export const isPublic = (name: ImageName): boolean => isRedHats(name) || isCommunitys(name);
