// Draws a repeater: rows with sorting, filters and selection.

import { h } from "./dom.js";
import { editor, inputOf, refusal, typing } from "./fields.js";
import { send } from "./session.js";

/** @import { Column, Field, Grid, Row, View } from "./screen.js" */

/**
 * @param {View} view
 * @param {string} name
 * @param {Grid} grid
 */
export function repeater(view, name, { columns = [], rows = [], more }) {
  const selected = rows.filter((row) => row.selected).map((row) => row.bookmark);
  const filters = view.commands?.includes("filter");
  return h(
    "div",
    { key: name, class: "grid" },
    h(
      "table",
      { "aria-label": view.caption },
      h(
        "thead",
        {},
        h("tr", {}, h("td", { class: "pick" }), columns.map((column) => heading(view, column))),
        filters && h("tr", { class: "filters" }, h("td", {}), columns.map((column) => filter(view, column))),
      ),
      h("tbody", {}, rows.map((row) => tableRow(view, row, selected))),
    ),
    (rows.find((row) => row.current)?.cells ?? []).map(refusal),
    !rows.length && h("p", { class: "empty" }, "There is nothing to show in this view."),
    more && h("button", { "data-command": "more", onclick: () => send({ type: "more", view: view.id }) }, "Show more"),
  );
}

/**
 * @param {View} view
 * @param {Column} column
 */
function heading(view, column) {
  const value = column.sort === "ascending" ? "descending" : "ascending";
  const onclick = () => send({ type: "sort", view: view.id, control: column.name, value });
  return h(
    "th",
    { class: column.type, "aria-sort": column.sort },
    column.sortable ? h("button", { "data-sort": column.name, onclick }, column.caption) : column.caption,
  );
}

/**
 * @param {View} view
 * @param {Column} column
 */
function filter(view, column) {
  const props = {
    "data-filter": column.name,
    "aria-label": `Filter ${column.caption}`,
    placeholder: "Filter",
    value: column.filter ?? "",
    ...typing((value) => send({ type: "filter", view: view.id, control: column.name, value })),
  };
  return h("td", {}, column.filterable && h("input", props));
}

/**
 * @param {View} view
 * @param {Row} row
 * @param {string[]} selected
 */
function tableRow(view, row, selected) {
  const { bookmark } = row;
  const pick = (/** @type {Event} */ event) => {
    const others = selected.filter((other) => other !== bookmark);
    const rows = inputOf(event).checked ? [...others, bookmark] : others;
    send({ type: "select", view: view.id, rows, bookmark: rows.at(-1) ?? bookmark });
  };
  const focus = (/** @type {Event} */ event) => {
    if (!row.current && !inputOf(event).closest("button, input")) send({ type: "select", view: view.id, bookmark });
  };
  const props = {
    "data-row": row.cells[0]?.value ?? "",
    "aria-current": row.current && "true",
    "aria-selected": row.selected && "true",
    onclick: focus,
  };
  return h(
    "tr",
    props,
    h("td", { class: "pick" }, h("input", { type: "checkbox", "aria-label": "Select row", checked: !!row.selected, onchange: pick })),
    row.cells.map((field, i) => h("td", { class: field.type }, cell(view, row, field, i === 0))),
  );
}

/**
 * @param {View} view
 * @param {Row} row
 * @param {Field} field
 * @param {boolean} first
 */
function cell(view, row, field, first) {
  if (first && view.commands?.includes("openRow")) {
    const onclick = () => send({ type: "openRow", view: view.id, bookmark: row.bookmark });
    return h("button", { class: "link", "data-command": "open", onclick }, field.value.trim() || "(blank)");
  }
  if (row.current && (field.editable || field.button)) return editor(view, field);
  if (field.type === "boolean") return h("input", { type: "checkbox", inert: true, checked: field.value === "true" });
  return field.value;
}
