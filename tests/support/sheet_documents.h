#pragma once

#include <QByteArray>

namespace interfile::test {

/// An OpenDocument spreadsheet. Each argument is the XML inside its element, without namespaces.
QByteArray odsFile(const QByteArray& tables, const QByteArray& styles = {});

/// An Excel 2003 XML workbook around what stands in its root.
QByteArray xml2003File(const QByteArray& content);

} // namespace interfile::test
