/** What a release does about files and ports, whatever the inventory says. */
export interface Layout {
  /** The host's folders that the API sees in a pod or a container, each with a final slash. */
  readonly apiMounts: readonly string[];
  /** A further one, which it sees if the audit log lies there. */
  readonly auditMount: string | undefined;
  /** The CA of an LDAP, OpenID or request header provider is a file named after it, whatever the provider says. */
  readonly namesProviderCas: boolean;
  /** That holds even of an LDAP provider that uses no TLS. */
  readonly namesCaOfInsecureLdap: boolean;
  /** The Prometheus role's node exporter has the same port as the monitoring operator's. */
  readonly oldExporterTakes9100: boolean;
}
