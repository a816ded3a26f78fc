namespace Sample.Terms;

using BCWebMCP;

enumextension 77400 "Sample Record Type" extends "WMCP Record Type"
{
    value(77400; sampleTerms)
    {
        Caption = 'Payment terms';
        Implementation = "WMCP Card" = "Sample Terms Provider";
    }
}
