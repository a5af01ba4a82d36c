// Connects the parts of the page, and draws them all whenever the state changes.

import { byId, say } from "./dom.js";
import { ask } from "./model/core.js";
import { keepHistory } from "./model/history.js";
import { load } from "./model/places.js";
import { startReviewing } from "./model/reviewing.js";
import { startSearching } from "./model/search.js";
import { onUpdate, shown, state } from "./model/state.js";
import { trouble } from "./model/transport.js";
import { announce } from "./parts/announcer.js";
import { drawBoard } from "./parts/board.js";
import { connectContest, drawContest } from "./parts/contest.js";
import { connectControls, drawControls } from "./parts/controls.js";
import { connectCourse, drawCourse } from "./parts/course.js";
import { connectEntry, drawEntry } from "./parts/entry.js";
import { connectGestures } from "./parts/gestures.js";
import { connectMoves, drawMoves } from "./parts/moves.js";
import { connectPanel, drawPanel } from "./parts/panel.js";
import { connectPractice, drawPractice } from "./parts/practice.js";
import { connectReview, drawReview } from "./parts/review.js";
import { connectScreens, drawScreen, enterScreen, keepFocus } from "./parts/screens.js";
import { connectTray, drawTray } from "./parts/tray.js";

function draw() {
  byId("offline").hidden = !state.isOffline;
  say("trouble", state.isOffline ? trouble.message : "");
  document.body.ariaBusy = String(state.isBusy);
  const isNewScreen = drawScreen();
  drawReview();
  const view = shown();
  if (view && state.view && !state.screen) {
    drawControls(view);
    drawBoard(view);
    drawTray(view);
    drawCourse(state.view);
    drawMoves(state.view);
    drawContest(state.view);
    drawPractice();
    drawPanel(view, state.view);
  }
  if (isNewScreen) enterScreen();
  keepFocus();
  drawEntry();
  announce();
}

/** Any answer ends the silence. If the address has moved on in the meantime, the board follows it. */
function retry() {
  if (!state.isOffline || state.isBusy) return;
  if (state.isBehind) load();
  else ask("view", "").catch(() => {});
}

byId("stuck").remove();
say("command", trouble.command);
connectScreens();
connectGestures();
connectTray();
connectCourse();
connectMoves();
connectPanel();
connectEntry();
connectControls();
connectContest();
connectPractice();
connectReview();
onUpdate(draw);
keepHistory(load);
startSearching();
startReviewing();
load();
setInterval(retry, trouble.retryMs);
