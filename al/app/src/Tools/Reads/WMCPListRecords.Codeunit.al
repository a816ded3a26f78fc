namespace BCWebMCP;

codeunit 77162 "WMCP List Records" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Questions: Codeunit "WMCP List Questions";
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        SortOrders: List of [Text];
    begin
        Definition.Declare('bc_list_records', 'List and rank records',
            'Lists or ranks all records of a type, with totals. Use it for whom to chase, aged debt, who is over their limit, top customers, vendors or items, and what to reorder.');
        Definition.MarkAsRead();
        Definition.OfferCompanyWide();
        Parameters.AddChoice('recordType', '', RecordTypes.Names());
        Parameters.Require('recordType');
        Parameters.AddChoice('where', '', Questions.ChoicesOf('where='));
        SortOrders.Add('no');
        SortOrders.AddRange(Questions.ChoicesOf('sortBy='));
        Parameters.AddChoice('sortBy', 'Figures sort largest first. Default: no.', SortOrders);
        Parameters.AddDate('fromDate', 'For sales or purchases. Default: 1 January of toDate''s year.');
        Parameters.AddDate('toDate', 'Default: the work date.');
        Parameters.AddDate('asOf', 'Adds aging as of this day. For toReorder, looks ahead to it.');
        Parameters.AddText('fromNo', 'Leaves out lower numbers.', 20);
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Json: Codeunit "WMCP Json";
        Pager: Codeunit "WMCP Pager";
        RecordList: Codeunit "WMCP Record List";
        Records: RecordRef;
        Card: Interface "WMCP Card";
        Rankings: Interface "WMCP Rankings";
        Position: Text;
    begin
        Call.RequireWholeCompany();
        Card := RecordTypes.Named(Arguments.GetText('recordType'));
        Call.RequireReach(Card.TableNo());
        Questions.RequireAnswerable(Call, Card, Questions.Asked(Arguments));
        Position := Pager.StartWithin(CompanyName() + Json.DateText(WorkDate()), Call, Arguments, "WMCP Limit"::"List Rows");
        RecordList.OpenRecords(Card.TableNo(), Arguments, Gaps, Records);
        if Questions.Asked(Arguments).Count() = 0 then
            RecordList.AddByNumber(Call, Pager, Card, Records, Position, Data)
        else begin
            Rankings := Card as "WMCP Rankings";
            RecordList.AddByFigure(Call, Pager, Gaps, Rankings.NewListing(), Arguments, Records, Position, Data);
        end;
        Gaps.AddTo(Data);
        Pager.Finish(Data, 'records');
    end;
}
