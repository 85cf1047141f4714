import { svg } from 'lit';

/** How dark each band of the wood's grain is, in fiftieths. */
const GRAIN = [0, 4, 1, 3, 0, 1, 5, 1, 2, 0];

const grainStops = GRAIN.map((darkness, band) => {
  const offset = band / (GRAIN.length - 1);
  return svg`<stop offset=${offset} class="grain" stop-opacity=${darkness / 50} />`;
});

/** The shading of the board on screen. It is translucent, so that it suits any colours. */
export const boardGradients = svg`
  <radialGradient id="light" cx=".36" cy=".28" r=".8">
    <stop stop-color="#fff" stop-opacity=".85" />
    <stop offset=".17" stop-color="#fff" stop-opacity=".3" />
    <stop offset=".5" stop-color="#fff" stop-opacity="0" />
    <stop offset=".5" stop-opacity="0" />
    <stop offset="1" stop-opacity=".5" />
  </radialGradient>
  <radialGradient id="shadow">
    <stop offset=".7" stop-opacity=".4" />
    <stop offset="1" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="recess" cy=".66" r=".68">
    <stop offset=".55" stop-opacity="0" />
    <stop offset="1" stop-opacity=".5" />
  </radialGradient>
  <linearGradient
    id="grain"
    gradientUnits="userSpaceOnUse"
    x2="14"
    y2="130"
    spreadMethod="reflect"
  >
    ${grainStops}
  </linearGradient>`;
