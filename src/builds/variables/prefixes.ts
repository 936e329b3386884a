const PREFIX = /^(openshift|osm|osn|oreg|os_(firewall|sdn)|(ansible|template)_service_broker)_/;

/** Whether a name is plainly meant for the installer. */
export function hasInstallerPrefix(name: string): boolean {
  return PREFIX.test(name);
}
