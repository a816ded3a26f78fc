window.loaded.push("second");
window.log = [];
window.Receive = (text) => window.log.push(text);
window.ask = (text, skipIfBusy = false) =>
  Microsoft.Dynamics.NAV.InvokeExtensibilityMethod(
    "Ask",
    [text],
    skipIfBusy,
    () => window.log.push(`success ${text}`),
    () => window.log.push(`error ${text}`),
  );
