#include "core/formats/ods/ods_workbook.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/ods/cell.h"
#include "core/formats/ods/styles.h"
#include "core/formats/sheet/stored_sheet.h"
#include "core/formats/xml/markup_file.h"
#include "core/formats/xml/package.h"

namespace interfile::ods {
namespace {

constexpr auto manifestPart = "META-INF/manifest.xml";
/// Of the largest sheet that any spreadsheet has.
constexpr std::int64_t mostRows = 16 * sheetRows;

/// Sheets end in a million repeats of an empty row, so only those with cells are held to a limit.
std::size_t countIn(const XmlTag& tag, std::string_view attribute) {
    return std::clamp<std::uint64_t>(numberIn<std::uint64_t>(tag.attribute(attribute)).value_or(1), 1, 2 * mostRows);
}

/// Parses a part with styles, sheets, or both.
class DocumentParser final : public XmlReader {
public:
    DocumentParser(std::unique_ptr<Markup> markup, Styles& styles, const InputFile& file, const Context& context)
        : XmlReader(std::move(markup)), styles_(styles), place_(file.place()),
          store_(std::make_shared<RowStore>(file, context)) {}

    /// After parsing.
    Workbook takeWorkbook() {
        if (!isSpreadsheet_) {
            throw Failure(
                Failure::Kind::Data,
                {place_,
                 QObject::tr(
                     "This is an OpenDocument text, drawing or presentation. Copy its table into a workbook.")});
        }
        return std::move(workbook_);
    }

private:
    static bool listsStyles(std::string_view name) { return name == "styles" || name == "automatic-styles"; }
    static bool isCell(std::string_view name) { return name == "table-cell" || name == "covered-table-cell"; }

    void open(const XmlTag& tag) override {
        bool isWanted = true;
        if (inCell_) {
            isWanted = !isCell(tag.name()) && cell_.open(tag);
            draft_->refuseIfTooLong(cell_.textSize());
        } else if (inRow_) {
            isWanted = isCell(tag.name());
            if (isWanted)
                startCell(tag);
        } else if (sheet_) {
            isWanted = openInSheet(tag);
        } else if (inStyles_) {
            styles_.see(tag);
        } else {
            isWanted = openInDocument(tag);
        }
        if (!isWanted)
            skipElement();
    }

    void close(std::string_view name) override {
        if (inCell_ && isCell(name))
            endCell();
        else if (inCell_)
            cell_.close(name);
        else if (inRow_)
            endRow();
        else if (sheet_ && name == "table")
            endSheet();
        else if (listsStyles(name))
            inStyles_ = false;
    }

    void addText(std::string_view text) override {
        if (inCell_) {
            cell_.addText(text);
            draft_->refuseIfTooLong(cell_.textSize());
        }
    }

    bool openInDocument(const XmlTag& tag) {
        const std::string_view name = tag.name();
        inStyles_ = listsStyles(name);
        isSpreadsheet_ |= name == "spreadsheet";
        if (name == "null-date" && tag.attribute("date-value").starts_with("1904"))
            dateSystem_ = DateSystem::From1904;
        if (name == "table" && isSpreadsheet_)
            startSheet(tag);
        return inStyles_ || sheet_ || name.starts_with("document") || name == "body" || name == "spreadsheet" ||
               name == "calculation-settings";
    }

    /// Rows and columns may stand in groups, and as headers.
    bool openInSheet(const XmlTag& tag) {
        if (tag.name() == "table-row") {
            startRow(tag);
        } else if (tag.name() == "table-column") {
            const std::size_t end =
                std::min(columnFormats_.size() + countIn(tag, "number-columns-repeated"), maxFields);
            columnFormats_.resize(end, &styles_.formatOf(tag.attribute("default-cell-style-name")));
        }
        return tag.name().starts_with("table-");
    }

    void startSheet(const XmlTag& tag) {
        sheet_ = std::make_shared<StoredSheet>(store_);
        sheet_->name = toQString(tag.attribute("name"));
        sheet_->isVisible = !styles_.hidesSheet(tag.attribute("style-name"));
        if (sheet_->name.isEmpty())
            sheet_->name = QString("Sheet%1").arg(workbook_.sheets.size() + 1);
        draft_.emplace(place_);
        columnFormats_.clear();
        nextLine_ = 1;
    }

    void endSheet() {
        sheet_->finish();
        if (sheet_->lastLine() == sheetRows)
            sheet_->abruptEnd = RowBatch::Oddity::FillsItsSheet;
        workbook_.sheets.push_back(std::exchange(sheet_, nullptr));
    }

    void startRow(const XmlTag& tag) {
        const std::string_view visibility = tag.attribute("visibility");
        const std::string_view style = tag.attribute("default-cell-style-name");
        draft_->start(nextLine_, visibility == "collapse" || visibility == "filter");
        rowCount_ = static_cast<std::int64_t>(countIn(tag, "number-rows-repeated"));
        rowFormat_ = style.empty() ? nullptr : &styles_.formatOf(style);
        column_ = 0;
        inRow_ = true;
    }

    void endRow() {
        inRow_ = false;
        nextLine_ += rowCount_;
        if (nextLine_ - 1 > mostRows && !draft_->row().isBlank())
            throw draft_->damaged(QObject::tr("it has more rows than any sheet holds"));
        sheet_->add(draft_->row(), rowCount_);
    }

    void startCell(const XmlTag& tag) {
        cell_.start(tag);
        cellCount_ = countIn(tag, "number-columns-repeated");
        const std::string_view style = cell_.hasValue() ? tag.attribute("style-name") : std::string_view();
        cellFormat_ = style.empty() ? rowFormat_ : &styles_.formatOf(style);
        if (const auto lines = static_cast<std::int64_t>(countIn(tag, "number-rows-spanned")); lines > 1)
            sheet_->merged.push_back({nextLine_, nextLine_ + lines - 1, column_});
        inCell_ = true;
    }

    /// Cells that are written as one may stand in columns with different formats.
    void endCell() {
        static const FormatCode general;
        const auto formatIn = [this](std::size_t column) {
            return cellFormat_ != nullptr           ? cellFormat_
                   : column < columnFormats_.size() ? columnFormats_[column]
                                                    : &general;
        };
        inCell_ = false;
        for (const std::size_t end = column_ + cellCount_; column_ < end;) {
            std::size_t alike = cell_.hasValue() ? column_ + 1 : end;
            while (alike < end && alike <= maxFields && formatIn(alike) == formatIn(column_))
                ++alike;
            cell_.addTo(*draft_, column_, *formatIn(column_), dateSystem_);
            draft_->repeat(column_, alike - column_ - 1);
            column_ = alike;
        }
    }

    Styles& styles_;
    Place place_;
    std::shared_ptr<RowStore> store_;
    Workbook workbook_;
    DateSystem dateSystem_ = DateSystem::From1900;
    bool isSpreadsheet_ = false;
    bool inStyles_ = false;

    /// Null between sheets.
    std::shared_ptr<StoredSheet> sheet_;
    std::optional<RowDraft> draft_;
    std::vector<const FormatCode*> columnFormats_;
    std::int64_t nextLine_ = 1;

    bool inRow_ = false;
    std::int64_t rowCount_ = 1;
    const FormatCode* rowFormat_ = nullptr;
    std::size_t column_ = 0;

    bool inCell_ = false;
    Cell cell_;
    std::size_t cellCount_ = 1;
    /// Null if its column's holds.
    const FormatCode* cellFormat_ = nullptr;
};

bool isEncrypted(const Package& package, const std::stop_token& stop) {
    bool hasKeys = false;
    if (package.has(manifestPart))
        forEachTag(package.open(manifestPart), stop,
                   [&](const XmlTag& tag, std::string_view) { hasKeys |= tag.name() == "encryption-data"; });
    return hasKeys;
}

Workbook workbookIn(std::unique_ptr<Markup> markup, Styles styles, const InputFile& file, const Context& context) {
    DocumentParser parser(std::move(markup), styles, file, context);
    parser.parseAll(context.stop);
    return parser.takeWorkbook();
}

} // namespace

bool recognizes(const FileStart& start) {
    if (start.isCompressed || !startsZipArchive(viewOf(start.bytes)))
        return false;
    const Package package(start.file);
    return package.has("content.xml") || (package.has(manifestPart) && package.has("encrypted-package"));
}

Workbook readWorkbook(const InputFile& file, const QString& /*encoding*/, const Context& context) {
    const Package package(file);
    if (isEncrypted(package, context.stop))
        throw encryptedWorkbook(file.place());
    Styles styles;
    if (package.has("styles.xml"))
        DocumentParser(package.open("styles.xml"), styles, file, context).parseAll(context.stop);
    return workbookIn(package.open("content.xml"), std::move(styles), file, context);
}

bool recognizesFlat(const FileStart& start) {
    return rootElementOf(start.text) == "document" && start.text.contains(u"urn:oasis:names:tc:opendocument");
}

Workbook readFlatWorkbook(const InputFile& file, const QString& encoding, const Context& context) {
    return workbookIn(std::make_unique<MarkupFile>(file, encodingOfMarkup(file, encoding, context.stop)), {}, file,
                      context);
}

} // namespace interfile::ods
