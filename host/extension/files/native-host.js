import { config } from "./config.js";

const firstDelay = 100;
const longestDelay = 3000;

/**
 * @typedef {object} HostStatus
 * @property {string} version
 * @property {string[]} clients The names of the connected desktop clients.
 */

/** The connection to `bcwebmcp`, which the browser starts for this profile. An open one keeps the worker alive. */
export class NativeHost {
  /** @type {HostStatus | undefined} Set only once the host has really answered. */
  status;
  /** Why the last attempt failed, if it did. */
  problem = "";

  /** @type {chrome.runtime.Port | undefined} */
  #port;
  #resting = false;
  #delay = firstDelay;
  #onMessage;
  #onChange;

  /**
   * @param {(message: {type: string, link: number, data: string}) => void} onMessage
   * @param {() => void} onChange Called when the status changes, and when it is time to try again.
   */
  constructor(onMessage, onChange) {
    this.#onMessage = onMessage;
    this.#onChange = onChange;
  }

  /** Starts the host, unless it is running or has only just ended. */
  connect() {
    if (this.#port || this.#resting) return;
    const port = (this.#port = chrome.runtime.connectNative(config.hostName));
    let refusal = "";
    port.onMessage.addListener((message) => {
      if (message.type !== "status") return this.#onMessage(message);
      refusal = message.protocol === config.protocol ? (message.problem ?? "") : versionProblem;
      this.problem = refusal;
      if (refusal) {
        port.disconnect();
        return this.#rest();
      }
      this.status = { version: message.version, clients: message.clients };
      this.#delay = firstDelay;
      this.#onChange();
    });
    port.onDisconnect.addListener(() => {
      const reason = chrome.runtime.lastError?.message ?? "It ended.";
      this.problem = this.status ? "" : refusal || reason;
      this.#rest();
    });
  }

  /** @param {object} message */
  send(message) {
    this.#port?.postMessage(message);
  }

  #rest() {
    this.#port = this.status = undefined;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#onChange();
    }, this.#delay);
    this.#delay = Math.min(this.#delay * 2, longestDelay);
    this.#onChange();
  }
}

const versionProblem = "It is another version than this extension. Run “bcwebmcp install”, then reload the extension.";
