// An input is the letters of the options, the XML of the styles, and that of the sheets.

#include "tests/fuzz/fuzz_input.h"
#include "tests/support/sheet_documents.h"

void fuzz(const QByteArray& input) {
    using namespace interfile::test;
    const QByteArrayList pieces = piecesOf(input, 3);
    checkWorkbook(odsFile(pieces[2], pieces[1]), optionsFrom(pieces[0]));
}
