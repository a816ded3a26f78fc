// Hosts control add-ins as Business Central does: in a same-origin frame with no address of its own.

import { h } from "./dom.js";
import { isBusy, send } from "./session.js";

/** @import { AddIn, Screen } from "./screen.js" */

/** The windows of the add-ins whose scripts have loaded. @type {Map<string, Window>} */
const running = new Map();

/** Events that the server has not finished. @type {Map<number, {frame: Window, finish: (failed: boolean) => void}>} */
const unfinished = new Map();

const identity = { UserName: "", CompanyName: "" };

/** @param {Screen} screen */
export function setIdentity(screen) {
  identity.UserName = screen.user;
  identity.CompanyName = screen.company;
}

/**
 * @param {number} view
 * @param {string} control
 * @param {AddIn} addIn
 */
export function addInContainer(view, control, addIn) {
  return h("div", {
    key: control,
    class: "control-addin-container",
    "data-control": control,
    mount: (/** @type {HTMLElement} */ container) => host(container, view, control, addIn),
  });
}

/**
 * Calls a procedure of an add-in. The call is lost if the add-in is not running.
 * @param {{view: number, control: string, method: string, args: unknown[]}} call
 */
export function callAddIn({ view, control, method, args }) {
  const frame = running.get(`${view}/${control}`);
  if (frame) guarded(() => Reflect.get(frame, method)(...args));
}

/**
 * Runs the success or error callback of an event.
 * @param {{seq: number, failed?: boolean}} done
 */
export function finishEvent({ seq, failed = false }) {
  const event = unfinished.get(seq);
  unfinished.delete(seq);
  guarded(() => event?.finish(failed));
}

/** An add-in's exception must not stop the client. @param {() => void} addInCode */
function guarded(addInCode) {
  try {
    addInCode();
  } catch (error) {
    reportError(error);
  }
}

/**
 * @param {HTMLElement} container
 * @param {number} view
 * @param {string} control
 * @param {AddIn} addIn
 */
function host(container, view, control, addIn) {
  const iframe = document.createElement("iframe");
  iframe.title = control;
  iframe.style.height = `${addIn.height}px`;
  container.append(iframe);
  const frame = /** @type {Window} */ (iframe.contentWindow);
  frame.document.open();
  frame.document.write('<!doctype html><meta charset="utf-8"><body><div id="controlAddIn"></div>');
  frame.document.close();
  frame.document.body.style.margin = "0";

  const environment = newEnvironment();
  const onBusyChanged = () => environment.OnBusyChanged?.();
  addEventListener("busychange", onBusyChanged);
  const NAV = {
    InvokeExtensibilityMethod: eventRaiser(frame, view, control),
    GetEnvironment: () => environment,
    GetImageResource: (/** @type {string} */ path) => resourceUrl(addIn, path),
  };
  Reflect.set(frame, "Microsoft", { Dynamics: { NAV } });
  loadFiles(frame.document, addIn, () => running.set(`${view}/${control}`, frame));

  return () => {
    running.delete(`${view}/${control}`);
    removeEventListener("busychange", onBusyChanged);
    guarded(() => environment.OnClosed?.());
    // The server drops a closed page's events, and their callbacks would keep the frame in memory.
    for (const [seq, event] of unfinished) if (event.frame === frame) unfinished.delete(seq);
  };
}

/** @returns {Record<string, unknown> & {OnBusyChanged?: () => void, OnClosed?: () => void}} */
function newEnvironment() {
  return {
    ...identity,
    DeviceCategory: 0,
    Platform: 1,
    UserInteractionMode: 0,
    get Busy() {
      return isBusy();
    },
  };
}

/**
 * @param {Window} frame
 * @param {number} view
 * @param {string} control
 * @returns {(name: string, args?: unknown[], skipIfBusy?: boolean, onSuccess?: () => void, onError?: () => void) => void}
 */
function eventRaiser(frame, view, control) {
  return (name, args, skipIfBusy, onSuccess, onError) => {
    if (skipIfBusy && isBusy()) {
      onError?.();
      return;
    }
    const seq = send({ type: "event", view, control, value: name, args: args ?? [] });
    unfinished.set(seq, { frame, finish: (failed) => (failed ? onError : onSuccess)?.() });
  };
}

/**
 * Loads the style sheets, then the scripts in order, then the start-up script.
 * @param {Document} page
 * @param {AddIn} addIn
 * @param {() => void} onLoaded
 */
function loadFiles(page, addIn, onLoaded) {
  for (const path of addIn.styleSheets ?? []) {
    page.head.append(Object.assign(page.createElement("link"), { rel: "stylesheet", href: resourceUrl(addIn, path) }));
  }
  const sources = (addIn.scripts ?? []).map((path) => resourceUrl(addIn, path));
  if (addIn.startupScript) sources.push(`${resourceUrl(addIn, addIn.startupScript)}?startup`);
  const scripts = sources.map((src) => Object.assign(page.createElement("script"), { src, async: false }));
  scripts.at(-1)?.addEventListener("load", onLoaded);
  page.head.append(...scripts);
}

/**
 * @param {AddIn} addIn
 * @param {string} path
 */
function resourceUrl(addIn, path) {
  if (/^https?:\/\//.test(path)) return path;
  return `${location.origin}${addIn.resources}/${path.split(/[/\\]/).map(encodeURIComponent).join("/")}`;
}
