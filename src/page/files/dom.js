// Finding and making elements. Text only ever enters the page as text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(string | Node)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} press
 * @param {...(string | Node)} children
 */
export function makeButton(className, press, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: press });
}

/** @param {Record<string, () => unknown>} presses By the id of each button. */
export function onClicks(presses) {
  for (const [id, press] of Object.entries(presses)) byId(id).addEventListener("click", press);
}

/**
 * The input is emptied, so that the same file can be chosen again.
 * @param {HTMLInputElement} input
 * @param {(file: File) => unknown} take
 */
export function onFile(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
}

/** @param {string[][]} rows */
export function makeTable([heading, ...rows]) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make("table", "", row("th", heading), ...rows.map((cells) => row("td", cells)));
}

/** @param {string} svg One of the core's own drawings. */
export const picture = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/**
 * Sets an attribute, or takes it off.
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
export function label(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * A button that is off keeps its focus, which `disabled` would take from a keyboard user.
 * @param {string} id
 * @param {boolean} isOn
 */
export function enable(id, isOn) {
  label(byId(id), "aria-disabled", String(!isOn));
}

/** @type {WeakMap<Element, unknown>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element anew only if what it shows has changed. So it keeps its focus, and is not read aloud twice.
 * @param {Element} element
 * @param {unknown} source
 * @param {() => (string | Node)[]} build
 * @returns {boolean} Whether it has changed.
 */
export function fill(element, source, build) {
  if (drawnFrom.has(element) && drawnFrom.get(element) === source) return false;
  drawnFrom.set(element, source);
  element.replaceChildren(...build());
  return true;
}

/**
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function say(id, text) {
  fill(byId(id), text, () => (text ? [text] : []));
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
export function save(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
