import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import type { Problem } from '../../contract/refusal.ts';
import { matchesGlob } from '../../support/glob.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { isEnterprise } from '../tasks/images.ts';
import type { Validator } from './validator.ts';

const ALLOWED = 'openshift_master_image_policy_allowed_registries_for_import';
const POLICY = 'openshift_master_image_policy_config';
const PER_ROLE_URLS = ['oreg_url_master', 'oreg_url_node'];

/** `oreg_url` was meant to be among them, but a missing comma fuses its name with the next. */
const PREFIXES = [
  ...['metrics', 'logging', 'service_catalog'].map((service) => `openshift_${service}_image_prefix`),
  'openshift_docker_insecure_registries',
];

function allowedPatterns(host: Host): Value[] | Problem | undefined {
  const malformed = (name: string, shape: string): Problem =>
    problem(
      'registry-allow-list',
      name,
      `${name} is not read as ${shape}`,
      'In an INI file, write it as a Python literal.',
    );
  const given = host.vars.get(ALLOWED) ?? undefined;
  if (given !== undefined) return Array.isArray(given) ? given : malformed(ALLOWED, 'a list');
  const policy = host.vars.get(POLICY) ?? undefined;
  if (policy === undefined) return undefined;
  if (!isTruthy(policy)) return [];
  if (!isDict(policy)) return malformed(POLICY, 'a dictionary');
  const detailed = policy.allowedRegistriesForImport ?? undefined;
  if (!isTruthy(detailed)) return detailed === undefined ? undefined : [];
  const names = Array.isArray(detailed)
    ? detailed.map((entry) => (isDict(entry) ? entry.domainName : undefined))
    : [undefined];
  return names.includes(undefined)
    ? malformed(POLICY, 'a policy whose registries each have a domainName')
    : (names as Value[]);
}

export const registriesAreAllowed: Validator = (host) => {
  const patterns = host.does.checksAllowedRegistries ? allowedPatterns(host) : undefined;
  if (!Array.isArray(patterns)) return patterns;
  const isAllowed = (image: Value): boolean => {
    const name = asText(image)
      .replace(/^.*?:\/\//, '')
      .split(/[/:]/)[0] as string;
    return patterns.some((pattern) => matchesGlob(name.toLowerCase(), asText(pattern).replace(/:[^:]*$/, '')));
  };
  return [...(host.does.perRoleRegistryUrls ? PER_ROLE_URLS : []), ...PREFIXES]
    .filter((name) => isTruthy(host.vars.get(name)) && ![host.vars.get(name) as Value].flat().every(isAllowed))
    .map((name) =>
      problem('registry-allow-list', name, `${name} names a registry that is not allowed`, `Add it to ${ALLOWED}.`),
    );
};

export const registryHasPassword: Validator = (host) => {
  const password = host.does.registryPasswordVariable;
  if (password === 'none' || (host.vars.has(password) && host.vars.peek(password) !== null)) return;
  const urls = ['oreg_url', ...(host.does.perRoleRegistryUrls ? PER_ROLE_URLS : [])].filter(
    (name) => (host.vars.get(name) ?? null) !== null,
  );
  const unsearchable = urls.find((name) => ['number', 'boolean'].includes(typeof host.vars.get(name)));
  if (unsearchable)
    return problem(
      'registry-credentials',
      unsearchable,
      `${unsearchable} is not text, so the check for a password fails`,
      'Give it an image name.',
    );
  const guarded = urls.find((name) => asText(host.vars.get(name)).includes('registry.redhat.io'));
  if (!guarded && (urls.length > 0 || !isEnterprise(host))) return;
  const message = `images come from registry.redhat.io, but ${password} is not set`;
  const remedy = `Set ${password.replace('password', 'user')} and ${password}, or point oreg_url at a mirror.`;
  return problem('registry-credentials', guarded ?? 'openshift_deployment_type', message, remedy);
};
