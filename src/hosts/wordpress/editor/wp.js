// Named once, because the build would rename a second `__`, and translation tools would miss it.
/* global wp */

export const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;
export const { __ } = wp.i18n;
