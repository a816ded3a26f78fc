codeunit 60000 Twin { }
codeunit 60001 twin { } // want AL0197
codeunit 60000 Other { } // want AL0264
codeunit 60100 Outside { } // want AL0297
codeunit 60002 "A Name Of Thirty-One Characters" { } // want AL0305
codeunit 60003 Properties
{
    SingleInstanse = true; // want AL0124 "SingleInstance"
    Subtype = Report; // want AL0169
    Access = Public, Internal; // want AL0104
    Description = 5; // want AL0169
    TestPermissions = Disabled;
    TestPermissions = Disabled; // want AL0317
}
page 60000 Api { APIGroup = 'a'; } // want SBX001
// ---
namespace Microsoft.Mine; // want PTE0021
codeunit 60000 A { }
// ---
namespace Mine;
using Library.Gardens; // want AL0791
codeunit 60000 A implements Lender { } // want AL0185 "using Library.Books;"
enumextension 60000 B extends Library.Books.Floor { } // want AL0504
pageextension 60000 C extends Library.Books."Book Card" { SourceTable = Loan; } // want AL0124
interface D extends E { } // want AL0852
interface E extends D { } // want AL0852
// ---
namespace Mine;
using Library.Books;
using Library.Books.Yard;
codeunit 60000 Desk { procedure Mine() begin end; }
codeunit 60001 A
{
    var
        Yard: Codeunit Library.Books.Yard.Gardener;
        Vault: Codeunit Vault; // want AL0161
        ById: Record 1;
        Misspelt: Interger; // want AL0134 "Integer"
        Bytes: Blob; // want AL0157
        Books: List of [Record Book]; // want AL0408
        Pair: Dictionary of [Text]; // want AL0407
        None: array[0] of Text; // want AL0146
        Long: Code[3000]; // want AL0154
        Client: HttpClient; // want SBX001
        Legacy: DotNet String; // want SBX001
        Yard: Text; // want AL0121
}
// ---
namespace Mine;
using Library.Books;
codeunit 60000 Desk { procedure Mine() var Own: Codeunit Desk; begin Own.Mine(); end; }
codeunit 60001 B { procedure P(): Integer begin exit(Codeunit::Gardener); end; } // want AL0185 "Library.Books.Yard"
// ---
codeunit 60000 Inner { Access = Internal; procedure Fine(Other: Codeunit Inner) begin end; }
codeunit 60001 Members
{
    trigger OnRun(Extra: Text) begin end; // want AL0163
    trigger OnUpgradePerCompany() begin end; // want AL0162
    procedure Same(A: Text[10]) begin end;
    procedure Same(B: Text) begin end; // want AL0440
    procedure Leak(): Codeunit Inner begin end; // want AL0749
    procedure Labelled(A: Label 'a') begin end; // want AL0157
    [TryFunction] procedure Try() Done: Boolean begin end; // want AL0244
    [TryFunktion] procedure Typo() begin end; // want SBX001 "TryFunction"
    [CommitBehavior(ErrorBehavior::Collect)] procedure Wrong() begin end; // want AL0242
    [NonDebuggable] [NonDebuggable] procedure Twice() begin end; // want AL0239
    [MessageHandler] procedure Seen(Text: Text[1024]) begin end; // want AL0243
    [InherentPermissions(PermissionObjectType::TableData, Database::Book, 'X')] procedure Grant() begin end; // want AL0195
    [InherentPermissions(PermissionObjectType::TableData, Database::Book, 'r')] procedure Foreign() begin end; // want AL0720
    protected procedure Shielded() begin end; // want AL0677
    var LongLbl: Label 'abc', MaxLength = 2; // want AL0650
    [BusinessEvent] procedure OnBare() begin end; // want AL0238
    [BusinessEvent(false)] procedure OnBusy() begin Commit(); end; // want AL0286
    [InternalEvent(false)] procedure OnAnswer(): Text begin end; // want AL0283
}
codeunit 60002 Installer
{
    Subtype = Install;
    trigger OnInstallAppPerCompany() begin end;
    trigger OnInstallAppPerCompany() begin end; // want AL0164
}
codeunit 60003 Tests
{
    Subtype = Test;
    [Test] procedure WithParameter(A: Text) begin end; // want AL0240
    [HandlerFunctions('ByValue')] procedure NoTest() begin end; // want AL0498
    [Test] local procedure Hidden() begin end; // want AL0240
    [ModalPageHandler] procedure ByValue(Card: TestPage "Book Card") begin end; // want AL0240
}
enum 60000 WithCode { procedure P() begin end; } // want AL0104
// ---
codeunit 60000 Tests
{
    Subtype = Test;
    [Test] [HandlerFunctions('Seen,Plain')] procedure T() begin asserterror Error(''); end; // want AL0499 "Plain"
    [MessageHandler] procedure Seen(Text: Text[1024]) begin end;
    procedure Plain() begin end;
    [Test] [HandlerFunctions('Seen, Seen')] procedure Spaced() begin end; // want AL0500
    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)] local procedure Lent() begin end; // want AL0501
}
codeunit 60001 ByValue implements Lender { procedure Lend(Book: Record Book; Days: Integer): Boolean begin end; } // want AL0582
codeunit 60002 NoResult implements Lender { procedure Lend(var Book: Record Book; Days: Integer) begin end; } // want AL0582
interface Renewer extends Lender { procedure Renew(); }
codeunit 60003 Half implements Renewer { procedure Renew() begin end; } // want AL0582 "Lend"
codeunit 60004 Runner { TableNo = Book; trigger OnRun() var R: Interface Renewer; begin R.Lend(Rec, 1); end; }
// ---
enum 60000 Lenders implements Lender
{
    value(0; Desk) { Implementation = Lender = Desk; }
    value(1; Nobody) { } // want AL0596
    value(2; Gardener) { Implementation = Lender = Gardener; } // want AL0595
    value(0; Again) { } // want AL0155
}
enumextension 60000 More extends Genre { value(6; Poem) { } } // want AL0297
permissionset 60000 Rights
{
    Permissions = tabledata Book = RX, // want AL0195
        page "Book Card" = R, // want AL0195
        report Sales = X, // want SBX001
        table Shelf = X, // want AL0185
        codeunit * = X,
        tabledata Loan = R, tabledata Loan = I; // want AL0393
}
permissionset 60001 "Assignable By Default" { } // want AL0305
permissionset 60002 Loop { IncludedPermissionSets = Reader, Loop; } // want AL0652
codeunit 60000 Elevated { InherentPermissions = R; } // want AL0195
controladdin Files { Scripts = 'scripts/main.js', 'https://example.com/a.js'; Images = 'scripts/*'; }
controladdin Missing { StartupScript = 'Scripts/main.js'; } // want AL0327
// ---
controladdin Members
{
    event Ready(Data: JsonObject; Count: Integer);
    event Answer(): Text; // want AL0416
    procedure Fill(var Data: JsonArray); // want AL0420
    procedure Show(Texts: List of [Text]); // want AL0430
}
