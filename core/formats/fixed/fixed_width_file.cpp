#include "core/formats/fixed/fixed_width_file.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/fixed/line_reader.h"
#include "core/formats/grid/header.h"
#include "core/table/field_names.h"

#include <QRegularExpression>

namespace interfile::fixed {
namespace {

/// Finds characters in a line by their number.
class CharacterIndex {
public:
    void reset(std::string_view line) {
        line_ = line;
        offsets_.clear();
        if (characterCount(line) == line.size())
            return;
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (startsCharacter(line[at]))
                offsets_.push(static_cast<std::uint32_t>(at));
        }
    }

    /// Without padding, and only as much as the line has.
    std::string_view text(Field::Extent extent) const {
        const auto first = static_cast<std::size_t>(extent.start) - 1;
        const std::size_t start = offsetOf(first);
        const std::size_t end = offsetOf(first + static_cast<std::size_t>(extent.length));
        return trimmed(line_.substr(start, end - start));
    }

private:
    std::size_t offsetOf(std::size_t character) const {
        if (offsets_.empty())
            return std::min(character, line_.size());
        return character < offsets_.size() ? offsets_[character] : line_.size();
    }

    std::string_view line_;
    /// Empty for a line of ASCII.
    Buffer<std::uint32_t> offsets_;
};

/// The stretches of a line that lie in no field, to the end of the longest line.
std::vector<Field::Extent> gapsIn(Layout layout) {
    std::ranges::sort(layout, {}, [](const LayoutField& field) { return field.extent.start; });
    std::vector<Field::Extent> gaps;
    int next = 1;
    for (const LayoutField& field : layout) {
        if (field.extent.start > next)
            gaps.push_back({next, field.extent.start - next});
        next = std::max(next, field.extent.start + field.extent.length);
    }
    gaps.push_back({next, maxRowBytes});
    return gaps;
}

TopRow asTopRow(const QuotedRow& row) {
    TopRow top{row.line};
    std::ranges::transform(row.cells, std::back_inserter(top.cells), &QString::toStdString);
    return top;
}

class FixedRows final : public Source<RowBatch> {
public:
    FixedRows(LineReader lines, const Layout& layout, Place place, std::size_t batchBytes, bool isSeekable)
        : lines_(std::move(lines)), layout_(layout), gaps_(gapsIn(layout)), place_(std::move(place)),
          batchBytes_(batchBytes), isSeekable_(isSeekable) {}

    bool read(RowBatch& batch) override {
        const Bookmark start = lines_.upcoming();
        batch.reset(layout_.size(), place_);
        if (isSeekable_)
            batch.findings.bookmark = start;
        do {
            const std::int64_t number = lines_.upcoming().line;
            const auto line = lines_.next();
            if (!line)
                break;
            addRow(*line, number, batch);
        } while (std::cmp_less(lines_.upcoming().offset - start.offset, batchBytes_) &&
                 batch.footprint() < 4 * batchBytes_);
        batch.findings.work = lines_.position() - std::exchange(reportedPosition_, lines_.position());
        return lines_.upcoming().line > start.line;
    }

private:
    void addRow(std::string_view line, std::int64_t number, RowBatch& batch) {
        if (trimmed(line).empty() || line == endOfFileMark) {
            ++batch.findings.emptyLines;
            return;
        }
        characters_.reset(line);
        for (const LayoutField& field : layout_)
            batch.addCell(characters_.text(field.extent));
        batch.endRow(number);
        if (std::ranges::any_of(gaps_, [this](Field::Extent gap) { return !characters_.text(gap).empty(); }))
            takeTextOutside(batch);
    }

    /// An amount whose first digits or whose sign lie outside its field would be read as another.
    void takeTextOutside(RowBatch& batch) const {
        static const QRegularExpression amount(R"(\A[\d,.']*\d[.,]\d+\z)");
        static const QRegularExpression start(R"((\A|\s)[-(\d][\d,.']*\z)");
        static const QRegularExpression end(R"(\A(-|\)|CR)(\s|\z))");
        const std::size_t row = batch.size() - 1;
        for (const Field::Extent gap : gaps_) {
            const QString outside = toQString(characters_.text(gap));
            for (const LayoutField& field : layout_) {
                const auto touches = [&](int last) {
                    return !characters_.text({last, 1}).empty() && !characters_.text({last + 1, 1}).empty();
                };
                const bool isCutAtStart = gap.start + gap.length == field.extent.start &&
                                          touches(field.extent.start - 1) && outside.contains(start);
                const bool isCutAtEnd = field.extent.start + field.extent.length == gap.start &&
                                        touches(gap.start - 1) && outside.contains(end);
                if ((isCutAtStart || isCutAtEnd) && toQString(characters_.text(field.extent)).contains(amount)) {
                    batch.condemn(
                        row,
                        {{.field = field.name},
                         QObject::tr("The amount reaches beyond its field, into %1. Widen the field in the layout.")
                             .arg(quoted(outside))});
                    batch.truncate(row);
                    return;
                }
            }
        }
        batch.findings.oddRows.push_back({batch.line(row), RowBatch::Oddity::TextOutsideFields});
    }

    LineReader lines_;
    const Layout& layout_;
    std::vector<Field::Extent> gaps_;
    Place place_;
    std::size_t batchBytes_;
    bool isSeekable_;
    CharacterIndex characters_;
    std::int64_t reportedPosition_ = 0;
};

class FixedWidthFile final : public TableFile {
public:
    FixedWidthFile(InputFile file, Layout layout, const ReadOptions& options, const std::stop_token& stop)
        : file_(std::move(file)), layout_(std::move(layout)), encoding_(encodingOf(file_, options.encoding)) {
        info_ = {.place = file_.place(),
                 .size = file_.size(),
                 .dialect = {.format = Dialect::Format::FixedWidth,
                             .isCompressed = encoding_.isCompressed,
                             .encoding = {encoding_.name, !options.encoding.isEmpty() && !encoding_.hasMark},
                             .hasByteOrderMark = encoding_.hasMark,
                             .skip = {options.skip.value_or(0), options.skip.has_value()},
                             .hasHeader = false}};
        addFields();
        findRecordLength();
        findFirstRow(options, stop);
    }

    const TableInfo& info() const override { return info_; }
    std::vector<FieldDeclaration> declarations() const override { return declarations_; }
    std::int64_t skippedLines() const override { return firstRow_.line - 1; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    void verifyUnchanged() const override { file_.verifyUnchanged(); }

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<FixedRows>(
            LineReader(file_, encoding_, request.from.value_or(firstRow_), recordLength_), layout_, file_.place(),
            request.batchBytes, encoding_.isSeekable());
    }

private:
    void addFields() {
        QStringList names;
        std::ranges::transform(layout_, std::back_inserter(names), &LayoutField::name);
        for (const QString& name : uniqueNames(names)) {
            const LayoutField& field = layout_[info_.fields.size()];
            info_.fields.push_back({.name = name, .extent = field.extent});
            if (!field.type.isEmpty())
                declarations_.push_back(declare(name, field.type));
        }
    }

    /// A mainframe's file may have no line ends at all, only rows of one length.
    void findRecordLength() {
        const std::size_t width = widthOf(layout_);
        const std::size_t enough = std::max(64 * kibibyte, std::min(8 * width, maxRowBytes));
        TextStream stream(file_, encoding_);
        Bytes head;
        while (head.size() < enough && stream.appendTo(head, enough)) {
        }
        const std::string_view text = viewOf(head);
        if (trimmed(text).empty() && head.size() < enough)
            throw Failure(Failure::Kind::Data, {file_.place(), QObject::tr("The file is empty.")});
        if (text.find_first_of("\r\n") == std::string_view::npos && text.find(nextLine) == std::string_view::npos &&
            characterCount(text) >= 2 * width) {
            recordLength_ = width;
            info_.notes.push_back({file_.place(), QObject::tr("The file has no line ends, and was read as rows of the "
                                                              "layout's %1 characters.")
                                                      .arg(width)});
        }
    }

    void findFirstRow(const ReadOptions& options, const std::stop_token& stop) {
        constexpr std::size_t mostTitles = 100;
        LineReader lines(file_, encoding_, {0, 1}, recordLength_);
        for (std::int64_t number = 1; number <= info_.dialect.skip.value; ++number) {
            throwIfStopped(stop);
            const auto title = lines.next();
            if (!title)
                break;
            if (!isBlank(*title) && info_.titles.size() < mostTitles)
                info_.titles.push_back(cellsOf(*title, number));
        }
        firstRow_ = lines.upcoming();
        const auto line = lines.next();
        if (lines.lineEnd().starts_with('\r'))
            info_.dialect.lineEnd = lines.lineEnd();
        const QuotedRow row = cellsOf(line.value_or(""), firstRow_.line);
        if (options.areReused && !info_.titles.empty())
            doubtSkippedLine(asTopRow(info_.titles.back()), asTopRow(row), info_);
        if (options.hasHeader && hasNames(row)) {
            info_.questions.push_back(question(
                file_.place().at(row.line), QObject::tr("This line looks like a header. Is it one, or the first row?"),
                {{Fix::Action::SkipLines, {}, QString::number(row.line)}, {Fix::Action::ReadWithoutHeader}}, {row}));
        }
    }

    QuotedRow cellsOf(std::string_view line, std::int64_t number) const {
        CharacterIndex characters;
        characters.reset(line);
        QuotedRow row{number};
        for (const LayoutField& field : layout_)
            row.cells << toQString(characters.text(field.extent));
        return row;
    }

    bool hasNames(const QuotedRow& row) const {
        auto cell = row.cells.begin();
        const auto named = std::ranges::count_if(
            layout_, [&](const LayoutField& field) { return nameSimilarity(*cell++, field.name) > 0.7; });
        return named * 2 > std::ssize(layout_);
    }

    InputFile file_;
    Layout layout_;
    Encoding encoding_;
    TableInfo info_;
    std::vector<FieldDeclaration> declarations_;
    std::size_t recordLength_ = 0;
    Bookmark firstRow_;
};

} // namespace

std::unique_ptr<const TableFile> openFixedWidthFile(const InputFile& file, const Layout& layout,
                                                    const ReadOptions& options, const std::stop_token& stop) {
    return std::make_unique<FixedWidthFile>(file, layout, options, stop);
}

} // namespace interfile::fixed
