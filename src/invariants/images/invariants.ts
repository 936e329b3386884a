import { malformedImage } from './malformed-image.ts';
import { addOnOffMirror, imageOffMirror } from './off-mirror.ts';
import { outdatedEtcd } from './outdated-etcd.ts';
import { releaseMisread } from './release-misread.ts';
import { staleImage } from './stale-image.ts';
import { unavailableVersion } from './unavailable-version.ts';
import { unreachableImage } from './unreachable-image.ts';
import { versionSkew } from './version-skew.ts';

export const IMAGE_INVARIANTS = [
  staleImage,
  outdatedEtcd,
  releaseMisread,
  versionSkew,
  malformedImage,
  unavailableVersion,
  unreachableImage,
  imageOffMirror,
  addOnOffMirror,
];
