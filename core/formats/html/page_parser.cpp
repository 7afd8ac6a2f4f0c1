#include "core/formats/html/page_parser.h"

#include "core/formats/html/cell_markup.h"
#include "core/formats/html/elements.h"
#include "core/formats/sheet/number_in.h"

#include <QObject>
#include <deque>

namespace interfile::html {
namespace {

/// Empty unless it starts with a number.
std::optional<std::int64_t> spanOf(const Token& cell, std::string_view attribute, std::int64_t most) {
    const std::string_view text = trimmed(cell.attribute(attribute).value_or(""));
    const auto number = numberIn<std::int64_t>(text.substr(0, text.find_first_not_of("0123456789")));
    return number ? std::optional(std::min(*number, most)) : std::nullopt;
}

class PageParser {
public:
    PageParser(Markup& text, const InputFile& file, const Context& context)
        : text_(text), place_(file.place()), tokenizer_(text, context.stop),
          store_(std::make_shared<RowStore>(file, context)) {}

    Page parse() {
        while (const Token* token = tokenizer_.next()) {
            if (token->kind == Token::Kind::Style)
                addStyle(*token);
            else if (token->kind != Token::Kind::Text)
                addTag(*token);
            else if (cell() != nullptr)
                addText(token->text);
            if (!open_.empty())
                open_.back().checkLength();
        }
        endPage();
        std::ranges::sort(page_.tables, {}, &FoundTable::position);
        return std::move(page_);
    }

private:
    PageTable::Cell* cell() { return open_.empty() ? nullptr : open_.back().cell(); }

    void addStyle(const Token& style) {
        for (const StyleRule& rule : rulesOf(style)) {
            values_.see(rule);
            hiding_.see(rule);
        }
    }

    void addTag(const Token& tag) {
        const bool starts = tag.kind == Token::Kind::StartTag;
        if (isAmong(tag.text, {"td", "tr", "th", "table", "thead", "tbody", "tfoot", "caption"})) {
            starts ? startTablePart(tag) : endTablePart(tag.text);
            markup_.restart(tag);
        } else if (tag.text == "html" || tag.text == "body") {
            if (starts && !open_.empty() && !open_.back().framesGrid())
                interrupted_ = open_.size();
            page_.lacksItsEnd = starts;
            isAfterBody_ = !starts;
        } else if (tag.text == "meta") {
            markup_.seeMeta(tag);
        } else if (cell() != nullptr) {
            markup_.addTag(tag, cell()->shown);
        }
    }

    void addText(std::string_view text) {
        markup_.addText(text, cell()->shown);
        cell()->hasOwnText = cell()->hasOwnText || !isBlank(text);
    }

    void startTablePart(const Token& tag) {
        isAfterBody_ = false;
        if (tag.text == "table" || open_.empty())
            startTable(tag);
        if (tag.text == "td" || tag.text == "th")
            startCell(tag);
        else if (tag.text == "tr")
            open_.back().startRow(hiding_.hides(tag));
        else if (tag.text != "table")
            open_.back().startGroup(tag.text == "tfoot");
    }

    void endTablePart(std::string_view name) {
        if (open_.empty())
            return;
        closesRows_ |= name == "tr";
        if (name == "td" || name == "th")
            open_.back().endCell();
        else if (name == "tr")
            open_.back().endRow();
        else if (name == "table")
            endTable();
        else
            open_.back().startGroup(false);
    }

    /// Only a cell can hold a table. Rows outside any make one of their own.
    void startTable(const Token& tag) {
        constexpr std::size_t mostNested = 200;
        if (!open_.empty() && cell() == nullptr)
            endTable();
        if (open_.size() == mostNested)
            throw text_.damaged(QObject::tr("has tables nested more than %1 deep").arg(mostNested));
        const bool isStray = tag.text != "table";
        FoundTable table{.sheet = std::make_shared<StoredSheet>(store_), .position = started_++, .isStray = isStray};
        table.sheet->isVisible = isStray || !hiding_.hides(tag);
        open_.emplace_back(std::move(table), place_);
        closesRows_ = false;
    }

    void endTable() {
        const auto table = open_.back().finish(open_.size() > 1 ? open_[open_.size() - 2].cell() : nullptr);
        open_.pop_back();
        interrupted_ = interrupted_ > open_.size() ? 0 : interrupted_;
        if (table->cells > (open_.empty() ? 0 : 1))
            page_.tables.push_back(table);
    }

    void startCell(const Token& tag) {
        constexpr std::int64_t mostColumns = 1000;
        constexpr std::int64_t allLines = std::numeric_limits<std::int32_t>::max();
        const std::int64_t columns = std::max<std::int64_t>(spanOf(tag, "colspan", mostColumns).value_or(1), 1);
        const std::int64_t lines = spanOf(tag, "rowspan", allLines).value_or(1);
        open_.back().startCell({.value = values_.of(tag),
                                .columns = static_cast<std::size_t>(columns),
                                .lines = lines == 0 ? allLines : lines,
                                .isHidden = hiding_.hides(tag)});
    }

    /// A download that broke off ends within a table, or goes on there with the server's page of errors. A page that
    /// only leaves out its last end tags ends so too, but not in the middle of a row if it closes its other rows.
    void endPage() {
        const bool endsInTable = interrupted_ > 0 || (!open_.empty() && !isAfterBody_ && !open_.back().framesGrid());
        if (endsInTable && closesRows_ && open_.back().isInRow())
            throw text_.damaged(QObject::tr("stops in the middle of a row"));
        // Stray rows have no table to close.
        const bool isUnfinished = tokenizer_.endsInMarkup() || (endsInTable && !open_.back().isStray());
        while (!open_.empty())
            endTable();
        for (const auto& table : page_.tables)
            table->sheet->abruptEnd = isUnfinished ? std::optional(RowBatch::Oddity::EndsItsPage) : std::nullopt;
    }

    Markup& text_;
    Place place_;
    Tokenizer tokenizer_;
    std::shared_ptr<RowStore> store_;
    StoredValues values_;
    Hiding hiding_;
    CellMarkup markup_{hiding_};
    Page page_;

    /// The innermost is the last.
    std::deque<PageTable> open_;
    std::size_t started_ = 0;
    bool closesRows_ = false;
    bool isAfterBody_ = false;
    /// How many tables were open when another page started within them, for as long as they all stay open.
    std::size_t interrupted_ = 0;
};

} // namespace

Page parsePage(Markup& text, const InputFile& file, const Context& context) {
    return PageParser(text, file, context).parse();
}

} // namespace interfile::html
