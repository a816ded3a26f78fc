import { element } from "../element";
import { type Failure, HandshakeError, parseCode } from "./handshake";
import type { Loopback, LoopbackState } from "./loopback";

const impostor = "The program on that port could not prove that it is your bcwebmcp, so this page has sent it no data.";
const version = "The Business Central extension and bcwebmcp are different versions. Update the older one.";
const full = "Too many Business Central pages are connected. Close some of them.";
const tooManyGuesses = "Too many wrong codes have been entered. Wait a minute, then try again.";

const pairingFailures: Record<Failure, string> = {
  unreachable:
    "Nothing answered. Check that “bcwebmcp serve” is running, and that its --origin option allows this site. The browser must also let this site connect to programs on this computer.",
  refused: "That code is wrong, has been used or has expired. Run “bcwebmcp pair” to get a new one.",
  tooManyGuesses,
  impostor,
  version,
  full,
};

const pairedStates: Record<Exclude<LoopbackState, "unpaired">, string> = {
  connecting: "Paired. Connecting to “bcwebmcp serve”…",
  open: "Paired with “bcwebmcp serve”.",
  unreachable: "Paired, but “bcwebmcp serve” is not answering.",
  refused: "The pairing is no longer accepted. Unpair, then pair again.",
  tooManyGuesses,
  impostor,
  version,
  full,
};

/** The FactBox's controls for pairing with `bcwebmcp serve`. */
export class PairingForm {
  private readonly begin = element("button", { type: "button", textContent: "Pair with a code" });
  private readonly input = element("input", {
    placeholder: "12345-XXXX-XXXX-XXXX-XXXX",
    autocomplete: "off",
    spellcheck: false,
  });
  private readonly submit = element("button", { type: "button", textContent: "Pair" });
  private readonly entry = element("div", {}, element("label", {}, "Code from “bcwebmcp serve” ", this.input), this.submit);
  private readonly note = element("p", { role: "status" });
  private readonly unpair = element("button", { type: "button", textContent: "Unpair" });
  private state: LoopbackState | undefined;

  constructor(
    private readonly slot: HTMLElement,
    private readonly loopback: Loopback,
    stopped: AbortSignal,
  ) {
    this.begin.dataset["pairing"] = "begin";
    this.input.dataset["pairing"] = "code";
    this.submit.dataset["pairing"] = "submit";
    this.note.dataset["pairing"] = "note";
    this.unpair.dataset["pairing"] = "unpair";
    this.begin.onclick = () => {
      this.askForCode();
    };
    // Not a form: a frame sandboxed without allow-forms would never submit it.
    this.submit.onclick = () => void this.pair();
    this.input.onkeydown = (event) => {
      if (event.key === "Enter") this.submit.click();
    };
    this.unpair.onclick = () => {
      loopback.unpair();
    };
    stopped.addEventListener("abort", () => {
      slot.replaceChildren();
    });
  }

  /** Shows the controls for a state. Pairing is `offered` only to someone who has no other way to connect. */
  show(state: LoopbackState, offered: boolean): void {
    this.state = state;
    if (state !== "unpaired") {
      this.note.textContent = pairedStates[state];
      if (!this.unpair.isConnected) this.slot.replaceChildren(this.note, this.unpair);
    } else if (!this.entry.isConnected) {
      this.slot.replaceChildren(...(offered ? [this.begin] : []));
    }
  }

  private askForCode(): void {
    if (!isSecureContext) {
      this.note.textContent = "Pairing works only when Business Central is opened over https. Otherwise, use the browser extension.";
      this.slot.replaceChildren(this.note);
      return;
    }
    this.note.textContent = "";
    this.slot.replaceChildren(this.entry, this.note);
    this.input.focus();
  }

  private async pair(): Promise<void> {
    const code = parseCode(this.input.value);
    if (!code) {
      this.note.textContent = "A code is a number and four groups of four characters. Paste the whole of it.";
      return;
    }
    this.submit.disabled = true;
    this.note.textContent = "Pairing… If the browser asks whether this site may connect to this device, allow it.";
    try {
      await this.loopback.pair(code);
      this.input.value = "";
    } catch (error) {
      if (this.state === "unpaired") {
        this.note.textContent = error instanceof HandshakeError ? pairingFailures[error.failure] : `Pairing failed: ${String(error)}`;
      }
    } finally {
      this.submit.disabled = false;
    }
  }
}
