#include "tests/support/sheet_documents.h"

#include "tests/support/zip_archive.h"

namespace interfile::test {

QByteArray odsFile(const QByteArray& tables, const QByteArray& styles) {
    return zipArchive(
        {{"content.xml", "<document-content><body><spreadsheet>" + tables + "</spreadsheet></body></document-content>"},
         {"styles.xml", "<document-styles><styles>" + styles + "</styles></document-styles>"}});
}

QByteArray xml2003File(const QByteArray& content) {
    return "<?xml version='1.0'?>\n<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet' "
           "xmlns:ss='urn:schemas-microsoft-com:office:spreadsheet'>" +
           content + "</Workbook>";
}

} // namespace interfile::test
