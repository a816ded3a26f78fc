namespace BCWebMCP;

/// <summary>Declares the parameters of a line for the tools that add or change one.</summary>
codeunit 77601 "WMCP Line Parameters"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>The parameters that every tool's new line has.</summary>
    procedure DeclareItem(Entry: Codeunit "WMCP Schema")
    begin
        Entry.AddText('itemNo', 'The item''s exact number.', 20);
        Entry.AddDecimal('quantity', 'Above 0, in the line''s unit.');
        Entry.AddText('unit', 'Default: the unit in which the item is sold or bought.', 10);
        Entry.AddText('variantCode', 'The item''s variant, or [blank].', 10);
        Entry.AddText('locationCode', '[blank] is the blank location. Default: the document''s.', 10);
    end;

    /// <summary>A number from 0 to Maximum, or with a Maximum of 0 to any. Business Central bounds only typed input.</summary>
    procedure DeclareBounded(Entry: Codeunit "WMCP Schema"; Name: Text; Description: Text; Maximum: Integer)
    var
        Property: JsonObject;
    begin
        Property.Add('type', 'number');
        if Description <> '' then
            Property.Add('description', Description);
        Property.Add('minimum', 0);
        if Maximum <> 0 then
            Property.Add('maximum', Maximum);
        Entry.AddProperty(Name, Property);
    end;
}
