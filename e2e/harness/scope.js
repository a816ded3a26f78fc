// In scope of every script that a test evaluates in a tab. Each throws while what it names is missing.

/** The document of the web client, inside the top shell. */
const client = () => document.querySelector("iframe.designer-client-frame").contentDocument;

/** The page on top of the stack. */
const view = () => [...client().querySelectorAll(".spa-view:not(.spa-not-top-most)")].at(-1);

/** The document of that page's add-in. */
const panel = () => view().querySelector(".control-addin-container iframe").contentDocument;

/** Clicks an element, if a person could. */
const click = (element) => {
  if (!element.checkVisibility() || element.disabled || element.closest("[inert]")) throw new Error("out of reach");
  element.focus();
  element.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, composed: true }));
  element.click();
  return true;
};

/** Types over the text of an input. */
const type = (input, text) => {
  click(input);
  input.value = text;
  return input.dispatchEvent(new Event("input", { bubbles: true }));
};

/** Types over the text of an input, and leaves it. */
const fill = (input, text) => {
  type(input, text);
  input.dispatchEvent(new Event("change", { bubbles: true }));
  input.blur();
  return true;
};

/** The first element that matches a selector and holds a text. */
const withText = (root, selector, text) =>
  [...root.querySelectorAll(selector)].find((element) => element.textContent.includes(text));
