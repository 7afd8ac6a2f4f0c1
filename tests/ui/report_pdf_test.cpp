// The report on paper.

#include "core/report/report.h"
#include "tests/ui/support/operations.h"
#include "ui/document/report_pdf.h"

#include <QTest>

using namespace interfile;

namespace {

qsizetype pagesOf(const report::Content& content) {
    return reportAsPdf(content).count("/Type /Page\n");
}

} // namespace

class ReportPdfTest : public QObject {
    Q_OBJECT

private slots:
    void aNotesNumberTakesOneLine() {
        Summary summary{.step = {Export()}};
        summary.notes.assign(1100, {.text = "A short note."});
        report::Content content = describeRun({{{summary.step}}, {summary}});
        std::erase_if(content.sections, [](const report::Section& section) { return section.heading != "Notes"; });
        const qsizetype pages = pagesOf(content);
        QVERIFY(pages > 1);
        for (report::Grid::Row& row : std::get<report::Grid>(content.sections.at(0).blocks.at(0)).rows)
            row.cells.at(0).text = "1";
        QCOMPARE(pages, pagesOf(content));
    }
};

QTEST_MAIN(ReportPdfTest)
#include "report_pdf_test.moc"
