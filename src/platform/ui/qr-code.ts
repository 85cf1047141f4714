import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** The library's own type would make it a dependency of the published types. */
export interface QrCode {
  readonly size: number;
  get(x: number, y: number): boolean;
}

/** The blank squares that a scanner needs around a code. */
const QUIET_ZONE = 4;
/** A code of 97 squares a side. A denser one would take too much of a page. */
const MAX_PRINTED_VERSION = 20;

/** `undefined` for a text that is too long for a code of that version. */
export function qrCodeOf(text: string, maxVersion: number): QrCode | undefined {
  try {
    return generate(text, { minCorrectionLevel: correction.L, maxVersion });
  } catch {
    return undefined;
  }
}

export function printableQrCode(text: string): QrCode | undefined {
  return qrCodeOf(text, MAX_PRINTED_VERSION);
}

export function squaresAcross(code: QrCode): number {
  return code.size + 2 * QUIET_ZONE;
}

export function qrView(code: QrCode, label: string, width?: string): TemplateResult {
  const side = squaresAcross(code);
  return html`<svg
    class="qr"
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
    width=${width ?? nothing}
    role="img"
    aria-label=${label}
    fill="#000"
    stroke="none"
    shape-rendering="crispEdges"
  >
    <rect x=${-QUIET_ZONE} y=${-QUIET_ZONE} width=${side} height=${side} fill="#fff" />
    <path d=${guard([code], () => toSvgPath(code))} />
  </svg>`;
}
