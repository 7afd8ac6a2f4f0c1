#include "core/formats/xlsx/xlsx_workbook.h"

#include "core/base/wording.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/xlsx/worksheet.h"
#include "core/formats/xml/xml_reader.h"

#include <QDir>

#include <map>

namespace interfile::xlsx {
namespace {

/// The parts that one part refers to.
class Relations {
public:
    /// An empty `part` stands for the package itself.
    Relations(const Package& package, const QString& part, const std::stop_token& stop) : package_(package) {
        const QString folder = part.left(part.lastIndexOf('/') + 1);
        const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
        if (!package.has(list))
            return;
        forEachTag(package.open(list), stop, [&](const XmlTag& tag, std::string_view /*parent*/) {
            const QString target = toQString(tag.attribute("Target"));
            relations_[std::string(tag.attribute("Id"))] = {
                toQString(tag.attribute("Type")).section('/', -1),
                QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)};
        });
    }

    /// The part of a type, or else the one with the `usual` name. Empty if the package has neither.
    QString ofType(const QString& type, const QString& usual) const {
        for (const auto& [id, relation] : relations_) {
            if (relation.type == type && package_.has(relation.part))
                return relation.part;
        }
        return package_.has(usual) ? usual : QString();
    }

    /// Empty for a sheet that holds a chart or macros.
    QString worksheet(std::string_view id) const {
        const auto found = relations_.find(id);
        if (found == relations_.end())
            throw damagedWorkbook(package_.place(), QObject::tr("a sheet is missing"));
        return found->second.type == "worksheet" ? found->second.part : QString();
    }

private:
    struct Relation {
        QString type;
        QString part;
    };

    const Package& package_;
    std::map<std::string, Relation, std::less<>> relations_;
};

/// Empty for a workbook.
QString refusalOf(const Package& package, const QString& mainPart) {
    if (mainPart.endsWith(".bin"))
        return QObject::tr("This is a binary Excel workbook (.xlsb). Open it and save it as .xlsx or CSV.");
    if (package.has("word/document.xml") || package.has("ppt/presentation.xml"))
        return QObject::tr("This is a Word or PowerPoint document. Copy its table into a workbook.");
    if (!mainPart.isEmpty())
        return {};
    if (package.has("Index/Document.iwa"))
        return QObject::tr("This is a Numbers document. Open it and export it as .xlsx or CSV.");
    if (package.firstName().isEmpty())
        return QObject::tr("This is an empty zip archive.");
    return QObject::tr("This is a zip archive that holds %1, and not a workbook. Unpack it first; only gzip is read "
                       "directly.")
        .arg(quoted(package.firstName()));
}

std::vector<FormatCode> readFormats(const Package& package, const QString& part, const std::stop_token& stop) {
    std::map<std::uint32_t, FormatCode> listed;
    std::vector<FormatCode> formats;
    forEachTag(package.open(part), stop, [&](const XmlTag& tag, std::string_view parent) {
        const std::uint32_t id = numberIn<std::uint32_t>(tag.attribute("numFmtId")).value_or(0);
        if (parent == "numFmts" && tag.name() == "numFmt")
            listed[id] = FormatCode(tag.attribute("formatCode"));
        else if (parent == "cellXfs" && tag.name() == "xf")
            formats.push_back(listed.contains(id) ? listed[id] : FormatCode(CellFormat::builtIn(id)));
    });
    return formats;
}

void addSheet(const XmlTag& tag, const Relations& relations, const std::shared_ptr<const Globals>& globals,
              const SharedStore& store, Workbook& workbook) {
    const QString part = relations.worksheet(tag.attribute("id"));
    if (part.isEmpty())
        return;
    const std::string_view state = tag.attribute("state");
    const auto sheet = std::make_shared<StreamedSheet>(store, [globals, part] { return sheetParser(*globals, part); });
    sheet->name = toQString(tag.attribute("name"));
    sheet->isVisible = state != "hidden" && state != "veryHidden";
    workbook.sheets.push_back(sheet);
}

} // namespace

bool recognizes(const FileStart& start) {
    return startsZipArchive(viewOf(start.bytes));
}

Workbook readWorkbook(const InputFile& file, const QString& /*encoding*/, const Context& context) {
    const std::stop_token& stop = context.stop;
    const Package package(file);
    const QString mainPart = Relations(package, {}, stop).ofType("officeDocument", "xl/workbook.xml");
    if (const QString refusal = refusalOf(package, mainPart); !refusal.isEmpty())
        throw Failure(Failure::Kind::Data, {file.place(), refusal});

    const Relations relations(package, mainPart, stop);
    const auto globals = std::make_shared<Globals>(Globals{file});
    const SharedStore store = workbookStoreOf(context);
    Workbook workbook;
    forEachTag(package.open(mainPart), stop, [&](const XmlTag& tag, std::string_view parent) {
        if (parent == "sheets" && tag.name() == "sheet")
            addSheet(tag, relations, globals, store, workbook);
        else if (tag.isSet("date1904"))
            globals->dateSystem = DateSystem::From1904;
        else if (tag.isSet("fullCalcOnLoad"))
            globals->asksForRecalculation = true;
    });
    if (const QString styles = relations.ofType("styles", "xl/styles.xml"); !styles.isEmpty())
        globals->formats = readFormats(package, styles, stop);
    globals->strings =
        std::make_unique<SharedStrings>(file, relations.ofType("sharedStrings", "xl/sharedStrings.xml"), store);
    return workbook;
}

} // namespace interfile::xlsx
