import { settingText } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

const VARIABLES = ['', 'builddefaults_', 'builddefaults_git_'].flatMap((scope) =>
  ['http', 'https'].map((scheme) => `openshift_${scope}${scheme}_proxy`),
);

const PROXY_URL = /^(?:https?|socks5h?):\/\/(?:[^\s/?#]*@)?(?:[\w.-]+|\[[\da-f:]+\])(?::(\d{0,5}))?(?:\/[^\s@]*)?$/i;

function isProxyUrl(text: string): boolean {
  const match = PROXY_URL.exec(text);
  return match !== null && Number(match[1] ?? 0) <= 65535;
}

const NOT_A_URL = {
  cause: 'not-a-url',
  why: 'The installer hands it on to the container runtime and the services unchecked.',
  remedy: 'Write it as http://HOST:PORT, with any special character in a password percent-encoded.',
};

const NO_SCHEME = {
  cause: 'no-scheme',
  severity: 'warning',
  why: "OpenShift's own services take it for http://, but builds inherit it too, and not every tool in them does.",
  remedy: 'Put http:// before it.',
} as const;

export const malformedProxy = {
  id: 'malformed-proxy',
  severity: 'error',
  claim: 'Proxy URLs parse.',
  symptom: 'Pulls and builds cannot reach the outside.',
  evenIfRefused: true,
  check: (result, _cluster, report) => {
    for (const variable of VARIABLES) {
      if (!result.given.variables.has(variable)) continue;
      for (const host of result.hosts) {
        const url = host.facts ? settingText(host, variable) : '';
        if (url === '' || isProxyUrl(url)) continue;
        // The value may hold a password, in a place where no mask would find it, so no message shows it.
        const lacksOnlyScheme = !url.includes('://') && isProxyUrl(`http://${url}`);
        report(host, {
          ...(lacksOnlyScheme ? NO_SCHEME : NOT_A_URL),
          message: `${variable} ${lacksOnlyScheme ? 'has no scheme' : 'does not parse as a URL'}`,
          variable,
        });
      }
    }
  },
} as const satisfies Invariant;
