namespace BCWebMCP;

/// <summary>Routes a table to its provider.</summary>
codeunit 77150 "WMCP Providers"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NoProviderErr: Label 'Table %1 has no provider.', Locked = true;

    procedure OfferOnAll(Definition: Codeunit "WMCP Definition")
    var
        Entity: Enum "WMCP Entity";
        Provider: Interface "WMCP Provider";
        Ordinal: Integer;
    begin
        foreach Ordinal in Enum::"WMCP Entity".Ordinals() do begin
            Entity := Enum::"WMCP Entity".FromInteger(Ordinal);
            Provider := Entity;
            Definition.OfferOn(Provider.TableNo());
        end;
    end;

    procedure ForTable(TableNo: Integer): Interface "WMCP Provider"
    var
        Entity: Enum "WMCP Entity";
        Provider: Interface "WMCP Provider";
        Ordinal: Integer;
    begin
        foreach Ordinal in Enum::"WMCP Entity".Ordinals() do begin
            Entity := Enum::"WMCP Entity".FromInteger(Ordinal);
            Provider := Entity;
            if Provider.TableNo() = TableNo then
                exit(Provider);
        end;
        Error(NoProviderErr, TableNo);
    end;
}
