namespace BCWebMCP;

/// <summary>Builds the protocol's state messages, and remembers what the bridge was last told.</summary>
codeunit 77113 "WMCP State"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        AccessName: Text;
        ToolNames: Text;
        DesktopAllowed: Boolean;
        Confined: Boolean;
        Deferred: Boolean;
        NameWithheld: Boolean;

    /// <summary>Whether the tools are about a page that has yet to open.</summary>
    procedure SetDeferred(IsDeferred: Boolean)
    begin
        Deferred := IsDeferred;
    end;

    /// <returns>A state message with the tools if Forced or if policy has changed them, otherwise ''.</returns>
    procedure Update(Host: Codeunit "WMCP Host Page"; Catalog: Codeunit "WMCP Catalog"; Policy: Codeunit "WMCP Policy"; Forced: Boolean) Result: Text
    var
        Display: Codeunit "WMCP Display";
        Names: List of [Text];
        Content: JsonObject;
        Withheld: JsonArray;
        Joined: Text;
        WasWithheld: Boolean;
    begin
        if Policy.IsActive() then
            Names := Catalog.OfferedNames(Policy);
        WasWithheld := NameWithheld;
        NameWithheld := not Policy.AllowsTable(Host.TableNo());
        Host.WithholdName(NameWithheld);
        Joined := Display.Join(Names, ', ');
        if (not Forced) and (WasWithheld = NameWithheld) and (Joined = ToolNames) and (Policy.AccessName() = AccessName) and (Policy.AllowsDesktop() = DesktopAllowed) and (Policy.IsConfined() = Confined) then
            exit('');

        ToolNames := Joined;
        AccessName := Policy.AccessName();
        DesktopAllowed := Policy.AllowsDesktop();
        Confined := Policy.IsConfined();
        if Policy.IsActive() then
            Withheld := Catalog.GetWithheld();
        Content := NewMessage(Host);
        Content.Add('tools', Catalog.Definitions(Names, Confined));
        Content.Add('withheld', Withheld);
        Content.WriteTo(Result);
    end;

    /// <summary>A state message for a change of record, which names it only if policy still grants access.</summary>
    procedure RecordMessage(Host: Codeunit "WMCP Host Page"; Catalog: Codeunit "WMCP Catalog") Result: Text
    var
        Policy: Codeunit "WMCP Policy";
        Content: JsonObject;
    begin
        // Without access the catalog may not be loaded, and the bridge keeps asking by itself.
        if AccessName <> 'granted' then
            exit('');
        Policy.Load();
        if Policy.IsActive() then
            Catalog.CloseTypesThatAreOff(Policy);
        Result := Update(Host, Catalog, Policy, false);
        if Result <> '' then
            exit;
        Content := NewMessage(Host);
        Content.WriteTo(Result);
    end;

    procedure OfferedNames(): Text
    begin
        exit(ToolNames);
    end;

    local procedure NewMessage(Host: Codeunit "WMCP Host Page") Content: JsonObject
    var
        Clock: Codeunit "WMCP Clock";
        Extension: ModuleInfo;
    begin
        NavApp.GetCurrentModuleInfo(Extension);
        Content.Add('type', 'state');
        Content.Add('protocol', 1);
        Content.Add('version', Format(Extension.AppVersion()));
        Content.Add('now', Clock.NowText());
        Content.Add('access', AccessName);
        Content.Add('desktop', DesktopAllowed);
        if Deferred then
            Content.Add('deferred', true);
        Content.Add('environment', Host.Environment());
        if AccessName = 'granted' then
            Content.Add('context', Host.Context())
        else
            Content.Add('context', Host.PageContext());
    end;
}
