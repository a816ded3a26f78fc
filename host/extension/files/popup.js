import { Sharing } from "./sharing.js";

/** @typedef {import("./worker.js").Overview} Overview */

// The popup stores the person's choices itself. Its port only brings news, because the worker may stop at any time.
const sharing = new Sharing();
let shown = "";
chrome.storage.local.onChanged.addListener(() => void sharing.load());
void sharing.load().then(connect);

function connect() {
  const port = chrome.runtime.connect({ name: "popup" });
  port.onMessage.addListener(render);
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it keeps an expected disconnection off the console.
    setTimeout(connect, 200);
  });
}

/** @param {Overview} overview */
function render(overview) {
  // Drawing the same again would take the keyboard's focus off its button.
  if (shown === JSON.stringify(overview)) return;
  shown = JSON.stringify(overview);

  const { host, problem, environments, origins, idleTabs } = overview;
  const status = byId("status");
  status.textContent = host ? `Connected to bcwebmcp ${host.version}` : problem ? "Not connected" : "Connecting…";
  status.classList.toggle("connected", Boolean(host));
  note("problem", problem && `The browser cannot start bcwebmcp. ${problem} Run “bcwebmcp doctor” to see how to fix it.`);
  note("idle", idleTabs ? `The “AI agents” FactBox is not in view in ${count(idleTabs, "tab")}. Alt+F2 shows the FactBox pane.` : "");
  byId("clients").replaceChildren(...(host?.clients ?? []).map((name) => element("li", name)));
  byId("environments").replaceChildren(...environments.map(environmentRow), ...origins.map(originRow));
}

/** @param {Overview["environments"][number]} row */
function environmentRow({ environment, shared, pages }) {
  const button = element("button", shared ? "Stop sharing" : "Share");
  button.dataset["share"] = String(!shared);
  button.ariaLabel = `${button.textContent} ${environment.name}`;
  button.onclick = () => sharing.set(environment, !shared);
  const details = [element("small", environment.tenant), element("small", `${shared ? "Shared" : "Not shared"} · ${count(pages, "page")} open`)];
  return element("li", element("div", environment.name, ...details), button);
}

/** @param {Overview["origins"][number]} row */
function originRow({ origin, pages }) {
  return element("li", element("div", origin, element("small", `Shared by “install --origin” · ${count(pages, "page")} open`)));
}

/**
 * @param {string} id
 * @param {string} text
 */
function note(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {...(Node | string)} children Strings become text, never markup.
 */
function element(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}
