#include "core/formats/xml2003/xml_workbook.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/sheet/covered_columns.h"
#include "core/formats/sheet/stored_sheet.h"
#include "core/formats/xml/markup_file.h"
#include "core/formats/xml/xml_reader.h"
#include "core/formats/xml2003/cell_content.h"

namespace interfile::xml2003 {
namespace {

/// 0 if the tag lacks it.
std::uint32_t numberOf(const XmlTag& tag, std::string_view attribute) {
    return numberIn<std::uint32_t>(tag.attribute(attribute)).value_or(0);
}

/// It signs no such file, but only it declares this namespace and gives its sheets a prefix.
bool isFromLibreOffice(const InputFile& file) {
    const QString start = FileStart(file).text;
    return start.contains(uR"(xmlns:x2="http://schemas.microsoft.com/office/excel/2003/xml")") &&
           !start.contains(u"<Worksheet");
}

class WorkbookParser final : public XmlReader {
public:
    WorkbookParser(const InputFile& file, const Encoding& encoding, const Context& context)
        : XmlReader(std::make_unique<MarkupFile>(file, encoding)), place_(file.place()),
          store_(std::make_shared<RowStore>(file, context)), workbook_{.encoding = encoding.name},
          isFromLibreOffice_(isFromLibreOffice(file)) {}

    Workbook takeWorkbook() { return std::move(workbook_); }

private:
    /// The innermost of these that is open. Any other element is skipped, but for those of rich text in Data.
    enum class Level {
        Document,
        Workbook,
        Settings,
        Styles,
        Style,
        Worksheet,
        Options,
        Visible,
        Table,
        Row,
        Cell,
        Data,
        Text
    };

    void open(const XmlTag& tag) override {
        if (const std::optional<Level> level = enter(levels_.back(), tag))
            levels_.push_back(*level);
        else
            skipElement();
    }

    std::optional<Level> enter(Level level, const XmlTag& tag) {
        using enum Level;
        struct Child {
            Level parent;
            std::string_view name;
            /// Empty if its attributes are all that matters.
            std::optional<Level> level;
            void (WorkbookParser::*start)(const XmlTag&) = nullptr;
        };
        static constexpr std::array<Child, 14> children{{
            {Row, "Cell", Cell, &WorkbookParser::startCell},
            {Cell, "Data", Data, &WorkbookParser::startData},
            {Table, "Row", Row, &WorkbookParser::startRow},
            {Table, "Column", {}, &WorkbookParser::addColumn},
            {Worksheet, "Table", Table, &WorkbookParser::startTable},
            {Worksheet, "WorksheetOptions", Options},
            {Options, "Visible", Visible},
            {Workbook, "Worksheet", Worksheet, &WorkbookParser::startSheet},
            {Workbook, "Styles", Styles},
            {Styles, "Style", Style, &WorkbookParser::startStyle},
            {Style, "NumberFormat", {}, &WorkbookParser::setNumberFormat},
            {Workbook, "ExcelWorkbook", Settings, &WorkbookParser::startSettings},
            {Settings, "Date1904", {}, &WorkbookParser::countFrom1904},
            {Document, "Workbook", Workbook},
        }};
        if (level == Data || level == Text) {
            cell_.data += tag.name() == "br" || tag.name() == "BR" ? "\n" : "";
            return Text;
        }
        const auto* child = std::ranges::find_if(
            children, [&](const Child& one) { return one.parent == level && one.name == tag.name(); });
        if (child == children.end() && (tag.name() == "Row" || tag.name() == "Cell"))
            throw damagedWorkbook(place_, QObject::tr("a row or a cell stands outside its table"));
        if (child == children.end())
            return std::nullopt;
        if (child->start != nullptr)
            (this->*child->start)(tag);
        return child->level;
    }

    void close(std::string_view /*name*/) override {
        const Level level = levels_.back();
        levels_.pop_back();
        if (level == Level::Cell)
            endCell();
        else if (level == Level::Row)
            sheet_->add(draft_->row());
        else if (level == Level::Visible)
            sheet_->isVisible = !trimmed(std::exchange(cell_.data, {})).ends_with("Hidden");
        else if (level == Level::Worksheet)
            endSheet();
    }

    void addText(std::string_view text) override {
        const Level level = levels_.back();
        if (level == Level::Data || level == Level::Text || level == Level::Visible ||
            (level == Level::Cell && !isBlank(text))) {
            cell_.data += text;
            draft_->refuseIfTooLong(cell_.data.size());
        }
    }

    /// Spreadsheets write these. Excel works out every formula of such a file anew, so other programs store any result.
    void startSettings(const XmlTag& /*tag*/) { isFromSpreadsheet_ = true; }
    void countFrom1904(const XmlTag& /*tag*/) { dateSystem_ = DateSystem::From1904; }

    void startStyle(const XmlTag& tag) {
        const FormatCode* parent = formatNamed(tag.attribute("Parent"), &formats_["Default"]);
        style_ = &formats_[std::string(tag.attribute("ID"))];
        *style_ = *parent;
    }

    void setNumberFormat(const XmlTag& tag) { *style_ = FormatCode::named(tag.attribute("Format")); }

    const FormatCode* formatNamed(std::string_view style, const FormatCode* otherwise) const {
        const auto found = style.empty() ? formats_.end() : formats_.find(style);
        return found == formats_.end() ? otherwise : &found->second;
    }

    void startSheet(const XmlTag& tag) {
        sheet_ = std::make_shared<StoredSheet>(store_);
        sheet_->name = toQString(tag.attribute("Name"));
        draft_.emplace(place_);
        covered_.clear();
        columnFormats_.clear();
        lastLine_ = 0;
    }

    void endSheet() {
        constexpr std::int64_t rowsInExcel2003 = 65'536;
        sheet_->finish();
        if (sheet_->lastLine() == rowsInExcel2003 || sheet_->lastLine() == sheetRows)
            sheet_->abruptEnd = RowBatch::Oddity::FillsItsSheet;
        workbook_.sheets.push_back(std::move(sheet_));
    }

    void startTable(const XmlTag& tag) { tableFormat_ = formatNamed(tag.attribute("StyleID"), &formats_["Default"]); }

    void addColumn(const XmlTag& tag) {
        const std::size_t first = std::max<std::size_t>(numberOf(tag, "Index"), columnFormats_.size() + 1) - 1;
        columnFormats_.resize(std::min(first, maxFields), tableFormat_);
        columnFormats_.resize(std::min(first + numberOf(tag, "Span") + 1, maxFields),
                              formatNamed(tag.attribute("StyleID"), tableFormat_));
    }

    void startRow(const XmlTag& tag) {
        const std::int64_t index = numberOf(tag, "Index");
        draft_->start(index > 0 ? index : lastLine_ + 1, tag.isSet("Hidden"));
        lastLine_ = draft_->row().line + numberOf(tag, "Span");
        rowFormat_ = formatNamed(tag.attribute("StyleID"), nullptr);
        column_ = counted_ = 0;
    }

    void startCell(const XmlTag& tag) {
        const std::size_t index = numberOf(tag, "Index");
        isPlaced_ = index > 0;
        moreColumns_ = numberOf(tag, "MergeAcross");
        if (isFromLibreOffice_)
            placeAmongFreeColumns(index);
        else if (isPlaced_)
            column_ = index - 1;
        moreLines_ = numberOf(tag, "MergeDown");
        cellFormat_ = formatNamed(tag.attribute("StyleID"), rowFormat_);
        cell_.type.clear();
        cell_.data.clear();
        cell_.formula = tag.attribute("Formula");
    }

    /// LibreOffice does not count the columns that are merged down from above.
    void placeAmongFreeColumns(std::size_t index) {
        const std::int64_t line = draft_->row().line;
        for (column_ = covered_.firstFree(column_, line); counted_ + 1 < index && column_ < maxFields; ++counted_)
            column_ = covered_.firstFree(column_ + 1, line);
        counted_ += moreColumns_ + 1;
    }

    void startData(const XmlTag& tag) { cell_.type = tag.attribute("Type"); }

    void endCell() {
        const std::int64_t line = draft_->row().line;
        if (!isPlaced_ && !cell_.type.empty())
            column_ = covered_.firstFree(column_, line);
        const FormatCode* ofColumn = column_ < columnFormats_.size() ? columnFormats_[column_] : tableFormat_;
        cell_.addTo(*draft_, column_, cellFormat_ != nullptr ? *cellFormat_ : *ofColumn, dateSystem_,
                    isFromSpreadsheet_);
        cell_.data.clear();
        if (moreLines_ > 0) {
            sheet_->merged.push_back({line, line + moreLines_, column_});
            covered_.cover(column_, moreColumns_ + 1, line + moreLines_);
        }
        column_ += moreColumns_ + 1;
    }

    Place place_;
    std::shared_ptr<RowStore> store_;
    Workbook workbook_;
    bool isFromLibreOffice_;
    std::vector<Level> levels_{Level::Document};
    bool isFromSpreadsheet_ = false;
    DateSystem dateSystem_ = DateSystem::From1900;
    /// By the ID of a style.
    std::map<std::string, FormatCode, std::less<>> formats_;
    FormatCode* style_ = nullptr;

    std::shared_ptr<StoredSheet> sheet_;
    std::optional<RowDraft> draft_;
    CoveredColumns covered_;
    std::int64_t lastLine_ = 0;
    /// A cell's own format comes first, then its row's, its column's and the table's.
    const FormatCode* cellFormat_ = nullptr;
    const FormatCode* rowFormat_ = nullptr;
    std::vector<const FormatCode*> columnFormats_;
    const FormatCode* tableFormat_ = nullptr;

    CellContent cell_;
    std::size_t column_ = 0;
    /// Of this row's columns, as LibreOffice counts them.
    std::size_t counted_ = 0;
    bool isPlaced_ = false;
    std::size_t moreColumns_ = 0;
    std::int64_t moreLines_ = 0;
};

} // namespace

bool recognizes(const FileStart& start) {
    return rootElementOf(start.text) == "Workbook";
}

Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context) {
    WorkbookParser parser(file, encodingOfMarkup(file, encoding, context.stop), context);
    parser.parseAll(context.stop);
    return parser.takeWorkbook();
}

} // namespace interfile::xml2003
