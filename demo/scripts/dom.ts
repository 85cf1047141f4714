/** Children that are strings stay text. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Says what is wrong with a field, in the element `#id-fault`. No message clears it. */
export function showFault(field, message = '') {
  document.getElementById(`${field.id}-fault`).textContent = message;
  field.setAttribute('aria-invalid', !!message);
}
