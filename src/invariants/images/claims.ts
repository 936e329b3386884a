import { outdatedEtcd } from './outdated-etcd.ts';
import { releaseMisread } from './release-misread.ts';
import { staleImage } from './stale-image.ts';
import { versionSkew } from './version-skew.ts';

export const IMAGE_CLAIMS = [staleImage, outdatedEtcd, releaseMisread, versionSkew];
