// A page of the app asks for each file as `file?build=…`, so it can only get those of its own build.
// No other page asks in that way, which is how the service worker knows what is the app's.

export const BUILD_PARAMETER = 'build';

/** The name of a build's cache, and of the lock that its open pages hold. A site may have two apps. */
export const nameOfBuild = (folder: string, build: string): string =>
  `peg-solitaire:${folder}:${build}`;
