// Draws a described tree by patching the DOM in place. Elements are never moved, because moving an
// add-in's frame would reload it and moving an input would lose what the person is typing.

/**
 * @typedef {object} Shape
 * @property {string} tag
 * @property {Record<string, any>} props Attributes, `on…` handlers, and `key`, `value`, `checked`, `mount`.
 * @property {(Shape | string)[]} children
 * @typedef {Shape | string | false | null | undefined} Child
 */

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/** @type {WeakMap<Node, () => void>} */
const cleanUps = new WeakMap();

/**
 * Describes an element. `mount` runs once it is in the document, and may return a function to run
 * before it leaves. An element described with `mount` and no children owns its content.
 * @param {string} tag
 * @param {Record<string, any>} props
 * @param {...(Child | Child[])} children
 * @returns {Shape}
 */
export function h(tag, props, ...children) {
  return { tag, props, children: present(children.flat()) };
}

/**
 * Makes the children of `parent` match `children`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, children) {
  const shapes = present(children);
  const wanted = shapes.map(identity);
  for (const node of [...parent.childNodes]) {
    if (!wanted.includes(identityOf(node))) remove(node);
  }
  shapes.forEach((shape, i) => {
    const node = parent.childNodes[i];
    if (node && identityOf(node) === wanted[i]) patch(node, shape);
    else create(parent, shape, node ?? null);
  });
  for (const node of [...parent.childNodes].slice(shapes.length)) remove(node);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Shape | string)[]} */ (children.filter(Boolean));
}

/** @param {Shape | string} shape */
function identity(shape) {
  return typeof shape === "string" ? "#text" : `${shape.tag}/${shape.props.key ?? ""}`;
}

/** @param {Node} node */
function identityOf(node) {
  return identity(drawn.get(node) ?? "");
}

/**
 * @param {Element} parent
 * @param {Shape | string} shape
 * @param {Node | null} before
 */
function create(parent, shape, before) {
  const node = typeof shape === "string" ? new Text() : document.createElement(shape.tag);
  parent.insertBefore(node, before);
  patch(node, shape);
  const cleanUp = typeof shape !== "string" && shape.props.mount?.(node);
  if (cleanUp) cleanUps.set(node, cleanUp);
}

/** @param {ChildNode} node */
function remove(node) {
  const inner = node instanceof Element ? node.querySelectorAll("*") : [];
  for (const leaving of [node, ...inner]) cleanUps.get(leaving)?.();
  node.remove();
}

/**
 * @param {Node} node
 * @param {Shape | string} shape
 */
function patch(node, shape) {
  if (typeof shape === "string") {
    if (node.nodeValue !== shape) node.nodeValue = shape;
    return;
  }
  const element = /** @type {HTMLInputElement} */ (node);
  const old = drawn.get(node) ?? h("", {});
  drawn.set(node, shape);
  if (shape.children.length || old.children.length) draw(element, shape.children);
  for (const name of Object.keys({ ...old.props, ...shape.props })) {
    const value = shape.props[name];
    if (name === "value" || name === "checked") showValue(element, name, value);
    else if (value !== old.props[name]) setProperty(element, name, value);
  }
}

/**
 * An input marked `data-draft` holds text that the server has not seen yet, which a refresh keeps.
 * @param {HTMLInputElement} input
 * @param {"value" | "checked"} name
 * @param {unknown} value
 */
function showValue(input, name, value) {
  if (!("draft" in input.dataset) && input[name] !== value) Reflect.set(input, name, value);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setProperty(element, name, value) {
  if (name === "key" || name === "mount") return;
  if (name.startsWith("on")) Reflect.set(element, name, value || null);
  else if (value === false || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}
