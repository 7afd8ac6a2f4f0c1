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

class WorkbookParser final : public XmlReader {
public:
    WorkbookParser(const InputFile& file, const Encoding& encoding, const Context& context)
        : XmlReader(std::make_unique<MarkupFile>(file, encoding)), place_(file.place()),
          store_(std::make_shared<RowStore>(file, context)), workbook_{.encoding = encoding.name} {}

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
        if (level == Data || level == Text)
            return Text;
        const auto* child = std::ranges::find_if(
            children, [&](const Child& one) { return one.parent == level && one.name == tag.name(); });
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
        if (level == Level::Data || level == Level::Text || level == Level::Visible) {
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
        column_ = uncounted_ = 0;
    }

    void startCell(const XmlTag& tag) {
        const std::size_t index = numberOf(tag, "Index");
        isPlaced_ = index > 0;
        column_ = isPlaced_ ? index - 1 + uncounted_ : column_;
        moreColumns_ = numberOf(tag, "MergeAcross");
        moreLines_ = numberOf(tag, "MergeDown");
        cellFormat_ = formatNamed(tag.attribute("StyleID"), rowFormat_);
        cell_.type.clear();
        cell_.data.clear();
        cell_.formula = tag.attribute("Formula");
    }

    void startData(const XmlTag& tag) { cell_.type = tag.attribute("Type"); }

    void endCell() {
        const std::int64_t line = draft_->row().line;
        // LibreOffice does not count the cells that are merged down from above.
        if (!isPlaced_ && !cell_.type.empty()) {
            const std::size_t free = covered_.firstFree(column_, line);
            uncounted_ += free - std::exchange(column_, free);
        }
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
    /// The columns of this row that the file's own numbers leave out.
    std::size_t uncounted_ = 0;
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
