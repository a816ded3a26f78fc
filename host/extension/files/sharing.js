import { config } from "./config.js";

/**
 * @typedef {object} Environment
 * @property {string} origin
 * @property {string} tenant
 * @property {string} name
 */

/** @param {Environment} environment */
export function keyOf({ origin, tenant, name }) {
  return JSON.stringify([origin, tenant, name]).toLowerCase();
}

/**
 * Returns the environment that a page claims. Online addresses start /TENANT-ID/ENVIRONMENT, and where the page's own
 * says otherwise the result is an environment apart, which has to be shared separately.
 * @param {string} address
 * @param {Environment} claimed
 * @returns {Environment}
 */
export function heldToAddress(address, claimed) {
  const [path, tenant, name] = /^\/([\da-f-]{36})(?:\/([^/]+))?/i.exec(URL.parse(address)?.pathname ?? "") ?? [];
  const shown = { origin: claimed.origin, tenant: tenant ?? claimed.tenant, name: name ?? claimed.name };
  return keyOf(shown) === keyOf(claimed) ? claimed : { ...claimed, name: `${claimed.name} at ${path}` };
}

/** @param {string} origin */
export function isAllowed(origin) {
  return config.origins.includes(origin) || isMultitenant(origin);
}

/** @param {string} origin */
export function isMultitenant(origin) {
  return config.multitenantOrigins.includes(origin);
}

/** The environments that the person has shared with desktop clients, remembered in this browser profile. */
export class Sharing {
  /** @type {Map<string, Environment>} */
  shared = new Map();

  async load() {
    const { shared = [] } = await chrome.storage.local.get("shared");
    for (const environment of /** @type {Environment[]} */ (shared)) this.shared.set(keyOf(environment), environment);
  }

  /** @param {Environment} environment */
  permits(environment) {
    return isMultitenant(environment.origin) ? this.shared.has(keyOf(environment)) : isAllowed(environment.origin);
  }

  /**
   * @param {Environment} environment
   * @param {boolean} shared
   */
  set(environment, shared) {
    if (shared) this.shared.set(keyOf(environment), environment);
    else this.shared.delete(keyOf(environment));
    void chrome.storage.local.set({ shared: [...this.shared.values()] });
  }
}
