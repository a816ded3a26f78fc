namespace BCWebMCP;

/// <summary>Recognises the names of fields and arguments that usually hold a secret.</summary>
codeunit 77259 "WMCP Secret Names"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Whether an English name suggests a password, a key, or the number of a bank account or a card.</summary>
    procedure SuggestsSecret(Name: Text): Boolean
    var
        Words: Text;
        Word: Text;
        Plain: Text;
    begin
        Plain := LowerCase(DelChr(Name, '=', '_-. '));
        Words := 'password,passphrase,passcode,pwd,secret,token,apikey,accesskey,privatekey,credential,authorization,iban,' +
            'bankaccountn,cardnumber,creditcard,cvv,pincode';
        foreach Word in Words.Split(',') do
            if Plain.Contains(Word) then
                exit(true);
        exit(Plain = 'pin');
    end;
}
