// Text that is typed or pasted: into the field, into the FEN box, or anywhere on the page.

import { obey } from "../model/actions.js";
import { byId, label, say } from "../dom.js";
import { LONGEST_TEXT } from "../model/core.js";
import { openText } from "../model/reviewing.js";
import { state } from "../model/state.js";

const field = byId("typed", HTMLTextAreaElement);
const fen = byId("fen", HTMLInputElement);

/** What was put back into the field to be mended. Until it is touched, a paste replaces it. */
let givenBack = "";

/** @type {Pick<typeof state, "unread" | "rejection">} */
let drawn = {};

const isFree = () => field.value.trim() === "" || field.value === givenBack;

/** @param {string} text */
function giveBack(text) {
  if (!isFree()) return;
  field.value = text;
  givenBack = field.value;
}

/**
 * Whether it is more than the one game that a board takes.
 * @param {string} text
 */
function isCollection(text) {
  const games = Math.max(...[/^\s*\[Event /gm, /^\s*\[White /gm].map((tag) => text.match(tag)?.length ?? 0));
  return games > (text.length > LONGEST_TEXT / 2 ? 0 : 1);
}

/**
 * @param {string} text
 * @param {string} [size]
 */
function submit(text, size) {
  if (!text.trim()) return;
  if (isFree() || field.value === text) field.value = "";
  if (state.screen === "review" || isCollection(text)) openText(text);
  else obey(text, size);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const isAllSelected = field.selectionEnd - field.selectionStart === field.value.length;
  const isPartOfText = event.target === field ? !isFree() && !isAllSelected : isNumber(event.target);
  if (isPartOfText) return;
  event.preventDefault();
  if (event.target === field) field.value = "";
  submit(event.clipboardData?.getData("text") ?? "");
}

/** @param {EventTarget | null} target */
const isNumber = (target) => target instanceof HTMLInputElement && target.type === "number";

export function drawEntry() {
  const { message, size } = state.rejection ?? {};
  say("error", message);
  label(field, "aria-invalid", String(Boolean(message)));
  byId("offer").hidden = !size;
  say("offer", size && `Load it on a board of ${size.replace("x", "×")}`);
  const before = drawn;
  drawn = { unread: state.unread, rejection: state.rejection };
  if (drawn.unread && drawn.unread !== before.unread) giveBack(drawn.unread.text);
  if (drawn.rejection && drawn.rejection !== before.rejection) byId("entry").scrollIntoView({ block: "nearest" });
}

export function connectEntry() {
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(field.value);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit(field.value);
  });
  fen.addEventListener("focus", () => fen.select());
  fen.addEventListener("keydown", (event) => event.key === "Enter" && submit(fen.value));
  byId("offer").addEventListener("click", () => {
    if (state.rejection) submit(state.rejection.text, state.rejection.size);
    field.focus({ preventScroll: true });
  });
  document.addEventListener("paste", paste);
}
