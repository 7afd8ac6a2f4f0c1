// An input is the letters of the options, a layout, and a file of fixed width.

#include "core/formats/layouts.h"
#include "tests/fuzz/fuzz_input.h"

void fuzz(const QByteArray& input) {
    using namespace interfile;
    using namespace interfile::test;
    const QByteArrayList pieces = piecesOf(input, 3);
    if (const auto table = openBytesAsTable(pieces[2], optionsFrom(pieces[0]), pieces[1]))
        checkReading(*table);

    if (const QString text = QString::fromUtf8(pieces[2]); !text.trimmed().isEmpty()) {
        const std::string suggested = fixed::layoutText(fixed::suggestLayout(text.split('\n', Qt::SkipEmptyParts)));
        if (!openBytesAsTable("x\n", {}, QByteArray::fromStdString(suggested)))
            qFatal("A suggested layout is refused");
    }
}
