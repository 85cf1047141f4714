export * from '../engine/api.js';
export { PegError } from '../engine/peg-error.js';
export { toSvg } from '../board/svg.js';
