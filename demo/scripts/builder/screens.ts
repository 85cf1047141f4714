import { chosenIn, find } from '../dom.js';

const MARGIN = 24;

/** Shows the preview as on a phone or a laptop, scaled down to fit its column. */
export function offerScreens(form: HTMLElement, holder: HTMLElement): void {
  const screen = find('#screen', holder);
  const fit = (): void => {
    const column = holder.parentElement!;
    // Beside the form, all of it must stay in view.
    const isPinned = getComputedStyle(column).position === 'sticky';
    const room = isPinned ? innerHeight - holder.offsetTop - MARGIN : Infinity;
    const scale = Math.min(1, holder.clientWidth / screen.offsetWidth, room / screen.offsetHeight);
    screen.style.transform = `scale(${scale})`;
    holder.style.height = `${screen.offsetHeight * scale}px`;
  };
  const follow = (): void => {
    screen.className = chosenIn(form, 'screen');
    fit();
  };
  form.addEventListener('input', follow);
  addEventListener('resize', fit);
  follow();
}
