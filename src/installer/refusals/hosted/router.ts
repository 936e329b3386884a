/** What the role openshift_hosted needs for its projects and routers. */
import { isDict, own, type Value } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import type { Host } from '../../runtime/host.ts';
import { allOf, type Condition, isSet, not, on, oneOf, truthy } from '../conditions.ts';
import { openPorts } from '../firewall.ts';
import type { Row } from '../rows.ts';
import { entriesOf, filesOf, LIST, type Shape, withKeys } from '../shapes.ts';

const ROUTERS = 'openshift_hosted_routers';
const CERTIFICATE = 'openshift_hosted_router_certificate';
const EDITS = 'openshift_hosted_router_edits';

export const CERTIFICATE_FILES = ['certfile', 'keyfile', 'cafile'];

export const managesRouter = on('openshift_hosted_manage_router', true);

const PROJECTS: Shape = {
  wants: 'a dictionary that gives each project a dictionary with default_node_selector',
  fits: (value, host) =>
    entriesOf(value)?.every(([, project]) => withKeys('default_node_selector').fits(project, host)) ?? false,
};

export const PROJECT_ROWS: Row[] = [
  { task: 'Create default projects', variable: 'openshift_default_projects', shape: PROJECTS },
  { task: 'Create additional projects', variable: 'openshift_additional_projects', shape: PROJECTS },
];

export function certificateFiles(certificate: Value | undefined): Value[] {
  return isDict(certificate)
    ? CERTIFICATE_FILES.flatMap((key) => (key in certificate ? [certificate[key] ?? null] : []))
    : [];
}

function routersIn(value: Value): Value[] {
  return Array.isArray(value) ? value.flatMap(routersIn) : [value];
}

function routerFiles(value: Value): Value[] {
  return routersIn(value).flatMap((router) => (isDict(router) ? certificateFiles(router.certificate) : []));
}

const SEARCHABLE_ROUTERS: Shape = {
  wants: 'a list of routers, each a dictionary whose certificate is a dictionary',
  fits: (value) =>
    Array.isArray(value) &&
    routersIn(value).every((router) =>
      isDict(router) ? isDict(router.certificate ?? {}) : typeof router === 'string' && !router.includes('certificate'),
    ),
};

function eachRouterHas(...keys: string[]): Shape {
  const { wants, fits } = withKeys(...keys);
  return {
    wants: `a list of routers, each ${wants}`,
    fits: (value, host) => routersIn(value).every((router) => fits(router, host)),
  };
}

/** Two lists can be joined, and so can two texts. */
function joinsWithCommonEdits(edits: Value | undefined, { vars }: Host): boolean {
  const common = vars.has(EDITS) ? vars.peek(EDITS) : [];
  if (common === undefined) return true;
  return typeof common === 'string' ? typeof edits === 'string' : Array.isArray(common) && Array.isArray(edits);
}

const USABLE_ROUTERS: Shape = {
  wants: `a list of routers whose certificate is a dictionary and whose edits, like ${EDITS}, are a list`,
  fits: (value, host) =>
    routersIn(value).every(
      (router) => !isDict(router) || (isDict(router.certificate) && joinsWithCommonEdits(own(router, 'edits'), host)),
    ),
};

function copied(variable: string, files: (value: Value) => Value[]): Row {
  const paths: Shape = {
    wants: `give ${CERTIFICATE_FILES.join(', ')} as paths`,
    fault: 'has a certificate file that is not a path',
    fits: (value) => files(value).every((file) => typeof file === 'string'),
  };
  const isLocal = not(truthy('openshift_hosted_router_certificate_from_remote'));
  return {
    when: managesRouter,
    rows: [
      { variable, shape: paths },
      {
        when: (host) => !host.does.copiesRouterCertificateOnHost || isLocal(host),
        variable,
        shape: filesOf(variable, files),
      },
    ],
  };
}

const hasReplicas: Condition = ({ vars }) => (vars.peek('openshift_hosted_router_replicas') ?? null) !== null;

/** The default router has as many replicas as the cluster has nodes for it, so until that is given it depends on the cluster. */
const hasKnownDefaultRouter = allOf(not(isSet(ROUTERS)), oneOf(not(managesRouter), hasReplicas));

export const ROUTER_ROWS: Row[] = [
  { when: managesRouter, rows: [openPorts('r_openshift_hosted_router_os_firewall_allow')] },
  {
    // A loop's items are worked out even where its task is skipped.
    task: 'Get the certificate contents for router',
    rows: [
      { variable: ROUTERS, shape: SEARCHABLE_ROUTERS },
      copied(ROUTERS, routerFiles),
      {
        when: hasKnownDefaultRouter,
        rows: [
          {
            variable: CERTIFICATE,
            shape: { wants: withKeys(...CERTIFICATE_FILES).wants, fits: (value) => isDict(rendered(value)) },
          },
          copied(CERTIFICATE, (value) => certificateFiles(rendered(value))),
        ],
      },
    ],
  },
  {
    when: managesRouter,
    task: 'Create OpenShift router',
    rows: [
      {
        task: 'Create the router service account(s)',
        variable: ROUTERS,
        shape: eachRouterHas('serviceaccount', 'namespace'),
      },
      { variable: ROUTERS, shape: eachRouterHas('name', 'replicas', 'certificate', 'edits', 'ports', 'stats_port') },
      { variable: ROUTERS, shape: USABLE_ROUTERS },
      {
        when: hasKnownDefaultRouter,
        variable: EDITS,
        shape: { wants: LIST.wants, fits: (value, host) => joinsWithCommonEdits(rendered(value), host) },
      },
    ],
  },
];
