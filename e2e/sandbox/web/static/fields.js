// Draws one field, on a card or in a row.

import { h } from "./dom.js";
import { send } from "./session.js";

/** @import { Field, View } from "./screen.js" */

const buttonNames = { lookup: "Look up", drillDown: "Show details of" };

/**
 * @param {View} view
 * @param {Field} field
 */
export function labelledField(view, field) {
  return h(
    "div",
    { key: field.name, class: "field", title: field.toolTip },
    h("span", { class: "caption" }, field.caption),
    editor(view, field),
    refusal(field),
  );
}

/**
 * The field's input, with its button.
 * @param {View} view
 * @param {Field} field
 */
export function editor(view, field) {
  const { button, name } = field;
  const press = () => button && send({ type: button, view: view.id, control: name });
  return h(
    "div",
    { class: "editor" },
    input(view, field),
    button &&
      h("button", { "data-command": button, "aria-label": `${buttonNames[button]} ${field.caption}`, onclick: press }, "⋯"),
  );
}

/**
 * Why validation refused the field's text, if it did.
 * @param {Field} field
 */
export function refusal(field) {
  return field.error && h("p", { class: "field-error", role: "alert" }, field.error);
}

/**
 * Handlers for an input whose text is sent when the person leaves it or presses Enter.
 * @param {(text: string, bookmark?: string) => void} submit Also gets the record on which the typing began.
 * @param {string} [bookmark]
 */
export function typing(submit, bookmark = "") {
  return {
    oninput: (/** @type {Event} */ event) => {
      inputOf(event).dataset.draft ??= bookmark;
    },
    onchange: (/** @type {Event} */ event) => {
      submit(inputOf(event).value, inputOf(event).dataset.draft);
      inputOf(event).removeAttribute("data-draft");
    },
    onblur: (/** @type {Event} */ event) => inputOf(event).removeAttribute("data-draft"),
  };
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/**
 * @param {View} view
 * @param {Field} field
 */
function input(view, field) {
  /** @type {(value: string, bookmark?: string) => void} */
  const set = (value, bookmark) => send({ type: "set", view: view.id, control: field.name, value, bookmark });
  const common = {
    key: field.type,
    class: field.type,
    "data-control": field.name,
    "aria-label": field.caption,
    "aria-invalid": field.error && "true",
  };
  if (field.type === "boolean") {
    const onchange = (/** @type {Event} */ event) => set(String(inputOf(event).checked));
    return h("input", { ...common, type: "checkbox", checked: field.value === "true", disabled: !field.editable, onchange });
  }
  if (field.type === "option" && field.editable) {
    const onchange = (/** @type {Event} */ event) => set(inputOf(event).value);
    const options = (field.options ?? []).map((option) => h("option", { value: option }, option));
    return h("select", { ...common, value: field.value, onchange }, options);
  }
  const tag = field.type === "multiline" ? "textarea" : "input";
  return h(tag, { ...common, value: field.value, readonly: !field.editable, autocomplete: "off", ...typing(set, view.bookmark) });
}
