namespace BCWebMCP;

/// <summary>Builds the JSON Schema of an object: a tool's parameters, or one item of an array parameter.</summary>
codeunit 77102 "WMCP Schema"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Properties: JsonObject;
        RequiredNames: JsonArray;
        DuplicateErr: Label 'The parameter %1 is declared twice, or is one that every tool already has.', Locked = true;

    /// <summary>Adds a string of up to MaxLength characters. Here and below, a name that says enough needs no Description.</summary>
    procedure AddText(Name: Text; Description: Text; MaxLength: Integer)
    var
        Property: JsonObject;
    begin
        Property := NewProperty('string', Description);
        Property.Add('maxLength', MaxLength);
        AddProperty(Name, Property);
    end;

    /// <summary>Adds a string that must be one of Choices.</summary>
    procedure AddChoice(Name: Text; Description: Text; Choices: List of [Text])
    var
        Property: JsonObject;
        Allowed: JsonArray;
        Choice: Text;
    begin
        foreach Choice in Choices do
            Allowed.Add(Choice);
        Property := NewProperty('string', Description);
        Property.Add('enum', Allowed);
        AddProperty(Name, Property);
    end;

    /// <summary>Adds a date, which agents write as YYYY-MM-DD.</summary>
    procedure AddDate(Name: Text; Description: Text)
    var
        Property: JsonObject;
    begin
        Property := NewProperty('string', Description);
        Property.Add('format', 'date');
        AddProperty(Name, Property);
    end;

    /// <summary>Adds true or false.</summary>
    procedure AddBoolean(Name: Text; Description: Text)
    begin
        AddProperty(Name, NewProperty('boolean', Description));
    end;

    /// <summary>Adds a whole number of at least Minimum.</summary>
    procedure AddInteger(Name: Text; Description: Text; Minimum: Integer)
    var
        Property: JsonObject;
    begin
        Property := NewProperty('integer', Description);
        Property.Add('minimum', Minimum);
        AddProperty(Name, Property);
    end;

    /// <summary>Adds a number, which reaches AL exactly as the agent wrote it.</summary>
    procedure AddDecimal(Name: Text; Description: Text)
    begin
        AddProperty(Name, NewProperty('number', Description));
    end;

    /// <summary>Adds an array of objects, each as Item describes it.</summary>
    procedure AddArray(Name: Text; Description: Text; Item: Codeunit "WMCP Schema"; MinItems: Integer; MaxItems: Integer)
    var
        Property: JsonObject;
    begin
        Property := NewProperty('array', Description);
        Property.Add('items', Item.ToJson());
        Property.Add('minItems', MinItems);
        Property.Add('maxItems', MaxItems);
        AddProperty(Name, Property);
    end;

    /// <summary>Adds count and cursor, which "WMCP Pager" reads.</summary>
    procedure AddPaging()
    begin
        AddInteger('count', '', 1);
        AddText('cursor', 'The last nextCursor.', 2000);
    end;

    /// <summary>Adds a parameter from a JSON Schema of your own. One that some client would refuse withholds the tool.</summary>
    procedure AddProperty(Name: Text; Property: JsonObject)
    begin
        if Properties.Contains(Name) then
            Error(DuplicateErr, Name);
        Properties.Add(Name, Property);
    end;

    /// <summary>Refuses a call that omits this parameter.</summary>
    procedure Require(Name: Text)
    begin
        RequiredNames.Add(Name);
    end;

    /// <summary>Requires every parameter that has been added so far.</summary>
    procedure RequireAll()
    var
        Name: Text;
    begin
        Clear(RequiredNames);
        foreach Name in Properties.Keys() do
            Require(Name);
    end;

    /// <summary>Adds an array of strings.</summary>
    procedure AddTextArray(Name: Text; Description: Text)
    var
        Property: JsonObject;
        Item: JsonObject;
    begin
        Item.Add('type', 'string');
        Property := NewProperty('array', Description);
        Property.Add('items', Item);
        AddProperty(Name, Property);
    end;

    internal procedure ToJson() Result: JsonObject
    begin
        Result.Add('type', 'object');
        Result.Add('properties', Properties.Clone());
        if RequiredNames.Count() > 0 then
            Result.Add('required', RequiredNames.Clone());
        Result.Add('additionalProperties', false);
    end;

    local procedure NewProperty(TypeName: Text; Description: Text) Property: JsonObject
    begin
        Property.Add('type', TypeName);
        if Description <> '' then
            Property.Add('description', Description);
    end;
}
