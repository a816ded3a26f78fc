namespace Library.Books.Yard;

codeunit 3 Gardener { }
