import { type QrCode, qrCodeOf } from '../../platform/ui/qr-code.js';

/** A code of 97 squares a side. A denser one would take too much of the paper. */
const MAX_QR_VERSION = 20;

/** `undefined` for a link that is too long. */
export function qrCodeForPupils(link: string): QrCode | undefined {
  return qrCodeOf(link, MAX_QR_VERSION);
}
