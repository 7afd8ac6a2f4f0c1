// An input is the letters of the options, and the file. This serves each format that has no checksum, from its own
// seeds.

#include "tests/fuzz/fuzz_input.h"

void fuzz(const QByteArray& input) {
    using namespace interfile::test;
    const QByteArrayList pieces = piecesOf(input, 2);
    checkWorkbook(pieces[1], optionsFrom(pieces[0]));
}
