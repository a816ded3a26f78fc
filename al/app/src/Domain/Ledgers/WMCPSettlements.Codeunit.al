namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>What a customer or vendor entry settled, or was settled by. The customer's tables name the fields of both.</summary>
codeunit 77209 "WMCP Settlements"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    // The applying entry, whether payment or invoice, gets one detailed entry for its total, which points to itself. Each
    // other entry gets one that points to the applying entry. Closed by Entry No. names one entry at most, and often none.

    var
        TempApplication: Record "Detailed Cust. Ledg. Entry" temporary;
        Account: Codeunit "WMCP Party Account";
        Json: Codeunit "WMCP Json";
        SettledNo: Integer;

    procedure Load(var Party: RecordRef; EntryNo: Integer; Gaps: Codeunit "WMCP Gaps")
    begin
        Account.Load(Party);
        SettledNo := EntryNo;
        Collect(TempApplication.FieldNo("Cust. Ledger Entry No."), TempApplication.FieldNo("Applied Cust. Ledger Entry No."), 1, Gaps);
        Collect(TempApplication.FieldNo("Applied Cust. Ledger Entry No."), TempApplication.FieldNo("Cust. Ledger Entry No."), -1, Gaps);
    end;

    /// <summary>Adds the other entry of each application, oldest first. A position is the number of a detailed entry.</summary>
    procedure AddRows(Ledger: Interface "WMCP Ledger"; Pager: Codeunit "WMCP Pager"; Position: Text; Gaps: Codeunit "WMCP Gaps")
    var
        Other: RecordRef;
        LastNo: Integer;
        LacksSome: Boolean;
    begin
        if Evaluate(LastNo, Position, 9) then
            TempApplication.SetFilter("Entry No.", '>%1', LastNo);
        Other.Open(Ledger.EntryTableNo());
        Other.SecurityFiltering(SecurityFilter::Filtered);
        if TempApplication.FindSet() then
            repeat
                Other.Field(1).SetRange(TempApplication."Cust. Ledger Entry No.");
                if not Other.FindFirst() then
                    LacksSome := true
                else begin
                    if Pager.IsFull() then
                        break;
                    Pager.Add(WithApplication(Ledger.EntryToJson(Other)), Format(TempApplication."Entry No.", 0, 9));
                end;
            until TempApplication.Next() = 0;
        if LacksSome then
            Gaps.NoteIncomplete('settlements', 'Some applications are left out, because their other entry is hidden from this user or is not recorded.');
    end;

    procedure AddLegend(var Data: JsonObject)
    var
        Adjustments: JsonArray;
    begin
        Adjustments := SumAdjustments();
        if Adjustments.Count() > 0 then
            Data.Add('adjustments', Adjustments);
        Data.Add('settlementRule', 'applied is how much of that entry was set against this one. It can exceed that entry''s amount if credits were applied with it. ' +
            'Its own entryNo shows those, and any discount, tolerance or exchange difference as adjustments.');
    end;

    /// <summary>Sign is -1 where the detailed entry belongs to the other entry, so that each amount gets that entry's sign.</summary>
    local procedure Collect(ThisFieldNo: Integer; OtherFieldNo: Integer; Sign: Integer; Gaps: Codeunit "WMCP Gaps")
    var
        Details: RecordRef;
    begin
        SelectDetails(ThisFieldNo, Details);
        Details.Field(TempApplication.FieldNo("Entry Type")).SetRange(TempApplication."Entry Type"::Application);
        // Unapplying marks both the application and its reversal.
        Details.Field(TempApplication.FieldNo(Unapplied)).SetRange(false);
        Details.Field(OtherFieldNo).SetFilter('<>%1', SettledNo);
        Gaps.CanSum('settlements', Details);
        if Details.FindSet() then
            repeat
                TempApplication.Init();
                TempApplication."Entry No." := Details.Field(1).Value();
                TempApplication."Cust. Ledger Entry No." := Details.Field(OtherFieldNo).Value();
                TempApplication."Posting Date" := Details.Field(TempApplication.FieldNo("Posting Date")).Value();
                TempApplication."Currency Code" := Details.Field(TempApplication.FieldNo("Currency Code")).Value();
                TempApplication.Amount := Sign * Account.AmountOf(Details, TempApplication.FieldNo(Amount));
                TempApplication."Amount (LCY)" := Sign * Account.AmountOf(Details, TempApplication.FieldNo("Amount (LCY)"));
                TempApplication.Insert(false);
            until Details.Next() = 0;
    end;

    local procedure WithApplication(Row: JsonObject): JsonObject
    begin
        Json.AddAmount(Row, 'applied', TempApplication.Amount, TempApplication."Currency Code");
        if TempApplication."Currency Code" <> '' then
            Json.AddAmount(Row, 'appliedLocal', TempApplication."Amount (LCY)", '');
        Json.AddDate(Row, 'appliedOn', TempApplication."Posting Date");
        exit(Row);
    end;

    local procedure SumAdjustments() Adjustments: JsonArray
    var
        Details: RecordRef;
        Amounts: Dictionary of [Text, Decimal];
        LocalAmounts: Dictionary of [Text, Decimal];
        CurrencyCode: Code[10];
        TypeName: Text;
    begin
        SelectDetails(TempApplication.FieldNo("Cust. Ledger Entry No."), Details);
        if Details.FindSet() then
            repeat
                TypeName := Json.FieldText(Details.Field(TempApplication.FieldNo("Entry Type")));
                CurrencyCode := Details.Field(TempApplication.FieldNo("Currency Code")).Value();
                AddTo(Amounts, TypeName, Account.AmountOf(Details, TempApplication.FieldNo(Amount)));
                AddTo(LocalAmounts, TypeName, Account.AmountOf(Details, TempApplication.FieldNo("Amount (LCY)")));
            until Details.Next() = 0;
        foreach TypeName in Amounts.Keys() do
            if not (TypeName in ['Initial Entry', 'Application']) then
                if (Amounts.Get(TypeName) <> 0) or (LocalAmounts.Get(TypeName) <> 0) then
                    Adjustments.Add(Adjustment(TypeName, CurrencyCode, Amounts.Get(TypeName), LocalAmounts.Get(TypeName)));
    end;

    local procedure Adjustment(TypeName: Text; CurrencyCode: Code[10]; Amount: Decimal; LocalAmount: Decimal) Row: JsonObject
    begin
        Row.Add('type', TypeName);
        Json.AddAmount(Row, 'amount', Amount, CurrencyCode);
        if CurrencyCode <> '' then
            Json.AddAmount(Row, 'amountLocal', LocalAmount, '');
    end;

    local procedure AddTo(var Sums: Dictionary of [Text, Decimal]; Name: Text; Amount: Decimal)
    begin
        if Sums.ContainsKey(Name) then
            Sums.Set(Name, Sums.Get(Name) + Amount)
        else
            Sums.Add(Name, Amount);
    end;

    local procedure SelectDetails(EntryFieldNo: Integer; var Details: RecordRef)
    begin
        Account.GetDetails(Details);
        Details.Field(EntryFieldNo).SetRange(SettledNo);
    end;
}
