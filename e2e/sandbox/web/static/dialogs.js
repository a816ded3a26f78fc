// Draws the dialog that covers every page, and moves files in and out.

import { h } from "./dom.js";
import { inputOf } from "./fields.js";
import { send } from "./session.js";

/** @import { Dialog } from "./screen.js" */

const titles = { confirm: "Confirm", message: "Message", error: "Error", upload: "Choose a file" };

/** @param {Dialog} dialog */
export function dialogBox(dialog) {
  const answer = (/** @type {string} */ value) => send({ type: "answer", dialog: dialog.id, value });
  const props = {
    key: dialog.id,
    "data-dialog": dialog.kind,
    "aria-label": titles[dialog.kind],
    mount: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    oncancel: (/** @type {Event} */ event) => {
      event.preventDefault();
      answer("cancel");
    },
  };
  const buttons = answers(dialog).map(([value, caption]) => {
    return h("button", { "data-answer": value, autofocus: value === dialog.default, onclick: () => answer(value) }, caption);
  });
  return h(
    "dialog",
    props,
    h("h2", {}, titles[dialog.kind]),
    h("p", {}, dialog.text),
    dialog.kind === "upload" && h("input", { type: "file", "aria-label": "File", onchange: (/** @type {Event} */ event) => upload(dialog, event) }),
    h("footer", {}, buttons),
  );
}

/**
 * Saves a file that AL has sent.
 * @param {{name: string, data?: string}} file
 */
export function download({ name, data = "" }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {Dialog} dialog
 * @returns {string[][]} Each answer with its caption.
 */
function answers({ kind }) {
  if (kind === "confirm") return [["yes", "Yes"], ["no", "No"]];
  return kind === "upload" ? [["cancel", "Cancel"]] : [["ok", "OK"]];
}

/**
 * @param {Dialog} dialog
 * @param {Event} event
 */
function upload(dialog, event) {
  const file = inputOf(event).files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => send({ type: "upload", dialog: dialog.id, value: file.name, data: String(reader.result).split(",")[1] ?? "" });
  reader.readAsDataURL(file);
}
