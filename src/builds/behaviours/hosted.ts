import { choice, flag } from '../timeline.ts';

/** What a whole run does about the router, the registry and storage. */
export const HOSTED = {
  copiesRouterCertificateOnHost: flag(
    {
      true: "The router's certificate may be taken from the first master.",
      false: "The router's certificate is always taken from the control host.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.154-1': [true, '3289757db'],
    },
  ),
  setsRegistryAddress: flag(
    {
      true: "The registry's own address is added to its environment.",
      false: "The registry's own address is not added to its environment.",
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.12.0': [false, 'e65d9e528'],
      '3.11.0-0.14.0': [true, '80f0245f3'],
    },
  ),
  volumeKinds: choice(
    {
      basic: 'Neither vsphere nor hostpath is a storage kind.',
      'with-vsphere': 'vsphere is a storage kind, and hostpath is not.',
      'with-hostpath': 'vsphere and hostpath are storage kinds.',
    },
    {
      '3.10.0-0.27.0': ['basic'],
      '3.10.0-0.48.0': ['with-vsphere', 'e181e66bd'],
      '3.10.0-0.68.0': ['with-hostpath', '6937ac4fc'],
    },
  ),
  listsGlusterSwapVolume: flag(
    {
      true: 'The GlusterFS volume that the registry may move to is one of the standard volumes.',
      false: 'The GlusterFS volume that the registry may move to is added to the extra volumes.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.110-1': [true, '8b87eaa85'],
      '3.11.19-1': [true, '7613ed0a7'],
    },
  ),
  hasLocalStorage: flag(
    {
      true: 'An install can set up local persistent storage.',
      false: 'An install cannot set up local persistent storage.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.38.0': [true, 'b7390a603'],
    },
  ),
  glusterVersionFrom: choice(
    {
      nowhere: "The versions of GlusterFS's images are not checked.",
      tag: "An enterprise GlusterFS image's version is its tag.",
      suffix: "An enterprise GlusterFS image's version is all that follows Red Hat's name for it.",
      release: "An enterprise GlusterFS image's version is the tag after Red Hat's name for it, up to any dash.",
    },
    {
      '3.10.0-0.27.0': ['nowhere'],
      '3.10.111-1': ['tag', '9473f3f52'],
      '3.10.154-1': ['suffix', '3fa7c61f3'],
      '3.10.165-1': ['release', 'bf530c9fd'],
      '3.11.81-1': ['tag', 'a71b5cfa9'],
      '3.11.128-1': ['suffix', '3a2d1ae5f'],
      '3.11.137-1': ['release', '8527fb73b'],
    },
  ),
  glusterVersionsMustMatch: flag(
    {
      true: 'The enterprise GlusterFS, heketi and block images must have one version.',
      false: 'The enterprise GlusterFS, heketi and block images may differ in version.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.135-1': [true, '91a36c670'],
    },
  ),
  installWipesGluster: flag(
    {
      true: "An install wipes the GlusterFS nodes' devices if asked to.",
      false: "Only an uninstall wipes the GlusterFS nodes' devices.",
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.30-1': [false, 'e41de7349'],
      '3.11.0-0.12.0': [false, 'f9a4ba933'],
    },
  ),
  evaluatesGlusterClassSwitch: flag(
    {
      true: "Text in the switch for GlusterFS's storage class is evaluated as a condition.",
      false: "Any text in the switch for GlusterFS's storage class turns it on.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.37-1': [true, 'ea439f7ca'],
    },
  ),
};
