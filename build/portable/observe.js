// Observations that hold for any Business Central web client: nothing here knows the local sandbox's markup.
(() => {
  const frames = (realm = window, depth = 0) =>
    [...realm.document.querySelectorAll("iframe")].flatMap((element) => [
      { element, depth },
      ...(element.contentDocument ? frames(element.contentWindow, depth + 1) : []),
    ]);

  const enclosing = (element) =>
    element ? [element, ...enclosing(element.parentElement ?? element.ownerDocument.defaultView.frameElement)] : [];

  return {
    addIns: () =>
      frames()
        .map(({ element }) => element.contentDocument?.defaultView)
        .filter((realm) => realm?.WebMcpDiagnostics),

    // Of an address only the origin is kept: the rest can name a tenant, a company or a record.
    frames: () =>
      frames().map(({ element, depth }) => ({
        depth,
        class: element.className,
        origin: element.src ? new URL(element.src).origin : "no src",
        reachable: element.contentDocument !== null,
        sandbox: element.getAttribute("sandbox"),
        allow: element.getAttribute("allow"),
        addIn: Boolean(element.contentDocument?.defaultView.WebMcpDiagnostics),
      })),

    cover: (addIn) => ({
      frameLives: !addIn.closed,
      marks: ["[inert]", ".spa-not-top-most", "[aria-hidden=true]", "[hidden]"].filter((mark) =>
        enclosing(addIn.frameElement).some((element) => element.matches(mark)),
      ),
    }),
  };
})()
