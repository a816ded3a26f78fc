// The link to this tab's AL session.

/** @import { Command, Update } from "./screen.js" */

/** @type {WebSocket} */
let socket;
let lastSent = 0;

/**
 * Opens the session that this frame's address names.
 * @param {(update: Update) => void} onUpdate
 * @param {(reason: string) => void} onEnd
 */
export function connect(onUpdate, onEnd) {
  socket = new WebSocket(`ws://${location.host}/session${location.search}`);
  socket.onmessage = (event) => {
    /** @type {Update} */
    const update = JSON.parse(event.data);
    setBusy(update.ack < lastSent);
    onUpdate(update);
  };
  socket.onclose = (event) => {
    setBusy(false);
    onEnd(event.reason);
  };
}

/**
 * Sends a command and returns its number, which a `done` effect repeats.
 * @param {Command} command
 */
export function send(command) {
  socket.send(JSON.stringify({ ...command, seq: ++lastSent }));
  setBusy(true);
  return lastSent;
}

/** Whether the server has a command that it has not taken up yet. */
export function isBusy() {
  return document.documentElement.hasAttribute("data-busy");
}

/** @param {boolean} busy */
function setBusy(busy) {
  if (busy === isBusy()) return;
  document.documentElement.toggleAttribute("data-busy", busy);
  dispatchEvent(new Event("busychange"));
}
