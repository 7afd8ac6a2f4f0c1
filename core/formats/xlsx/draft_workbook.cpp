#include "core/formats/xlsx/draft_workbook.h"

namespace interfile::xlsx {
namespace {

constexpr std::string_view xmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                                            "\n";

QString schemaAt(const QString& path) {
    return "http://schemas.openxmlformats.org/" + path;
}

QString rootStart(const QString& name) {
    return QString(R"(<%1 xmlns="%2" xmlns:r="%3">)")
        .arg(name, schemaAt("spreadsheetml/2006/main"), schemaAt("officeDocument/2006/relationships"));
}

/// From 1, and from the workbook's folder.
QString partOfSheet(std::size_t number) {
    return QString("worksheets/sheet%1.xml").arg(number);
}

/// A part, and the word by which both its relation and its content type name its kind.
struct ListedPart {
    QString kind;
    QString name;
};

/// Their ids are `rId1` and so on.
QString relationsXml(std::span<const ListedPart> parts) {
    QString xml = QString(R"(<Relationships xmlns="%1">)").arg(schemaAt("package/2006/relationships"));
    for (std::size_t number = 1; const auto& [kind, name] : parts) {
        xml += QString(R"(<Relationship Id="rId%1" Type="%2" Target="%3"/>)")
                   .arg(QString::number(number++), schemaAt("officeDocument/2006/relationships/" + kind), name);
    }
    return xml + "</Relationships>";
}

QString contentTypesXml(std::span<const ListedPart> parts) {
    QString xml =
        QString(R"(<Types xmlns="%1"><Default Extension="xml" ContentType="application/xml"/>)"
                R"(<Default Extension="rels" ContentType="%2"/>)")
            .arg(schemaAt("package/2006/content-types"), "application/vnd.openxmlformats-package.relationships+xml");
    for (const auto& [kind, name] : parts) {
        xml += QString(R"(<Override PartName="/xl/%1" )"
                       R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
                   .arg(name, kind);
    }
    return xml + "</Types>";
}

QString workbookXml(std::span<const SheetLayout> layouts) {
    QString sheets;
    QString filters;
    QString titles;
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const SheetLayout& layout = layouts[index];
        sheets += QString(R"(<sheet name="%1" sheetId="%2" r:id="rId%2"/>)")
                      .arg(layout.name.toHtmlEscaped(), QString::number(index + 1));
        if (layout.tableRows == 0)
            continue;
        const QString sheet = quotedSheetName(layout.name).toHtmlEscaped();
        filters +=
            QString(R"(<definedName name="_xlnm._FilterDatabase" localSheetId="%1" hidden="1">%2!%3</definedName>)")
                .arg(QString::number(index), sheet, rangeOfTable(layout, "$"));
        titles += QString(R"(<definedName name="_xlnm.Print_Titles" localSheetId="%1">%2!$1:$1</definedName>)")
                      .arg(QString::number(index), sheet);
    }
    return rootStart("workbook") +
           R"(<bookViews><workbookView xWindow="240" yWindow="15" windowWidth="16095" windowHeight="9660"/></bookViews>)" +
           "<sheets>" + sheets + "</sheets>" +
           (filters.isEmpty() ? filters : "<definedNames>" + filters + titles + "</definedNames>") + "</workbook>";
}

} // namespace

/// Programs that tell a file's kind by its first bytes expect these parts there.
DraftWorkbook::DraftWorkbook(ByteSink& sink, std::size_t sheets, const Context& context) : package_(sink, context) {
    std::vector<ListedPart> parts{{"sheet.main", "workbook.xml"}};
    for (std::size_t number = 1; number <= sheets; ++number)
        parts.push_back({"worksheet", partOfSheet(number)});
    parts.push_back({"styles", "styles.xml"});
    addPart("[Content_Types].xml", contentTypesXml(parts));
    addPart("_rels/.rels", relationsXml(std::array{ListedPart{"officeDocument", "xl/workbook.xml"}}));
    addPart("xl/_rels/workbook.xml.rels", relationsXml(std::span(parts).subspan(1)));
}

DraftSheet& DraftWorkbook::startSheet(const SheetLayout& layout) {
    endSheet();
    layouts_.push_back(layout);
    package_.write(xmlDeclaration);
    package_.write(rootStart("worksheet").toStdString());
    return sheet_.emplace(layout, layouts_.size() == 1, package_, styles_);
}

void DraftWorkbook::finish() {
    endSheet();
    addPart("xl/styles.xml", rootStart("styleSheet") + styles_.xml() + "</styleSheet>");
    addPart("xl/workbook.xml", workbookXml(layouts_));
    package_.finish();
}

void DraftWorkbook::endSheet() {
    if (!sheet_)
        return;
    sheet_->finish();
    sheet_.reset();
    package_.write("</worksheet>");
    package_.endPart("xl/" + partOfSheet(layouts_.size()).toStdString());
}

void DraftWorkbook::addPart(std::string_view name, const QString& xml) {
    package_.write(xmlDeclaration);
    package_.write(xml.toStdString());
    package_.endPart(name);
}

} // namespace interfile::xlsx
