import { choice, flag } from '../../timeline.ts';

/** What a whole run of 3.9 writes. */
export const WRITTEN_WITH_SERVICES = {
  setsFlexVolumeFolder: flag(
    {
      true: "In containers, the master config has a key after the controllers' arguments, which must so be a dictionary.",
      false: "Nothing follows the controllers' arguments in the master config.",
    },
    { '3.9.14-1': [false], '3.9.33-1': [true, '6527fba86'] },
  ),
  loneNodeComputes: choice(
    {
      never: 'A master gets the compute role only from its labels.',
      always: 'A master gets the compute role if the run configures no other host, as when it adds one master.',
      'in-install': 'A master gets the compute role if it is the one node of its cluster.',
    },
    { '3.9.14-1': ['never'], '3.9.23-1': ['always', 'deca42a4c'], '3.9.82-1': ['in-install', 'a67b5ed1e'] },
  ),
};
