// The parser stops at a file's first fault, so each has a chunk.
codeunit 60000 A { procedure P() begin P() P(); end; } // want AL0111
// ---
codeunit 60000 A { procedure P() begin if true then P(); else P(); end; } // want AL0110
// ---
codeunit 60000 A { procedure P() var Case: Text; begin end; } // want AL0107 "reserved word 'Case'"
// ---
codeunit 60000 A { procedure P(KEY: Integer) begin end; } // want AL0107
// ---
codeunit 60000 A { procedure P(Actions: Integer) begin end; } // want AL0107
// ---
codeunit 60000 A { procedure P() var Internal: Boolean; begin end; } // want AL0107
// ---
codeunit 60000 A { procedure P() begin Message('open); end; } // want AL0360
// ---
codeunit 60000 A { procedure P() begin if 1 != 2 then; end; } // want AL0183
// ---
codeunit 60000 A { procedure P() begin exit(1 +); end; } // want AL0224
// ---
codeunit 60000 A { procedure P() begin exit(12x); end; } // want AL0104
// ---
codeunit 60000 A { procedure P() begin end } // want AL0104 "expected ';'"
// ---
codeunit 60000 A { var ALbl: Label 'a', Frozen = true; } // want AL0439
// ---
codeunit 60000 A { var Name: Text[0]; } // want AL0581
// ---
codeunit 60000 A { var I: Integer; SingleInstance = true; } // want AL0104 "must come before"
// ---
table 60000 A { var I: Integer; fields { } } // want AL0926
// ---
table 60000 A { Caption = Unquoted; } // want AL0219
// ---
codeunit A { } // want AL0114
// ---
class 60000 A { } // want AL0198
// ---
/* never closed // want AL0100
// ---
#endif // want AL0624
// ---
#include other // want AL0621
// ---
#if A + B // want AL0629
// ---
#pragma once // want AL0628
// ---
report 60000 A { ProcessingOnly = true; } // want SBX001 "ProcessingOnly"
// ---
report 60000 A { requestpage { layout { } } } // want SBX001 "requestpage"
// ---
report 60000 A { } // want SBX001 "one data item"
// ---
xmlport 60000 A { } // want SBX001
// ---
page 60000 A { views { } } // want SBX001
// ---
codeunit 60000 A { procedure P() begin with Rec do; end; } // want SBX001 "with"
// ---
table 60000 A { CaptionML = ENU = 'A'; } // want SBX001
// ---
#define NEW
#region Only the live branches are read
#if OLD or (NEW and not NEW)
it's not AL
#if NEW
nor is this
#endif
#elif NEW
codeunit 60000 A { procedure P() var "Key": Text; Continue: Boolean; begin Continue := Key = 'it''s'; end; }
#else
nor this
#endif
#endregion
codeunit 60001 B { var Live: Codeunit A; }
