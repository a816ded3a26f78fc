page 60000 Crates
{
    PageType = List;
    SourceTable = Crate;
    CardPageId = "Crate Card";
    Editable = false;
    UsageCategory = Lists;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name) { }
                field(Weight; Rec.Weight) { }
                field(Shout; Shout) { }
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(Selection)
            {
                trigger OnAction()
                var
                    Crate: Record Crate;
                    Numbers: Text;
                begin
                    CurrPage.SetSelectionFilter(Crate);
                    if Crate.FindSet() then
                        repeat
                            Numbers += Crate."No.";
                        until Crate.Next() = 0;
                    Message('%1', Numbers);
                end;
            }
            action(Lines)
            {
                RunObject = page "Crate Lines";
                RunPageLink = "Crate No." = field("No.");
            }
        }
    }

    var
        Shout: Text;

    trigger OnAfterGetRecord()
    begin
        Shout := UpperCase(Rec.Name);
    end;
}

page 60001 "Crate Card"
{
    PageType = Document;
    SourceTable = Crate;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            group(General)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name)
                {
                    trigger OnValidate()
                    begin
                        Trace.Add('control validate');
                    end;
                }
                field(Weight; Rec.Weight) { Editable = not Rec.Sealed; }
                field(Sealed; Rec.Sealed) { }
                field(Size; Rec.Size) { }
                field(Total; Rec.Pieces) { }
                field(Inside; Rec.Inside) { }
                field(Beside; Beside) { TableRelation = Crate where(Weight = filter(> 10)); }
            }
            part(Lines; "Crate Lines")
            {
                SubPageLink = "Crate No." = field("No.");
                UpdatePropagation = Both;
            }
        }
        area(FactBoxes)
        {
            part(Box; "Probe Box")
            {
                SubPageLink = "No." = field("No.");
                UpdatePropagation = Both;
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(ShowTrace)
            {
                trigger OnAction()
                begin
                    Message('%1', Trace.Take());
                end;
            }
            action(CallBox)
            {
                trigger OnAction()
                begin
                    CurrPage.Box.Page.Tell('from host');
                end;
            }
            action(FailAfterWrite)
            {
                trigger OnAction()
                begin
                    Rec.Name := 'Spoilt';
                    Rec.Modify();
                    Error('It went wrong.');
                end;
            }
            action(Import)
            {
                trigger OnAction()
                var
                    Upload: InStream;
                    FileName: Text;
                    Line: Text;
                begin
                    if not UploadIntoStream('Pick a file', '', '', FileName, Upload) then
                        exit;
                    Upload.ReadText(Line);
                    Message('%1: %2', FileName, Line);
                end;
            }
            action(Export)
            {
                AccessByPermission = tabledata "Crate Line" = R;

                trigger OnAction()
                var
                    TempBlob: Codeunit System.Utilities."Temp Blob";
                    Writer: OutStream;
                    Reader: InStream;
                    FileName: Text;
                begin
                    TempBlob.CreateOutStream(Writer, TextEncoding::UTF8);
                    Writer.WriteText(Rec.Name);
                    TempBlob.CreateInStream(Reader, TextEncoding::UTF8);
                    FileName := 'crate.txt';
                    DownloadFromStream(Reader, '', '', '', FileName);
                end;
            }
            action(Leave)
            {
                trigger OnAction()
                begin
                    Page.Run(Page::Crates);
                    CurrPage.Close();
                end;
            }
        }
    }

    var
        Trace: Codeunit Trace;
        Beside: Code[10];

    trigger OnInit()
    begin
        Trace.Add('init');
    end;

    trigger OnOpenPage()
    begin
        Trace.Add('open');
    end;

    trigger OnAfterGetRecord()
    begin
        Trace.Add('get ' + Rec."No.");
    end;

    trigger OnAfterGetCurrRecord()
    begin
        Trace.Add('current ' + Rec."No.");
        if Rec.Name = 'poison' then
            Error('This crate cannot be shown.');
    end;

    trigger OnClosePage()
    begin
        Trace.Add('close');
    end;
}

pageextension 60001 "Crate Card Extension" extends "Crate Card"
{
    var
        ExtensionTrace: Codeunit Trace;

    trigger OnOpenPage()
    begin
        ExtensionTrace.Add('extension open');
    end;
}

page 60002 "Crate Lines"
{
    PageType = ListPart;
    SourceTable = "Crate Line";
    AutoSplitKey = true;
    DelayedInsert = true;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(Contents; Rec.Contents) { }
                field(Pieces; Rec.Pieces) { }
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(ShowLink)
            {
                trigger OnAction()
                var
                    Ordinary: Text;
                begin
                    Ordinary := Rec.GetFilter("Crate No.");
                    Rec.FilterGroup(4);
                    Message('[%1][%2]', Ordinary, Rec.GetFilter("Crate No."));
                    Rec.FilterGroup(0);
                end;
            }
        }
    }
}

page 60003 "Probe Box"
{
    PageType = CardPart;
    SourceTable = Crate;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            usercontrol(Probe; Probe)
            {
                trigger Ask(Question: Text)
                var
                    Crate: Record Crate;
                begin
                    case Question of
                        'fail':
                            Error('The trigger failed.');
                        'confirm':
                            if Confirm('Go on with %1?', false, Rec.Name) then
                                Question := 'yes';
                        'stack':
                            Page.Run(Page::Crates);
                        'write':
                            begin
                                Crate.Get(Rec."No.");
                                Crate.Name := 'Written';
                                Crate.Modify();
                                CurrPage.Update(false);
                            end;
                    end;
                    Tell(Question);
                end;
            }
        }
    }

    var
        Trace: Codeunit Trace;

    trigger OnOpenPage()
    begin
        Trace.Add('box open');
    end;

    procedure Tell(Answer: Text)
    begin
        CurrPage.Probe.Receive(Answer + ' ' + Rec."No.");
    end;
}

page 60004 "Loose Lines"
{
    PageType = List;
    SourceTable = "Crate Line";
    SourceTableTemporary = true;
    SourceTableView = order(descending) where(Pieces = filter(> 0));
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field("Line No."; Rec."Line No.") { }
            }
        }
    }

    procedure Fill(Amount: Integer)
    var
        Index: Integer;
    begin
        for Index := 0 to Amount do begin
            Rec."Line No." := Index;
            Rec.Pieces := Index;
            Rec.Insert();
        end;
    end;

    trigger OnOpenPage()
    begin
        if Rec.IsEmpty() then
            Fill(120);
    end;
}

controladdin Probe
{
    Scripts = 'first.js', 'second.js';
    StartupScript = 'start.js';
    RequestedHeight = 80;

    event Ask(Question: Text);

    procedure Receive(Answer: Text);
}
