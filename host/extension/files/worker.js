// The service worker joins each page's port to a link on the native host, if the page's environment is shared.
// It keeps nothing that matters: when the browser stops it, every page connects again.

import { NativeHost } from "./native-host.js";
import { heldToAddress, keyOf, Sharing } from "./sharing.js";
import { drawIcon, showAttention } from "./toolbar.js";

/**
 * @typedef {import("./sharing.js").Environment} Environment
 *
 * @typedef {object} Page
 * @property {number} link
 * @property {chrome.runtime.Port} port
 * @property {number | undefined} tabId
 * @property {Environment} environment
 * @property {"connecting" | "unshared" | "noHost" | "open"} state
 *
 * @typedef {object} Overview What the popup shows.
 * @property {import("./native-host.js").HostStatus | undefined} host
 * @property {string} problem
 * @property {{environment: Environment, shared: boolean, pages: number}[]} environments
 * @property {{origin: string, pages: number}[]} origins
 * @property {number} idleTabs
 */

/** @type {Map<number, Page>} */
const pages = new Map();
/** @type {Set<chrome.runtime.Port>} */
const popups = new Set();
const sharing = new Sharing();
let loaded = sharing.load();
const host = new NativeHost(fromHost, hostChanged);
/** When each tab last came to the front, in microseconds since 1970. @type {Map<number | undefined, number>} */
const turnedTo = new Map();
let lastLink = 0;

chrome.runtime.onConnect.addListener((port) => {
  const origin = port.sender?.origin ?? "";
  if (port.name === "popup" && origin === location.origin) acceptPopup(port);
  else if (port.name === "page") acceptPage(port, origin);
  else port.disconnect();
});
chrome.tabs.onUpdated.addListener((_id, _change, tab) => {
  // The browser hides the address of a tab on any other origin. It may have been ours until now.
  if (tab.url || tab.status === "complete") refresh();
});
chrome.storage.local.onChanged.addListener(reload);
chrome.tabs.onRemoved.addListener((id) => {
  turnedTo.delete(id);
  refresh();
});
chrome.tabs.onActivated.addListener(({ tabId }) => turnTo(tabId));
chrome.windows.onFocusChanged.addListener((windowId) => {
  if (windowId >= 0) void chrome.tabs.query({ active: true, windowId }).then(([tab]) => turnTo(tab?.id));
});
chrome.runtime.onStartup.addListener(refresh);
drawIcon();
host.connect();

/** @param {number | undefined} tabId */
function turnTo(tabId) {
  turnedTo.set(tabId, Date.now() * 1000);
  refresh();
}

/**
 * @param {chrome.runtime.Port} port
 * @param {string} origin
 */
function acceptPage(port, origin) {
  const link = ++lastLink;
  port.onMessage.addListener((message) => {
    const page = pages.get(link);
    if (typeof message === "string") {
      if (page?.state === "open") host.send({ type: "message", link, data: message });
    } else if (!page) {
      const claimed = { origin, tenant: String(message.environment?.tenant), name: String(message.environment?.name) };
      const environment = heldToAddress(port.sender?.url ?? "", claimed);
      pages.set(link, { link, port, tabId: port.sender?.tab?.id, environment, state: "connecting" });
      refresh();
    }
  });
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it keeps an expected disconnection off the console.
    const page = pages.get(link);
    if (page) drop(page);
    refresh();
  });
}

/** @param {chrome.runtime.Port} port */
function acceptPopup(port) {
  popups.add(port);
  port.onDisconnect.addListener(() => popups.delete(port));
  refresh();
}

/** @param {{type: string, link: number, data: string}} message */
function fromHost({ type, link, data }) {
  const page = pages.get(link);
  if (page && type === "message") page.port.postMessage(data);
  if (page && type === "full") {
    page.port.postMessage({ state: "full" });
    drop(page);
  }
}

/**
 * Ends a page's port. A port carries one link at most, so that nothing meant for an old link can reach a new one.
 * @param {Page} page
 */
function drop(page) {
  if (page.state === "open") host.send({ type: "close", link: page.link });
  pages.delete(page.link);
  page.port.disconnect();
}

/** A host ends when something is taken out of the installation, so no page joins the next on the origins of before. */
function hostChanged() {
  if (!host.status) for (const page of pages.values()) if (page.state === "open") drop(page);
  reload();
}

function reload() {
  loaded = loaded.then(() => sharing.load());
  refresh();
}

/** Brings the pages, the host and the popups into line with whatever has changed. */
function refresh() {
  void loaded.then(async () => {
    for (const page of pages.values()) advance(page);
    const tabs = await idleTabs();
    if (pages.size + tabs.length + popups.size > 0) host.connect();
    if (host.status) host.send({ type: "tabs", tabs });
    showAttention([...pages.values()].some((page) => page.state === "unshared" || page.state === "noHost"));
    for (const popup of popups) popup.postMessage(overview(tabs.filter((tab) => !tab.unshared).length));
  });
}

/** @param {Page} page */
function advance(page) {
  const state = stateFor(page.environment);
  if (state === page.state) return;
  if (page.state === "open") return drop(page);
  page.state = state;
  if (state === "open") host.send({ type: "open", link: page.link, origin: page.environment.origin });
  page.port.postMessage({ state });
}

/**
 * @param {Environment} environment
 * @returns {Page["state"]}
 */
function stateFor(environment) {
  if (!sharing.permits(environment)) return "unshared";
  if (host.status) return "open";
  return host.problem ? "noHost" : "connecting";
}

/** Returns the allowed origins' tabs that offer no page. One that may be an unshared environment's gets no title. */
async function idleTabs() {
  const tabs = await chrome.tabs.query({ url: chrome.runtime.getManifest()["host_permissions"] });
  return tabs.flatMap(({ id, url = "", title, discarded }) => {
    const origin = URL.parse(url)?.origin ?? "";
    const own = [...pages.values()].filter((page) => page.tabId === id);
    if (own.some((page) => page.state !== "unshared") || !sharing.isAllowed(origin)) return [];
    return { origin, discarded, title: sharing.isMultitenant(origin) ? "" : title, unshared: own.length > 0, usedAt: turnedTo.get(id) };
  });
}

/**
 * @param {number} idleTabs
 * @returns {Overview}
 */
function overview(idleTabs) {
  const open = [...pages.values()].map((page) => page.environment);
  const known = new Map(sharing.shared);
  for (const environment of open) if (sharing.isMultitenant(environment.origin)) known.set(keyOf(environment), environment);
  return {
    host: host.status,
    problem: host.problem,
    environments: [...known.keys()].toSorted().map((key) => ({
      environment: /** @type {Environment} */ (known.get(key)),
      shared: sharing.shared.has(key),
      pages: open.filter((environment) => keyOf(environment) === key).length,
    })),
    origins: sharing.origins.consented.map((origin) => ({ origin, pages: open.filter((environment) => environment.origin === origin).length })),
    idleTabs,
  };
}
