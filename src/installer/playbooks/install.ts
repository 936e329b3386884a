import type { Behaviours } from '../../builds/behaviours.ts';
import { installEtcd, masterCertificates, masterFacts, startControlPlane } from '../steps/masters.ts';
import { nameNodes } from '../steps/node-naming.ts';
import { deleteFactFile, joinNodes, prepareNodes } from '../steps/nodes.ts';
import type { Steps } from './initialise.ts';
import { initialise } from './initialise.ts';

export function install(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [nameNodes];
  return [
    ...initialise(does, true),
    prepareNodes,
    does.deletesFactFile && deleteFactFile,
    installEtcd,
    masterCertificates,
    masterFacts,
    startControlPlane,
    joinNodes,
  ];
}
