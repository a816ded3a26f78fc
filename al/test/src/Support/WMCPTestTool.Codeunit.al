namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;

/// <summary>A partner's tool on the customer card, well or badly behaved. It exists only while a test has it bound.</summary>
codeunit 77302 "WMCP Test Tool" implements "WMCP Tool"
{
    EventSubscriberInstance = Manual;

    var
        ToolName: Text;
        Behaviour: Text;
        RawSchema: Text;
        Runs: Integer;
        BrokenErr: Label 'The partner tool is broken.', Locked = true;

    /// <summary>The tool is a read unless its behaviour starts with "write". The case statements below list them all.</summary>
    procedure Define(NewName: Text; NewBehaviour: Text)
    begin
        ToolName := NewName;
        Behaviour := NewBehaviour;
    end;

    /// <summary>Gives the tool a parameter named extra. Single quotes stand for double ones.</summary>
    procedure SetExtraSchema(NewSchema: Text)
    begin
        RawSchema := ConvertStr(NewSchema, '''', '"');
    end;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Extra: JsonObject;
    begin
        if Behaviour = 'undescribed' then
            Definition.Declare(ToolName, 'Test tool', '')
        else
            Definition.Declare(ToolName, 'Test tool', 'Does what the test has asked for.');
        if Behaviour = 'fail to describe' then
            Error(BrokenErr);
        if not Behaviour.StartsWith('write') then
            Definition.MarkAsRead();
        Definition.OfferOn(Database::Customer);
        Parameters.AddText('city', 'A city.', 30);
        Parameters.AddDecimal('amount', 'An amount.');
        Parameters.AddDate('day', 'A day.');
        Parameters.AddInteger('times', 'A count.', 1);
        Parameters.AddBoolean('flag', 'A flag.');
        Parameters.AddText('apiToken', 'A secret.', 50);
        if Behaviour = 'duplicate parameter' then
            Parameters.AddText('fields', 'One that every read has.', 10);
        if RawSchema <> '' then begin
            Extra.ReadFrom(RawSchema);
            Parameters.AddProperty('extra', Extra);
        end;
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
    begin
        Runs += 1;
        if Arguments.Has('city') then
            Relocate(Call, Arguments.GetText('city'));
        Json.AddDecimal(Data, 'amount', Arguments.GetDecimal('amount', 0));
        Json.AddDate(Data, 'day', Arguments.GetDate('day', 0D));
        Data.Add('times', Arguments.GetInteger('times', 0));
        Data.Add('flag', Arguments.GetBoolean('flag'));
        if Behaviour <> 'write silently' then
            Call.Disclose('City becomes ' + Arguments.GetText('city'));
        Call.CheckAmount(Arguments.GetDecimal('amount', 0));
        Misbehave(Call, Data);
    end;

    local procedure Misbehave(Call: Codeunit "WMCP Call"; var Data: JsonObject)
    begin
        case Behaviour of
            'fail':
                Error(BrokenErr);
            'refuse':
                Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'No such thing.', 'Look elsewhere.');
            'commit', 'write and commit':
                Commit();
            'write differently':
                Call.Pin(Format(Runs));
            'write reserved':
                Data.Add('summary', 'Mine');
            'write then fail':
                if not Call.IsDryRun() then begin
                    Commit();
                    Error(BrokenErr);
                end;
        end;
    end;

    local procedure Relocate(Call: Codeunit "WMCP Call"; NewCity: Text)
    var
        Customer: Record Customer;
        NestedWrite: Codeunit "WMCP Test Nested Write";
        RecRef: RecordRef;
    begin
        Call.GetRecord(RecRef);
        RecRef.SetTable(Customer);
        Customer.City := CopyStr(NewCity, 1, MaxStrLen(Customer.City));
        if Behaviour <> 'commit by nested run' then
            Customer.Modify(false)
        else
            if not NestedWrite.Run(Customer) then
                Error(BrokenErr);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    begin
        if Behaviour = 'fail to register' then
            Error(BrokenErr);
        Registry.Add(this);
    end;
}
