// The ways to find a page: the search box and the list behind all open pages.

import { h } from "./dom.js";
import { inputOf } from "./fields.js";
import { send } from "./session.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function navigation({ company, directory = [] }) {
  const onchange = (/** @type {Event} */ event) => {
    const text = inputOf(event).value.toLowerCase();
    const page =
      directory.find(({ caption }) => caption.toLowerCase() === text) ??
      directory.find(({ caption }) => caption.toLowerCase().includes(text));
    if (!text || !page) return;
    inputOf(event).value = "";
    send({ type: "open", page: page.id });
  };
  return h(
    "nav",
    {},
    h("strong", {}, company),
    h("input", { type: "search", list: "pages", placeholder: "Find a page", "aria-label": "Find a page", onchange }),
    h("datalist", { id: "pages" }, directory.map(({ caption }) => h("option", { value: caption }))),
  );
}

/**
 * @param {Screen} screen
 * @param {boolean} covered
 */
export function home({ directory = [] }, covered) {
  const categories = [...new Set(directory.map((page) => page.category))];
  const links = (/** @type {string} */ category) =>
    directory
      .filter((page) => page.category === category)
      .map(({ id, caption }) => h("button", { class: "link", onclick: () => send({ type: "open", page: id }) }, caption));
  return h(
    "div",
    { key: "home", class: "home", inert: covered },
    categories.map((category) => h("section", {}, h("h2", {}, category), links(category))),
  );
}
