// Draws a page: its heading, actions, content and FactBox pane.

import { addInContainer } from "./addins.js";
import { h } from "./dom.js";
import { labelledField } from "./fields.js";
import { repeater } from "./grid.js";
import { send } from "./session.js";

/** @import { Child, Shape } from "./dom.js" */
/** @import { Control, View } from "./screen.js" */

/** @type {Record<string, string>} */
const commandCaptions = { new: "New", delete: "Delete", refresh: "Refresh", previous: "‹ Previous", next: "Next ›" };

/** Whether a page's pane starts open: the person's last choice. */
let paneStartsOpen = new URLSearchParams(location.search).get("factboxes") !== "collapsed";

/** By page: whether its pane is open, and the FactBoxes that have come into view since it opened. */
const panes = /** @type {Map<number, {open: boolean, seen: Set<string>}>} */ (new Map());

/**
 * @param {View} view
 * @param {boolean} covered
 * @param {() => void} redraw
 */
export function stackedPage(view, covered, redraw) {
  const pane = panes.get(view.id) ?? { open: paneStartsOpen, seen: new Set() };
  panes.set(view.id, pane);
  const toggle = () => {
    paneStartsOpen = pane.open = !pane.open;
    pane.seen.clear();
    redraw();
  };
  const props = {
    key: view.id,
    class: covered ? "spa-view spa-not-top-most" : "spa-view",
    inert: covered,
    "data-page-id": view.pageId,
    "aria-label": view.caption,
    mount: () => () => panes.delete(view.id),
  };
  const { factBoxes } = view;
  return h(
    "section",
    props,
    heading(view),
    toolbar(
      view,
      factBoxes &&
        h("button", { key: "pane", "data-command": "toggle-factboxes", "aria-expanded": String(pane.open), onclick: toggle }, "FactBoxes"),
    ),
    h(
      "div",
      { class: "page-body" },
      h("div", { class: "content" }, controls(view, view.content)),
      factBoxes && pane.open && h("aside", { "aria-label": "FactBoxes" }, factBoxes.map((box) => factBox(view, box, pane.seen, redraw))),
    ),
    view.commands?.includes("ok") &&
      h("footer", {}, commandButton(view, "ok", "OK"), commandButton(view, "cancel", "Cancel")),
  );
}

/** @param {View} view */
function heading(view) {
  const onclick = () => send({ type: "close", view: view.id });
  return h(
    "header",
    {},
    h("button", { class: "back", "data-command": "close", "aria-label": "Close", onclick }, "←"),
    h("div", {}, view.title && h("p", {}, view.caption), h("h1", {}, view.title ?? view.caption)),
  );
}

/**
 * @param {View} view
 * @param {Child} [last]
 */
function toolbar(view, last) {
  const buttons = (/** @type {string[]} */ ...types) =>
    types.filter((type) => view.commands?.includes(type)).map((type) => commandButton(view, type, commandCaptions[type] ?? type));
  const actions = (view.actions ?? []).map(({ name, caption, toolTip, enabled }) => {
    const onclick = () => send({ type: "action", view: view.id, control: name });
    return h("button", { key: `action ${name}`, "data-action": name, title: toolTip, disabled: !enabled, onclick }, caption);
  });
  return h(
    "div",
    { key: "toolbar", class: "toolbar", role: "toolbar" },
    buttons("new", "delete"),
    actions,
    h("span", { class: "gap" }),
    buttons("previous", "next", "refresh"),
    last,
  );
}

/**
 * @param {View} view
 * @param {string} type
 * @param {string} caption
 */
function commandButton(view, type, caption) {
  return h("button", { key: type, "data-command": type, onclick: () => send({ type, view: view.id }) }, caption);
}

/**
 * A FactBox loads, and its add-in gets a frame, only once it has come into view.
 * @param {View} host
 * @param {Control} box
 * @param {Set<string>} seen
 * @param {() => void} redraw
 */
function factBox(host, box, seen, redraw) {
  const mount = (/** @type {Element} */ element) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      seen.add(box.name);
      send({ type: "load", view: host.id, control: box.name });
      redraw();
    });
    observer.observe(element);
    return () => observer.disconnect();
  };
  const view = seen.has(box.name) ? box.part : undefined;
  return part(box, view, { class: view ? "part" : "part loading", mount });
}

/**
 * @param {Control} control
 * @param {View | undefined} view
 * @param {Record<string, unknown>} props
 */
function part(control, view, props) {
  return h(
    "section",
    { key: control.name, "data-part": control.name, "aria-label": control.caption, ...props },
    h("h2", {}, control.caption),
    view && (view.actions || view.commands) && toolbar(view),
    view && h("div", { class: "part-body" }, controls(view, view.content)),
  );
}

/**
 * @param {View} view
 * @param {Control[]} [list]
 * @returns {Shape[]}
 */
function controls(view, list = []) {
  return list.map((control) => {
    const { name, caption } = control;
    if (control.field) return labelledField(view, control.field);
    if (control.grid) return repeater(view, name, control.grid);
    if (control.addIn) return addInContainer(view.id, name, control.addIn);
    if (control.kind === "part") return part(control, control.part, { class: "part" });
    return h(
      "section",
      { key: name, class: "group" },
      caption && h("h2", {}, caption),
      h("div", { class: "fields" }, controls(view, control.children)),
    );
  });
}
