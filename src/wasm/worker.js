// Runs the core away from the page's own thread. Each request brings the port for its answer.

import { answer, initSync } from "./enprise.js";

addEventListener("message", ({ data: { module, path, query }, ports: [port] }) => {
  initSync({ module });
  const reply = answer(path, query);
  port.postMessage({ status: reply.status, body: reply.body });
  reply.free();
});
