#include "core/formats/html/page_parser.h"

#include "core/base/wording.h"
#include "core/formats/sheet/number_in.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool hasStyle(const Token& tag, const QRegularExpression& declaration) {
    const auto style = tag.attribute("style");
    return style && toQString(*style).contains(declaration);
}

bool isHidden(const Token& tag) {
    static const QRegularExpression none(R"(display\s*:\s*none)", QRegularExpression::CaseInsensitiveOption);
    return tag.attribute("hidden") || hasStyle(tag, none);
}

/// Empty unless it starts with a number.
std::optional<std::int64_t> spanOf(const Token& cell, std::string_view attribute, std::int64_t most) {
    const std::string_view text = trimmed(cell.attribute(attribute).value_or(""));
    const auto number = numberIn<std::int64_t>(text.substr(0, text.find_first_not_of("0123456789")));
    return number ? std::optional(std::min(*number, most)) : std::nullopt;
}

class PageParser {
public:
    PageParser(Markup& page, const InputFile& file, const Context& context)
        : page_(page), place_(file.place()), tokenizer_(page, context.stop),
          store_(std::make_shared<RowStore>(file, context)) {}

    std::vector<FoundTable> parse() {
        while (const Token* token = tokenizer_.next()) {
            if (token->kind == Token::Kind::Style)
                values_.seeStyleSheet(token->text);
            else if (token->kind == Token::Kind::Text)
                addText(token->text);
            else if (!shapeTable(*token))
                shapeText(*token);
            isAtEndOfBody_ = token->kind == Token::Kind::EndTag
                                 ? isAtEndOfBody_ || isAmong(token->text, {"body", "html"})
                                 : isAtEndOfBody_ && !isAmong(token->text, {"tr", "td", "th"});
            if (!open_.empty())
                open_.back().checkLength();
        }
        endPage();
        std::ranges::sort(found_, {}, &FoundTable::position);
        return std::move(found_);
    }

private:
    PageTable::Cell* cell() { return open_.empty() ? nullptr : open_.back().cell(); }

    /// Returns false if the tag is none of a table's.
    bool shapeTable(const Token& tag) {
        const std::string_view name = tag.text;
        const bool starts = tag.kind == Token::Kind::StartTag;
        if (name == "table" && starts) {
            startTable(tag);
        } else if (open_.empty() || !isAmong(name, {"td", "tr", "th", "table", "thead", "tbody", "tfoot", "caption"})) {
            return false;
        } else if (name == "table") {
            endTable();
        } else if (name == "td" || name == "th") {
            starts ? startCell(tag) : open_.back().endCell();
        } else if (name == "tr") {
            starts ? open_.back().startRow(isHidden(tag)) : open_.back().endRow();
            closesRows_ |= !starts;
        } else {
            open_.back().startGroup(starts && name == "tfoot");
        }
        unseenDepth_ = 0;
        return true;
    }

    /// Only a cell can hold a table.
    void startTable(const Token& tag) {
        constexpr std::size_t mostNested = 200;
        if (!open_.empty() && cell() == nullptr)
            endTable();
        if (open_.size() == mostNested)
            throw page_.damaged(QObject::tr("has tables nested more than %1 deep").arg(mostNested));
        open_.emplace_back(store_, place_, started_++, !isHidden(tag));
        closesRows_ = false;
    }

    void endTable() {
        FoundTable table = open_.back().finish(open_.size() > 1 ? open_[open_.size() - 2].cell() : nullptr);
        open_.pop_back();
        if (table.cells > (table.isInCell ? 1 : 0))
            found_.push_back(std::move(table));
    }

    void startCell(const Token& tag) {
        static const QRegularExpression preformatted(R"(white-space\s*:\s*pre(?!-line))",
                                                     QRegularExpression::CaseInsensitiveOption);
        constexpr std::int64_t mostColumns = 1000;
        constexpr std::int64_t allLines = std::numeric_limits<std::int32_t>::max();
        const std::int64_t columns = std::max<std::int64_t>(spanOf(tag, "colspan", mostColumns).value_or(1), 1);
        const std::int64_t lines = spanOf(tag, "rowspan", allLines).value_or(1);
        open_.back().startCell({.value = values_.of(tag),
                                .columns = static_cast<std::size_t>(columns),
                                .lines = lines == 0 ? allLines : lines});
        keepsSpaces_ = hasStyle(tag, preformatted);
    }

    void shapeText(const Token& tag) {
        const std::string_view name = tag.text;
        const bool starts = tag.kind == Token::Kind::StartTag;
        if (name == "meta" && tag.attribute("name") == "generator")
            isFromLibreOffice_ = tag.attribute("content").value_or("").starts_with("LibreOffice");
        if (cell() == nullptr || isUnseen(tag))
            return;
        ShownText& shown = cell()->shown;
        if (name == "br")
            shown.breakLine();
        else if (isAmong(name,
                         {"p", "div", "li", "dt", "dd", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}))
            shown.endLine();
        else if (name == "input" && starts && tag.attribute("type").value_or("text") == "text")
            shown.add(tag.attribute("value").value_or(""));
        keepsSpaces_ = name == "pre" ? starts : keepsSpaces_;
    }

    /// Whether the tag is, or is within, an element whose text a reader of the cell does not see.
    bool isUnseen(const Token& tag) {
        const bool starts = tag.kind == Token::Kind::StartTag;
        if (unseenDepth_ > 0) {
            unseenDepth_ += tag.text != unseenName_ || tag.closesItself ? 0 : (starts ? 1 : -1);
            return true;
        }
        if (!starts || !(isHidden(tag) || isAmong(tag.text, {"comment", "select", "template", "rt", "svg"})))
            return false;
        unseenName_ = tag.text;
        unseenDepth_ = tag.closesItself || isAmong(tag.text, {"br", "hr", "img", "input", "wbr"}) ? 0 : 1;
        return true;
    }

    /// LibreOffice writes a cell's spaces as they are, and its line breaks as tags.
    void addText(std::string_view text) {
        if (cell() == nullptr || unseenDepth_ > 0)
            return;
        if (keepsSpaces_ || (isFromLibreOffice_ && text.find('\n') == std::string_view::npos))
            cell()->shown.addVerbatim(text);
        else
            cell()->shown.add(text);
    }

    /// A download that broke off ends within a table. So does a page that only leaves out the last end tags, but not in
    /// the middle of a row if it closes its other rows.
    void endPage() {
        const bool isUnfinished = !open_.empty() && !isAtEndOfBody_ && !open_.back().framesGrid();
        if (isUnfinished && closesRows_ && open_.back().isInRow())
            throw page_.damaged(QObject::tr("stops in the middle of a row"));
        while (!open_.empty())
            endTable();
        for (const FoundTable& table : found_)
            table.sheet->abruptEnd = isUnfinished ? std::optional(RowBatch::Oddity::EndsItsPage) : std::nullopt;
    }

    Markup& page_;
    Place place_;
    Tokenizer tokenizer_;
    std::shared_ptr<RowStore> store_;
    StoredValues values_;
    bool isFromLibreOffice_ = false;
    bool isAtEndOfBody_ = false;

    /// The innermost is the last.
    std::deque<PageTable> open_;
    std::size_t started_ = 0;
    std::vector<FoundTable> found_;
    bool closesRows_ = false;

    bool keepsSpaces_ = false;
    std::string unseenName_;
    int unseenDepth_ = 0;
};

} // namespace

std::vector<FoundTable> tablesOfPage(Markup& page, const InputFile& file, const Context& context) {
    return PageParser(page, file, context).parse();
}

} // namespace interfile::html
