// What a person can send to whoever supports them. It describes the platform and holds no business data: no company,
// user, record or argument, and no address beyond an origin.

import { reachableWindows } from "./frames";
import type { RegistrationState } from "./registration";
import type { View } from "./view";

const maxViolations = 10;

export class Diagnostics {
  wasm: { state: "loading" | "loaded" | "blocked" | "failed"; reused?: boolean; error?: string } = { state: "loading" };
  /** Milliseconds from the start to each stage. */
  readonly timings: { wasmReady?: number; toolsRegistered?: number } = {};
  readonly counts = { eventsToAL: 0, messagesFromAL: 0, errorCallbacks: 0, timesCovered: 0 };
  private readonly started = performance.now();
  private readonly violations = new Set<string>();

  constructor(signal: AbortSignal) {
    const note = (event: SecurityPolicyViolationEvent) => {
      const blocked = URL.canParse(event.blockedURI) ? new URL(event.blockedURI).origin : event.blockedURI;
      if (this.violations.size < maxViolations) this.violations.add(`${event.effectiveDirective}: ${blocked}`);
    };
    document.addEventListener("securitypolicyviolation", note, { signal });
  }

  reached(stage: keyof Diagnostics["timings"]): void {
    this.timings[stage] ??= Math.round(performance.now() - this.started);
  }

  report(view: View, registration: RegistrationState): object {
    const { DeviceCategory, Platform } = Microsoft.Dynamics.NAV.GetEnvironment();
    return {
      versions: { addIn: VERSION, extension: view.version, browser: navigator.userAgent },
      client: { deviceCategory: DeviceCategory, platform: Platform },
      frames: reachableWindows().map(describeFrame),
      cspViolations: [...this.violations],
      wasm: this.wasm,
      registration,
      page: { access: view.access, status: view.status, tools: view.tools.length, desktop: view.desktop, desktopClients: view.clients.length },
      timings: this.timings,
      counts: this.counts,
    };
  }
}

function describeFrame(realm: Window): object {
  const frame = realm.frameElement;
  return {
    origin: realm.origin,
    scheme: realm.location.protocol,
    top: realm === realm.top,
    secure: realm.isSecureContext,
    originAgentCluster: realm.originAgentCluster,
    webMcp: realm.document.modelContext !== undefined,
    sandbox: frame?.getAttribute("sandbox"),
    allow: frame?.getAttribute("allow"),
    hasSrc: frame?.hasAttribute("src"),
  };
}
