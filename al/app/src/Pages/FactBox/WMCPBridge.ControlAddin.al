namespace BCWebMCP;

/// <summary>The bridge and the panel. Both members carry one JSON message of docs/architecture.md.</summary>
controladdin "WMCP Bridge"
{
    Scripts = 'addin/out/bridge.js';
    StartupScript = 'addin/start.js';
    RequestedHeight = 420;
    MinimumHeight = 120;
    RequestedWidth = 300;
    MinimumWidth = 200;
    HorizontalStretch = true;
    HorizontalShrink = true;

    event OnMessage(Payload: Text);

    /// <summary>Hands the bridge one message from AL.</summary>
    procedure WebMcpReceive(Payload: Text);
}
