import { faultyPart, isCommunitys, isImageTag, isRedHats } from '../../cluster/image-names.ts';
import { COMPONENT, VERSION } from '../../contract/artefacts.ts';
import { hasServices, isEnterpriseHost, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import {
  imageTitle,
  type Judge,
  missing,
  namesOwnImages,
  reportFirst,
  type Sighted,
  TAG,
  tagVariable,
} from './judging.ts';

type Fault = Pick<Breach, 'cause' | 'why' | 'remedy' | 'variable' | 'severity'> & {
  /** Completes "the image of etcd ...". */
  readonly says: string;
};

type Test = (sighted: Sighted, variable: string) => Fault | undefined;

function patternFor({ host }: Sighted): string {
  return `REGISTRY/${isEnterpriseHost(host) ? 'openshift3/ose' : 'openshift/origin'}-${COMPONENT}:${VERSION}`;
}

function rewrite(sighted: Sighted, variable: string): string {
  const { from, prefix, name } = sighted.image;
  if (from !== 'variable') return `Write ${variable} as ${patternFor(sighted)}.`;
  if (prefix && name.startsWith(`${prefix}:`)) return `Write ${variable} as REGISTRY/NAMESPACE/NAME, with no tag.`;
  return `Write ${variable} as ${prefix === undefined ? 'REGISTRY/NAMESPACE/NAME:TAG' : 'REGISTRY/NAMESPACE/'}.`;
}

const badTag: Test = (sighted) => {
  const tag = settingText(sighted.host, TAG);
  if (!tag || isImageTag(tag) || tagVariable(sighted) !== TAG) return;
  const [says, why] = ['has a tag that Docker does not accept', 'The installer checks only how the tag starts.'];
  return {
    cause: 'bad-tag',
    says,
    why,
    remedy: `Write ${TAG} as v${sighted.result.release.line}${hasServices(sighted.result) ? '.Z' : ''}, with nothing after it.`,
    variable: TAG,
  };
};

const taggedRepository: Test = ({ image, parts }, variable) => {
  if (!image.isRepository || parts.tag === undefined) return;
  const fault = {
    cause: 'tagged-repository',
    says: 'gets a second tag',
    why: 'The monitoring operator adds a tag to each repository that it is given.',
  };
  if (image.from === 'variable') return { ...fault, remedy: `Take the tag off ${variable}.` };
  // No inventory is at fault, and the one build that does this came before the product's release.
  return {
    ...fault,
    remedy: 'Use a later build, which takes the first tag off.',
    variable: undefined,
    severity: 'warning',
  };
};

const scheme: Test = (sighted, variable) => {
  if (!sighted.image.name.includes('://')) return;
  const why = 'An image name is not a URL. Docker chooses the protocol by itself.';
  return { cause: 'scheme', says: 'starts with a scheme', why, remedy: rewrite(sighted, variable) };
};

/** Some images do not follow the others' pattern, so the installer looks for more than the placeholder. */
const unmatched: Test = (sighted, variable) => {
  const { name, replaces, given, variable: own } = sighted.image;
  if (!replaces || !name.includes(COMPONENT) || !given) return;
  return {
    cause: 'pattern-not-matched',
    says: 'still holds a placeholder',
    why: `For this image and deployment type the installer replaces ${replaces}, which ${variable} does not have.`,
    remedy: `${rewrite(sighted, variable).slice(0, -1)}, or set ${own} to the image's full name.`,
  };
};

const placeholder: Test = (sighted, variable) => {
  if (!/[$<>{}%]/.test(sighted.image.name)) return;
  const why =
    sighted.image.from === 'variable'
      ? `The installer takes ${variable} as it is.`
      : `The installer replaces ${COMPONENT} and ${VERSION}, and only when they are written just so.`;
  return { cause: 'placeholder', says: 'still holds a placeholder', why, remedy: rewrite(sighted, variable) };
};

const noComponent: Test = (sighted, variable) => {
  const { from, given } = sighted.image;
  if (from !== 'pattern' || !given || given.text.includes(COMPONENT)) return;
  const why = `${variable} has no ${COMPONENT}. A shell removes that from a text that it expands.`;
  return {
    cause: 'no-component',
    says: 'is that of every other component too',
    why,
    remedy: rewrite(sighted, variable),
  };
};

const RULES = {
  registry: 'A registry is a host name, and perhaps a port.',
  path: 'Each part of a path has small letters and digits, with dots, dashes or underscores only between them.',
  tag: 'A tag has letters, digits, underscores, dots and dashes, and is not empty.',
  digest: 'A digest is `sha256:` and 64 hexadecimal digits.',
};

const grammar: Test = (sighted, variable) => {
  const part = faultyPart(sighted.parts);
  return (
    part && {
      cause: 'not-a-name',
      says: `has a ${part} that Docker does not accept`,
      why: RULES[part],
      remedy: rewrite(sighted, variable),
    }
  );
};

const bareVersion: Test = (sighted, variable) => {
  if (!/^v?\d+(\.\d+)+$/.test(sighted.image.name)) return;
  const why = `${variable} replaces the whole name, and not just its tag.`;
  return { cause: 'version-for-name', says: 'is only a version', why, remedy: rewrite(sighted, variable) };
};

const otherProduct: Test = ({ parts, image }, variable) => {
  const isOrigins = /^openshift3?\/origin-/.test(parts.path);
  if (!(isOrigins ? isRedHats(parts) : isCommunitys(parts) && parts.path.startsWith('openshift3/'))) return;
  const [product, home] = isOrigins ? ['origin', 'docker.io/openshift'] : ['enterprise', "Red Hat's registries"];
  return {
    cause: 'other-registry',
    says: `is an ${product} name, which ${parts.registry} does not have`,
    why: `Such images are published only on ${home}.`,
    remedy: `Remove ${variable}${image.replaces ? `, or set ${image.variable} to the image's full name` : ', or name an image that the registry has'}.`,
  };
};

const TESTS = [
  badTag,
  scheme,
  taggedRepository,
  unmatched,
  placeholder,
  noComponent,
  grammar,
  bareVersion,
  otherProduct,
];

export const judgeForm: Judge = (sighted) => {
  const variable = sighted.image.given?.variable ?? TAG;
  const fault = TESTS.reduce<Fault | undefined>((found, test) => found ?? test(sighted, variable), undefined);
  if (!fault) return undefined;
  const { says, ...rest } = fault;
  return { message: `${imageTitle(sighted.image)} ${says}`, variable, ...rest, ...missing(sighted) };
};

export const malformedImage = {
  id: 'malformed-image',
  severity: 'error',
  claim: 'Each image has a distinct name that Docker accepts, with no placeholder left in it.',
  symptom: 'Its pods stay in InvalidImageName or ImagePullBackOff.',
  check: (result, _cluster, report) => {
    if (namesOwnImages(result)) reportFirst(result, [], judgeForm, report);
  },
} as const satisfies Invariant;
