/** The build that is meant, where none is named. */

import { Variables } from '../ansible/inventory/variables.ts';
import { asText } from '../ansible/python/text.ts';
import { TemplateError } from '../ansible/templates/errors.ts';
import { type Build, findBuild, newestOfLine } from '../builds/build.ts';
import { hasLostZero, LINES, TAGS } from '../builds/released.ts';
import type { Setup } from '../contract/setup.ts';
import { InputError, type Location } from '../support/errors.ts';

const VERSIONS = ['openshift_release', 'openshift_version', 'openshift_image_tag', 'openshift_pkg_version'];

type Asking = Pick<Setup, 'inventory' | 'env' | 'machines'>;

export interface WantedBuild {
  readonly build: Build;
  readonly because: string;
}

interface Request {
  readonly name: string;
  readonly line: string;
  readonly location?: Location;
}

function lineIn(version: string | undefined): string | undefined {
  return /^\s*-?v?(\d+\.\d+)/.exec(version ?? '')?.[1];
}

/** The lines that the first master's variables ask for, or else the one that is installed on it. */
function requestsOf({ inventory, env, machines }: Asking): Request[] {
  const host = inventory.groups.get('masters')?.[0] ?? inventory.hosts[0] ?? 'localhost';
  const variables = new Variables(inventory, { env });
  // Read as a number, 3.10 is 3.1, in the templates that take it too.
  const asTyped = (line: string): string =>
    hasLostZero(line) && inventory.allDefinitions.some(({ typed }) => typed === `${line}0`) ? `${line}0` : line;
  const requests = VERSIONS.flatMap((name): Request[] => {
    const location = inventory.definition(host, name);
    try {
      const line = lineIn(asText(variables.get(host, name)));
      return line ? [{ name, line: asTyped(line), location }] : [];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof TemplateError)) throw error;
      throw new InputError(`${name} cannot be worked out before a run, so name the build with --build.`, location);
    }
  });
  const installed = lineIn(machines.get(host)?.installedVersion);
  return requests.length === 0 && installed ? [{ name: `the version on ${host}`, line: installed }] : requests;
}

export const asksForLine = (setup: Asking): boolean => requestsOf(setup).length > 0;

/** The newest build of the line that a setup asks for first. Whether the rest agree is then for a run to say. */
export function newestWanted(setup: Asking): WantedBuild {
  const [first] = requestsOf(setup);
  if (!first)
    return { build: findBuild(TAGS.at(-1) as string), because: 'the newest of all, as the inventory names no version' };
  const tag = newestOfLine(first.line);
  if (!tag)
    throw new InputError(
      `${first.name} asks for ${first.line}, which is no line of the installer. Name the build with --build.`,
      first.location,
    );
  return { build: findBuild(tag), because: `the newest of ${first.line}, which ${first.name} asks for` };
}

/** The same for what is kept or drawn, which needs a modelled line on which the variables agree. */
export function likeliestBuild(setup: Setup): Build {
  const [first, ...others] = requestsOf(setup);
  const rival = others.find(({ line }) => line !== first?.line);
  if (first && rival) {
    throw new InputError(
      `${rival.name} asks for ${rival.line}, but ${first.name} for ${first.line}. Make them agree, or name the build with --build.`,
      rival.location,
    );
  }
  if (!first || LINES.includes(first.line)) return newestWanted(setup).build;
  throw new InputError(
    `${first.name} asks for ${first.line}, and no build of that line is modelled. The modelled lines are ${LINES.join(', ')}.`,
    first.location,
  );
}
