// Which screen is shown, and the four ways in that lead to them.

import { byId, label } from "../dom.js";
import { beginPlay, edit } from "../model/actions.js";
import { visit } from "../model/places.js";
import { beginPractice } from "../model/sitting.js";
import { addressOf, inOrder, isSecret, shown, state } from "../model/state.js";
import { focusBoard } from "./board.js";
import { challenge } from "./contest.js";
import { returnToList } from "./review.js";

/** The style sheets show and hide by these names. */
function currentScreen() {
  const view = shown();
  if (state.screen) return state.screen;
  if (state.practice) return state.practice.overview ? "overview" : "exercise";
  if (!view || view.mode === "solve") return "loading";
  if (view.mode === "setup") return "setup";
  return view.contest ? "contest" : state.view?.own_side ? "reviewed" : "play";
}

/** @type {Record<string, string>} */
const WAYS = {
  play: "play", contest: "play", overview: "practise", exercise: "practise", review: "games", reviewed: "games",
  setup: "setup",
};

/**
 * The address of a game against the program that has been left for a review or for practice.
 * @type {string | undefined}
 */
let unfinished;
/**
 * What has the focus, if it came there by keyboard.
 * @type {Element | undefined}
 */
let focused;

export function drawScreen() {
  const [before, screen] = [document.body.dataset.screen, currentScreen()];
  label(document.body, "data-screen", screen);
  for (const button of byId("ways").querySelectorAll("button")) {
    label(button, "aria-current", button.dataset.way === WAYS[screen] ? "page" : undefined);
  }
  byId("awaiting").hidden = !state.isBehind || state.view !== undefined;
  if (state.view && ["play", "contest", "setup"].includes(screen) && !state.isBehind) {
    unfinished = isSecret(state.view) ? addressOf(state.view) : undefined;
  }
  return before !== screen;
}

/** A new screen starts at its top, and takes the focus if that has gone with the old one. */
export function enterScreen() {
  if (state.screen === "review" && returnToList()) return;
  scrollTo(0, 0);
  if (!document.activeElement?.checkVisibility()) byId("page").focus({ preventScroll: true });
}

/** Where the button in use has gone, the keyboard goes on from what there is to do next. */
export function keepFocus() {
  const active = document.activeElement;
  if (state.isBusy || !focused || focused.checkVisibility() || (active !== focused && active !== document.body)) return;
  focused = undefined;
  const buttons = [...byId("sentences").querySelectorAll("button")];
  const next = buttons.find((it) => it.matches(".primary") && it.checkVisibility());
  if (next) next.focus({ preventScroll: true });
  else focusBoard();
}

/** A game that is going on is taken up again, and a board that was set up is played on. Otherwise it offers a game. */
function play() {
  if (unfinished && state.view && addressOf(state.view) !== unfinished) return visit(unfinished);
  const offersGame = currentScreen() === "home" || shown()?.mode === "play";
  beginPlay();
  inOrder(async () => offersGame && state.view && !isSecret(state.view) && challenge(true));
}

export function connectScreens() {
  addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element && target.matches("button:focus-visible") ? target : undefined;
  });
  /** @type {Record<string, () => void>} */
  const presses = {
    home: () => visit(""),
    play,
    practise: () => beginPractice(),
    games: () => visit("mode=review"),
    setup: () => edit({ mode: "setup" }),
  };
  for (const button of document.querySelectorAll("[data-way]")) {
    button.addEventListener("click", presses[button.getAttribute("data-way") ?? ""]);
  }
}
