/**
 * Strings become text nodes: there is no way from data to markup.
 * @param {string} selector A tag, and any classes: `span.pill.open`.
 * @param {...(Node | string | false)} children
 * @returns {HTMLElement}
 */
export function element(selector, ...children) {
  const [tag = "", ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length > 0) made.classList.add(...classes);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/**
 * @param {string} selector
 * @param {(pressed: HTMLElement) => void} act
 * @param {...(Node | string | false)} children
 * @returns {HTMLElement}
 */
export function button(selector, act, ...children) {
  const made = element(selector, ...children);
  made.addEventListener("click", () => act(made));
  return made;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return found;
}

/**
 * After Back, the browser gives the controls their old values and fires no event for it.
 * @param {() => unknown} apply
 * @returns {void}
 */
export function whenRestored(apply) {
  addEventListener("pageshow", () => setTimeout(apply));
}
