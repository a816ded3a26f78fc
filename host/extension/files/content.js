// Passes each add-in's link between DOM events on this document and a port to the service worker. It reads nothing
// from the page and changes nothing in it. On a port, strings are the link's messages and objects are about the link.

document.addEventListener("bcwebmcp-connect", (connect) => {
  // After an update this script is cut off until the tab is reloaded, and the add-in should see no extension.
  if (!chrome.runtime?.id) return;
  connect.preventDefault();

  const { id, environment } = JSON.parse(/** @type {CustomEvent<string>} */ (connect).detail);
  const port = chrome.runtime.connect({ name: "page" });
  const ended = new AbortController();

  /** @type {(type: string, detail: string) => void} */
  const emit = (type, detail) => void document.dispatchEvent(new CustomEvent(`${type}:${id}`, { detail }));
  /** @type {(type: string, handle: (detail: string) => void) => void} */
  const listen = (type, handle) => {
    const listener = (/** @type {Event} */ event) => handle(/** @type {CustomEvent<string>} */ (event).detail);
    document.addEventListener(`${type}:${id}`, listener, { signal: ended.signal });
  };

  listen("bcwebmcp-up", (message) => port.postMessage(message));
  listen("bcwebmcp-close", () => {
    ended.abort();
    port.disconnect();
  });
  port.onMessage.addListener((message) => {
    if (typeof message === "string") emit("bcwebmcp-down", message);
    else emit("bcwebmcp-state", message.state);
  });
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it keeps an expected disconnection off the console.
    ended.abort();
    emit("bcwebmcp-state", "closed");
  });
  port.postMessage({ environment });
});
