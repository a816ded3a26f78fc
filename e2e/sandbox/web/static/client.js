// The client frame: draws what the session sends and carries out its effects.

import { callAddIn, finishEvent, setIdentity } from "./addins.js";
import { dialogBox, download } from "./dialogs.js";
import { draw, h } from "./dom.js";
import { home, navigation } from "./home.js";
import { connect, send } from "./session.js";
import { stackedPage } from "./views.js";

/** @import { Effect, Screen } from "./screen.js" */

/** @type {Screen} */
let screen;

function redraw() {
  const { views = [], dialog } = screen;
  const pages = views.map((view, i) => stackedPage(view, !!dialog || i < views.length - 1, redraw));
  draw(document.body, [navigation(screen), h("main", {}, home(screen, views.length > 0), pages), dialog && dialogBox(dialog)]);
}

/** Keeps the address on the top page, so that a reload comes back to it. */
function showAddress() {
  const view = screen.views?.at(-1);
  const url = new URL(parent.location.href);
  for (const name of ["page", "filter", "bookmark"]) url.searchParams.delete(name);
  if (view) url.searchParams.set("page", String(view.pageId));
  if (view?.bookmark) url.searchParams.set("bookmark", view.bookmark);
  if (url.href !== parent.location.href) parent.history.replaceState(null, "", url);
  parent.document.title = [view?.caption, view?.title, "Sandbox"].filter(Boolean).join(" - ");
}

/**
 * Opens a web address in a new tab. A link to the sandbox keeps the user, as a sign-in would.
 * @param {string} address
 */
function openTab(address) {
  if (!/^https?:\/\//i.test(address)) return;
  const url = new URL(address);
  if (url.origin === location.origin) url.searchParams.set("user", screen.user);
  open(url, "_blank", "noopener");
}

/** @param {Effect} effect */
function carryOut(effect) {
  if (effect.type === "call") callAddIn(effect);
  else if (effect.type === "done") finishEvent(effect);
  else if (effect.type === "hyperlink") openTab(effect.url);
  else download(effect);
}

addEventListener("keydown", (event) => {
  const view = screen?.views?.at(-1);
  if (event.key !== "Escape" || !view || screen.dialog) return;
  // Leaving the field sends what has been typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  send({ type: "close", view: view.id });
});

connect(
  (update) => {
    if (update.screen) {
      screen = update.screen;
      setIdentity(screen);
      redraw();
      showAddress();
    }
    update.effects?.forEach(carryOut);
  },
  (reason) => {
    const text = reason || "The sandbox has stopped. Start it again, then reload this page.";
    draw(document.body, [h("p", { class: "ended", role: "alert" }, text)]);
  },
);
