import { BUILD_PARAMETER } from './builds.js';

/** Only the app's pages have one, and not under `npm run watch`. */
export const { build } = document.documentElement.dataset;

export const ofThisBuild = (file: string): string =>
  build ? `${file}?${BUILD_PARAMETER}=${build}` : file;
