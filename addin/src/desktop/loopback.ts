// The link to `bcwebmcp serve`. A page that has never been paired opens no socket.

import type { DesktopPage } from "../link";
import { type Credential, type Failure, HandshakeError, shakeHands } from "./handshake";
import { type Identity, openLink } from "./identity";
import { Retry } from "./retry";

export type LoopbackState = "unpaired" | "connecting" | "open" | Failure;

/** Keeps a link open for as long as this environment and user are paired in this browser profile. */
export class Loopback {
  private readonly storageKey: string;
  private readonly retry: Retry;
  private onState: (state: LoopbackState) => void = () => undefined;
  /** Aborted when the current attempt or connection is no longer wanted. */
  private current = new AbortController();

  constructor(
    private readonly page: DesktopPage,
    private readonly identity: Identity,
    private readonly stopped: AbortSignal,
  ) {
    const { tenant, name, user } = identity.environment;
    this.storageKey = `bcwebmcp.pairing.${JSON.stringify([tenant, name, user])}`;
    this.retry = new Retry(stopped);
  }

  start(onState: (state: LoopbackState) => void): void {
    this.onState = onState;
    // The environment's other pages and tabs follow when one of them pairs or unpairs.
    const follow = (event: StorageEvent) => {
      if (event.key === this.storageKey || event.key === null) this.restart();
    };
    addEventListener("storage", follow, { signal: this.stopped });
    this.stopped.addEventListener("abort", () => {
      this.current.abort();
    });
    this.restart();
  }

  /** Exchanges a one-time code for a lasting key. Rejects with a HandshakeError. */
  async pair(code: Credential): Promise<void> {
    const [socket, key] = await shakeHands(code, this.identity.environment);
    socket.close();
    localStorage.setItem(this.storageKey, JSON.stringify(key));
    if (!this.stopped.aborted) this.restart();
  }

  unpair(): void {
    localStorage.removeItem(this.storageKey);
    this.restart();
  }

  private restart(): void {
    this.current.abort();
    this.current = new AbortController();
    this.retry.reset();
    const key = this.storedKey();
    this.onState(key ? "connecting" : "unpaired");
    if (key) void this.connect(key, this.current.signal);
  }

  private storedKey(): Credential | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.storageKey) ?? "null") as Credential | null) ?? undefined;
    } catch {
      return undefined; // Storage is blocked, as it can be where Business Central is embedded in another site.
    }
  }

  private async connect(key: Credential, unwanted: AbortSignal): Promise<void> {
    let failure: Failure = "unreachable";
    try {
      const [socket] = await shakeHands(key, this.identity.environment);
      if (!unwanted.aborted) await this.relay(socket, unwanted);
      socket.close();
    } catch (error) {
      if (error instanceof HandshakeError) failure = error.failure;
    }
    if (unwanted.aborted) return;
    // Even a refusal keeps the key: it is unproved, and may come from a squatter.
    this.onState(failure);
    this.retry.schedule(() => void this.connect(key, unwanted));
  }

  /** Carries a link over the socket until either ends. */
  private relay(socket: WebSocket, unwanted: AbortSignal): Promise<void> {
    this.retry.reset();
    this.onState("open");
    const link = openLink(this.page, this.identity, (message) => {
      socket.send(message);
    });
    socket.onmessage = (event: MessageEvent<string>) => {
      link.receive(event.data);
    };
    return new Promise((resolve) => {
      const end = () => {
        unwanted.removeEventListener("abort", end);
        socket.onmessage = socket.onclose = socket.onerror = null;
        link.close();
        socket.close();
        resolve();
      };
      socket.onclose = socket.onerror = end;
      unwanted.addEventListener("abort", end);
    });
  }
}
