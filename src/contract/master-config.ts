/** Where a master config has each of its names, addresses and networks. */
export const MASTER_PATHS = {
  etcdUrls: 'etcdClientInfo.urls',
  ip: 'kubernetesMasterConfig.masterIP',
  apiUrl: 'oauthConfig.masterURL',
  publicApiUrl: 'masterPublicURL',
  bindAddress: 'servingInfo.bindAddress',
  dnsBindAddress: 'dnsConfig.bindAddress',
  subdomain: 'routingConfig.subdomain',
  networkPluginName: 'networkConfig.networkPluginName',
  serviceNetwork: 'networkConfig.serviceNetworkCIDR',
  clusterNetwork: 'networkConfig.clusterNetworks[0].cidr',
  externalNetworks: 'networkConfig.externalIPNetworkCIDRs',
  ingressNetwork: 'networkConfig.ingressIPNetworkCIDR',
  vxlanPort: 'networkConfig.vxlanPort',
};
