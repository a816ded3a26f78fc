// The panel of the FactBox and of the workspace. Its controls are built once and only its text changes, so focus is never lost.

import { element } from "../element";
import type { LogLine } from "../view";
import { copyButton } from "./copy-button";
import css from "./panel.css";
import * as wording from "./wording";

const callsShown = 5;

/** Calls can come by the hundred, and the list is redrawn no more often than this. */
const logDelayMilliseconds = 100;

export class Panel {
  state: wording.PanelState = {
    view: {
      access: "connecting",
      status: "ready",
      version: "",
      tools: [],
      withheld: [],
      clients: [],
      desktop: false,
      selection: false,
      workspace: false,
    },
    registration: { place: "none", refused: [] },
    desktopStatus: "",
  };
  onPause: ((paused: boolean) => void) | undefined;
  readonly pairingSlot = element("div", { id: "pairing" });

  private readonly headline = element("p", { id: "headline", role: "status" });
  private readonly advice = element("p", { id: "advice" });
  private readonly record = element("p", { id: "record" });
  private readonly place = element("p", { id: "place", className: "quiet" });
  private readonly purpose = element("p", { id: "purpose" }, wording.workspacePurpose);
  private readonly selection = element("p", { id: "selection" }, "Agents can see which rows you have selected, until you next click or type in the page.");
  private readonly pause = element("input", { id: "pause", type: "checkbox", role: "switch" });
  private readonly browserAgents = element("dd", { id: "browser-agents" });
  private readonly desktopClients = element("p", { id: "desktop-clients" });
  private readonly calls = element("ul", { id: "calls" });
  private readonly tools = new ToolList("tools", "Tools");
  private readonly withheld = new ToolList("withheld", "Withheld tools");
  private readonly shared = element(
    "div",
    {},
    this.record,
    this.place,
    this.purpose,
    this.selection,
    element("label", { className: "switch" }, "Pause all tools", this.pause),
    element("h2", {}, "Last calls"),
    this.calls,
    element("h2", {}, "Agents"),
    element(
      "dl",
      {},
      element("dt", {}, "In this browser"),
      this.browserAgents,
      element("dt", {}, "On the desktop"),
      element("dd", {}, this.desktopClients, this.pairingSlot),
    ),
    this.tools.root,
    this.withheld.root,
  );
  private readonly lines = new Map<number, LogLine & { time: Date }>();
  private drawDue = false;

  constructor(mount: HTMLElement, diagnostics: () => object) {
    // Unlike a style element, a constructed sheet needs nothing from the content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    this.pause.addEventListener("change", () => this.onPause?.(this.pause.checked));
    const footer = element("footer", {}, ...copyButton(() => JSON.stringify(diagnostics(), null, 2)));
    const body = element("div", { id: "body" }, this.headline, this.advice, this.shared);
    mount.replaceChildren(element("section", { id: "panel", lang: "en", ariaLabel: "Agent access" }, body, footer));
    this.update({});
    this.drawCalls();
  }

  update(change: Partial<wording.PanelState>): void {
    const state = (this.state = { ...this.state, ...change });
    const { view } = state;
    const { tone, title, advice = "" } = wording.headline(state);
    this.headline.className = tone;
    setText(this.headline, title);
    setText(this.advice, advice);
    this.shared.hidden = view.access !== "granted" || state.failure !== undefined;
    const { name, place } = wording.subject(view);
    setText(this.record, name);
    setText(this.place, place);
    this.purpose.hidden = !view.workspace;
    this.selection.hidden = !view.selection;
    this.pause.checked = view.status === "paused";
    setText(this.browserAgents, wording.browserAgents(state));
    setText(this.desktopClients, wording.desktopClients(state));
    this.tools.show(view.tools.map((tool) => [tool.title || tool.name, wording.effects[tool.effect], tool.name]));
    const refused = state.registration.place === "refused" ? [] : state.registration.refused;
    this.withheld.show([...view.withheld, ...refused].map((tool) => [tool.name, "", tool.reason]));
  }

  /** Adds a call to the list, or changes its outcome. The call that changed last comes first. */
  log(call: number, line: LogLine): void {
    this.lines.delete(call);
    this.lines.set(call, { ...line, time: new Date() });
    for (const oldest of this.lines.keys()) {
      if (this.lines.size > callsShown) this.lines.delete(oldest);
    }
    if (!this.drawDue) setTimeout(() => this.drawCalls(), logDelayMilliseconds);
    this.drawDue = true;
  }

  private drawCalls(): void {
    this.drawDue = false;
    const items = [...this.lines.values()].toReversed().map(({ tool, client, outcome, milliseconds, time }) => {
      const title = this.state.view.tools.find(({ name }) => name === tool)?.title || tool;
      const notes = [client, time.toLocaleTimeString([], { timeStyle: "short" })];
      if (outcome !== "RUNNING") notes.push(wording.duration(milliseconds));
      const item = row([title, wording.outcome(outcome), notes.join(" · ")]);
      item.dataset["outcome"] = outcome;
      return item;
    });
    this.calls.replaceChildren(...(items.length > 0 ? items : [element("li", { className: "quiet" }, "None yet.")]));
  }
}

type Row = [name: string, tag: string, note: string];

function row([name, tag, note]: Row): HTMLLIElement {
  return element("li", {}, element("span", {}, name), element("span", { className: "tag" }, tag), element("small", {}, note));
}

/** A folded list with a count, hidden while it is empty. */
class ToolList {
  readonly root: HTMLDetailsElement;
  private readonly summary = element("summary", {});
  private readonly list = element("ul", {});

  constructor(
    id: string,
    private readonly caption: string,
  ) {
    this.root = element("details", { id }, this.summary, this.list);
  }

  show(rows: Row[]): void {
    this.root.hidden = rows.length === 0;
    setText(this.summary, `${this.caption} (${rows.length})`);
    this.list.replaceChildren(...rows.map(row));
  }
}

/** Leaves unchanged text alone, so that a screen reader does not announce it again. */
function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
