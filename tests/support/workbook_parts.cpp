#include "tests/support/workbook_parts.h"

namespace interfile::test {

ZipEntries WorkbookParts::entries() const {
    ZipEntries parts{{"xl/workbook.xml", R"(<workbook xmlns:r="relations">)" + workbook + "</workbook>"},
                     {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                     {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    QByteArray relations;
    for (qsizetype sheet = 0; sheet < rowsOfSheets.size(); ++sheet) {
        const QByteArray id = 's' + QByteArray::number(sheet + 1);
        relations += R"(<Relationship Type="/worksheet" Id=")" + id + R"(" Target=")" + id + R"(.xml"/>)";
        parts["xl/" + id + ".xml"] =
            "<worksheet><sheetData>" + rowsOfSheets[sheet] + "</sheetData>" + belowRows + "</worksheet>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    return parts;
}

} // namespace interfile::test
