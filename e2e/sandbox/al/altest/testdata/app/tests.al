table 1 Row
{
    fields
    {
        field(1; Id; Integer) { }
    }
}

codeunit 1 First
{
    Subtype = Test;

    var
        Row: Record Row;

    [Test]
    procedure Fails()
    begin
        Row.Insert();
        Error('on purpose');
        Row.Delete();
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure RollsBack()
    begin
        Row.Insert();
    end;

    [Test]
    procedure Commits()
    begin
        Row.Insert();
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure MayNotCommit()
    begin
        Row.Delete();
        Commit();
    end;

    [Test]
    procedure ExpectsAnError()
    begin
        asserterror Row.Get(0);
    end;
}

codeunit 2 Second
{
    Subtype = Test;

    [Test]
    procedure StartsClean()
    var
        Row: Record Row;
    begin
        Row.Insert();
    end;

    [Test]
    [HandlerFunctions('Agree,Hear')]
    procedure Handled()
    begin
        if Confirm('Post %1?', false, 7) then
            Message('posted')
        else
            Error('declined');
    end;

    [Test]
    procedure Unhandled()
    begin
        Message('nobody listens');
    end;

    [Test]
    [HandlerFunctions('Hear')]
    procedure UnusedHandler()
    begin
    end;

    [ConfirmHandler]
    procedure Agree(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Question = 'Post 7?';
    end;

    [MessageHandler]
    procedure Hear(Message: Text[1024])
    begin
    end;
}
