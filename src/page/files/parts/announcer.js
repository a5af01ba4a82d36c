// Tells a screen reader what has changed. A region that is hidden while it is empty could not do that for itself.

import { byId, make } from "../dom.js";

const MOST_KEPT = 8;

const log = byId("announcements");
const spoken = [...document.querySelectorAll("[data-spoken]")].filter((element) => element instanceof HTMLElement);

/** @type {Map<HTMLElement, string>} */
const told = new Map();

/** What is still being worked out is the last board's, and waits. */
export function announce() {
  for (const element of spoken.filter((it) => !it.closest("main [aria-busy=true]:not(#contest)"))) {
    const text = element.checkVisibility() ? element.innerText : "";
    if (text && text !== told.get(element)) log.append(make("p", "", text));
    told.set(element, text);
  }
  while (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}
