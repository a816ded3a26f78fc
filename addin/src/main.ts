// The control add-in's script. Business Central loads it once for a frame and may start it many times.

import { Page } from "./page";

window.WebMcpStart = () => {
  window.WebMcpStop?.();
  const page = new Page(document.getElementById("controlAddIn") ?? document.body);
  window.WebMcpStop = () => page.close();
  window.WebMcpReceive = (message) => page.receive(message);
  window.WebMcpDiagnostics = () => page.diagnostics();
};
