import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFor } from '../../.build/src/game/player/layout.js';

for (const [width, height, font, expected] of [
  [359, 537, 15, 'tall'],
  [300, 540, 15, 'tall'],
  [300, 600, 15, 'tall roomy'],
  [560, 904, 15, 'tall roomy'],
  [796, 314, 15, 'wide'],
  [970, 500, 15, 'wide roomy'],
  [359, 744, 22.5, 'tall narrow'],
  [400, 300, 15, 'tall'],
]) {
  test(`${width} by ${height} with a font of ${font}px is ${expected}`, () =>
    assert.equal(layoutFor({ width: width / font, height: height / font }), expected));
}
