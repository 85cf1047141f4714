import type { ReactiveElement } from 'lit';

/** Redraws an element, and brings the focus and the view to something in it, if that is there. */
export async function leadTo(
  host: ReactiveElement,
  selector: string,
  block: ScrollLogicalPosition = 'nearest',
): Promise<void> {
  host.requestUpdate();
  await host.updateComplete;
  const target = host.renderRoot.querySelector<HTMLElement>(selector);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block });
}
