import { flag } from '../../timeline.ts';

/** What a whole run of 3.9 writes. */
export const WRITTEN_WITH_SERVICES = {
  setsFlexVolumeFolder: flag(
    {
      true: "In containers, the master config has a key after the controllers' arguments, which must so be a dictionary.",
      false: "Nothing follows the controllers' arguments in the master config.",
    },
    { '3.9.14-1': [false], '3.9.33-1': [true, '6527fba86'] },
  ),
};
