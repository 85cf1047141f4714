const MESSAGE_MS = 4000;

/** A button with `data-copy="id"` copies the field `#id`, and reports in `#id-status`. */
export function enableCopyButtons() {
  for (const button of document.querySelectorAll('[data-copy]')) {
    const field = document.getElementById(button.dataset.copy);
    const status = document.getElementById(`${field.id}-status`);
    let timer;
    button.addEventListener('click', async () => {
      clearTimeout(timer);
      try {
        await navigator.clipboard.writeText(field.value);
        status.textContent = 'Copied.';
        timer = setTimeout(() => (status.textContent = ''), MESSAGE_MS);
      } catch {
        // Pages served over plain HTTP have no clipboard, and any browser may refuse it.
        field.focus();
        field.select();
        status.textContent = 'It is selected: copy it by hand.';
      }
    });
  }
}
