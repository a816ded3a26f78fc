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

/** What desktop clients may see: the installation's origins, and the environments shared in this browser profile. */
export class Sharing {
  /** @type {Map<string, Environment>} */
  shared = new Map();
  /** On a consented origin every environment is shared, and on a multitenant one each that the person chooses. */
  origins = noOrigins;

  async load() {
    const [{ shared = [] }, origins] = await Promise.all([chrome.storage.local.get("shared"), readOrigins()]);
    this.shared = new Map(/** @type {Environment[]} */ (shared).map((environment) => [keyOf(environment), environment]));
    this.origins = origins;
  }

  /** @param {string} origin */
  isAllowed(origin) {
    return this.origins.consented.includes(origin) || this.isMultitenant(origin);
  }

  /** @param {string} origin */
  isMultitenant(origin) {
    return this.origins.multitenant.includes(origin);
  }

  /** @param {Environment} environment */
  permits(environment) {
    return this.isMultitenant(environment.origin) ? this.shared.has(keyOf(environment)) : this.isAllowed(environment.origin);
  }

  /**
   * Stores a choice. The browser then tells the service worker, and starts it if need be.
   * @param {Environment} environment
   * @param {boolean} shared
   */
  set(environment, shared) {
    if (shared) this.shared.set(keyOf(environment), environment);
    else this.shared.delete(keyOf(environment));
    void chrome.storage.local.set({ shared: [...this.shared.values()] });
  }
}

/** @type {{consented: string[], multitenant: string[]}} */
const noOrigins = { consented: [], multitenant: [] };

/** @returns {Promise<typeof noOrigins>} */
function readOrigins() {
  return fetch("origins.json", { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => noOrigins); // It has been uninstalled.
}
