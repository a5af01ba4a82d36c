// Connects the parts of the page, and draws them all whenever the state changes.

import { load } from "./actions.js";
import { drawBoard } from "./board.js";
import { connectContest, drawContest } from "./contest.js";
import { connectControls, drawControls } from "./controls.js";
import { ask } from "./core.js";
import { byId, say } from "./dom.js";
import { connectEntry, drawEntry, giveBack } from "./entry.js";
import { connectGestures } from "./gestures.js";
import { keepHistory } from "./history.js";
import { connectMoves, drawMoves } from "./moves.js";
import { connectPanel, drawPanel } from "./panel.js";
import { connectPractice, drawPractice } from "./practice.js";
import { startSearching } from "./search.js";
import { onUpdate, shown, state } from "./state.js";
import { trouble } from "./transport.js";
import { connectTray, drawTray } from "./tray.js";

const RETRY_MS = 1000;

const loadAddress = () => load(giveBack);

function draw() {
  byId("offline").hidden = !state.isOffline;
  document.body.ariaBusy = String(state.isBusy);
  drawEntry();
  const view = shown();
  if (!view || !state.view) return;
  drawControls(view);
  drawBoard(view);
  drawTray(view);
  drawMoves(state.view);
  drawContest(state.view);
  drawPractice();
  drawPanel(view, state.view);
}

/** Any answer ends the silence. If the address has moved on in the meantime, the board follows it. */
function retry() {
  if (!state.isOffline || state.isBusy) return;
  if (state.isBehind) loadAddress();
  else ask("view", "").catch(() => {});
}

say("trouble", trouble.message);
say("command", trouble.command);
connectGestures();
connectTray();
connectMoves();
connectPanel();
connectEntry();
connectControls();
connectContest();
connectPractice();
onUpdate(draw);
keepHistory(loadAddress);
startSearching();
loadAddress();
setInterval(retry, RETRY_MS);
