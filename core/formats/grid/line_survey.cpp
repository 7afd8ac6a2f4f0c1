#include "core/formats/grid/line_survey.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/file_end.h"
#include "core/formats/grid/held_rows.h"
#include "core/formats/grid/line_signs.h"
#include "core/formats/grid/row_clues.h"
#include "core/formats/grid/stated_totals.h"

#include <QObject>

#include <map>

namespace interfile {
namespace {

constexpr std::size_t mostInEvidence = 10;

std::vector<QuotedRow> firstFew(std::span<const QuotedRow> rows) {
    return {rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), mostInEvidence))};
}

QString rowsInWords(std::span<const QuotedRow> rows) {
    QStringList quotes;
    std::ranges::transform(firstFew(rows), std::back_inserter(quotes), &QuotedRow::inWords);
    return quotes.join(", ");
}

Fix footerOf(std::int64_t rows) {
    return {Fix::Action::DropFooter, {}, QString::number(rows)};
}

class LineSurveyor {
public:
    LineSurveyor(const TableFile& file, const Sifting& sifting, std::stop_token stop)
        : file_(file), sifting_(sifting), stop_(std::move(stop)), signs_(file.info()),
          hasStatedNumber_(file.info().fields.size()), hasLabel_(hasStatedNumber_) {}

    LineSurvey survey() && {
        const ReadRequest request{.batchBytes = 256 * kibibyte, .stop = stop_};
        HeldRows rows(file_.rows(request), footer(), request);
        for (RowBatch batch; rows.read(batch);) {
            if (const auto lastRows = rows.takeLastRows())
                takeEnd(judgeEnd(*lastRows, footer()));
            rowsSinceCount_ += std::ssize(batch.findings.badRows);
            for (std::size_t row = 0; sifting_.seeksLines && row < batch.size(); ++row)
                see(batch, row);
        }
        for (const QuotedRow& row : end_.footer) {
            if (!isTotalInFooter(row.line))
                survey_.lines.push_back(row.line);
        }
        std::ranges::sort(survey_.lines);
        survey_.findings.skipped = std::ssize(survey_.lines) + std::ssize(end_.footerTotals);
        survey_.footerLine = end_.footerLine();
        survey_.remarksLine = end_.remarks.empty() ? end_.footerLine() : end_.remarks.front().line;
        tellOfSkippedLines();
        tellOfEnd();
        setTotalsAside();
        return std::move(survey_);
    }

private:
    using FieldText = std::pair<std::size_t, std::string>;

    /// A line with a sign of a total, and the fields that it leaves blank where all rows until then had a value.
    struct Suspect {
        std::int64_t line = 0;
        Sign sign = Sign::Label;
        std::vector<std::size_t> blanks;
        /// Its cell with a word for a total, and the field of that, unless nothing but a total could have it.
        std::optional<FieldText> label;
        /// Whether that may as well be a name, as one that stands after all of a full row's numbers may.
        bool mayBeName = false;
        bool isDated = false;
    };

    struct SkippedKind {
        QuotedRow first;
        std::int64_t count = 0;
    };

    std::int64_t footer() const { return sifting_.footer.value_or(0); }
    Place placeOf(std::int64_t line) const { return file_.info().place.at(line); }
    bool isTotalInFooter(std::int64_t line) const { return std::ranges::binary_search(end_.footerTotals, line); }

    void takeEnd(FileEnd end) {
        end_ = std::move(end);
        const bool keepsRemarks = sifting_.footer == 0 && (end_.areRemarksInDoubt || !sifting_.isOneOfMany);
        if (keepsRemarks || !sifting_.seeksLines)
            end_.remarks.clear();
        if (!sifting_.seeksLines)
            end_.footerTotals.clear();
    }

    void see(const RowBatch& rows, std::size_t row) {
        const std::int64_t line = rows.line(row);
        if (line >= end_.footerLine()) {
            if (isTotalInFooter(line))
                suspect(rows, row, Sign::Total);
            return;
        }
        if (std::ranges::binary_search(end_.remarks, line, {}, &QuotedRow::line)) {
            survey_.lines.push_back(line);
            return;
        }
        const bool isLastTotal =
            line == end_.lastLine && end_.endsInTotal && totalLabelOf(rows, row) == TotalLabel::Whole;
        const Sign sign = isLastTotal ? Sign::Total : signs_.of(rows, row);
        if (sign == Sign::Rule || sign == Sign::Heading || sign == Sign::RowCount || sign == Sign::OtherHeader) {
            skip(rows, row, sign);
            return;
        }
        ++rowsSinceCount_;
        if (sign != Sign::None || hintsAtTotal(rows, row) || (line == end_.lastLine && end_.endsWithGap))
            suspect(rows, row, sign);
        if (sign == Sign::None)
            noteLabelsOfRow(rows, row);
    }

    /// Text that ordinary rows have too, such as `Population, total`, labels no total. It is sought in the first rows,
    /// and from then on in the fields where suspects have it.
    void noteLabelsOfRow(const RowBatch& rows, std::size_t row) {
        constexpr std::int64_t firstRows = 1000;
        const bool isEarly = ++ordinaryRows_ <= firstRows;
        for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
            if ((isEarly || hasLabel_[field]) && totalLabelOf(rows.stored(row, field)) != TotalLabel::None)
                ++labelsOfRows_[{field, std::string(rows.stored(row, field))}];
        }
    }

    void skip(const RowBatch& rows, std::size_t row, Sign sign) {
        survey_.lines.push_back(rows.line(row));
        if (skipped_[sign].count++ == 0)
            skipped_[sign].first = rows.quoted(row);
        if (sign == Sign::OtherHeader) {
            refuse(rows.quoted(row),
                   QObject::tr("This line is a header with other fields, or with them in another order: %1. Save each "
                               "table as a file of its own, and open their folder."));
        }
        if (sign != Sign::RowCount)
            return;
        if (const std::int64_t counted = std::exchange(rowsSinceCount_, 0); statedRowCount(rows, row) != counted) {
            refuse(rows.quoted(row), QObject::tr("The file says %2, but has %1 above this line. Export it again.")
                                         .arg(countedRows(counted)));
        }
    }

    /// `text` has a place for the row.
    void refuse(const QuotedRow& row, const QString& text) {
        if (!survey_.refusal)
            survey_.refusal = {placeOf(row.line), text.arg(row.inWords()), {}, {row}};
    }

    /// With no `sign`, the row only hints at a total.
    void suspect(const RowBatch& rows, std::size_t row, Sign sign) {
        Suspect& added =
            suspects_.emplace_back(Suspect{.line = rows.line(row), .sign = sign, .isDated = hasDate(rows, row)});
        const TotalLabel strongest = totalLabelOf(rows, row);
        bool hasNumberAfterLabel = false;
        bool hasBlanks = false;
        for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
            const std::string_view cell = rows.cell(row, field, scratch_);
            hasBlanks |= isBlank(cell);
            if (isBlank(cell) && signs_.isAlwaysFilled(field))
                added.blanks.push_back(field);
            const bool isLabel = strongest != TotalLabel::None && totalLabelOf(cell) == strongest;
            hasNumberAfterLabel = !isLabel && (hasNumberAfterLabel || holdsNumber(cell));
            hasStatedNumber_[field] = hasStatedNumber_[field] || holdsNumber(cell);
            if (isLabel && (strongest != TotalLabel::Whole || added.isDated || isStars(cell))) {
                added.label = {field, std::string(rows.stored(row, field))};
                hasLabel_[field] = true;
            }
        }
        added.mayBeName =
            strongest == TotalLabel::Part || (strongest == TotalLabel::Whole && !hasBlanks && !hasNumberAfterLabel);
    }

    /// By ordinary rows. One that only hints at a total is such a row itself.
    bool isLabelShared(const Suspect& one) const {
        const auto found = one.label ? labelsOfRows_.find(*one.label) : labelsOfRows_.end();
        return found != labelsOfRows_.end() && found->second > (one.sign == Sign::None ? 1 : 0);
    }

    bool standsOut(const Suspect& one) const {
        return signs_.hasSeenRows() && !isLabelShared(one) &&
               std::ranges::any_of(one.blanks, [this](std::size_t field) { return signs_.isAlwaysFilled(field); });
    }

    void tellOfSkippedLines() {
        for (const auto& [sign, kind] : skipped_) {
            const QString what =
                sign == Sign::Rule ? counted(kind.count, QObject::tr("Skipped %1 line of dashes: "),
                                             QObject::tr("Skipped %1 lines of dashes, such as "))
                : sign == Sign::RowCount
                    ? QObject::tr("Skipped the count of rows, which is right: ")
                    : counted(kind.count, QObject::tr("Skipped %1 line that repeats the header or a title: "),
                              QObject::tr("Skipped %1 lines that repeat the header or a title, such as "));
            survey_.findings.notes.push_back({placeOf(kind.first.line), what + kind.first.inWords()});
        }
    }

    void tellOfEnd() {
        auto& findings = survey_.findings;
        if (!end_.remarks.empty() && end_.areRemarksInDoubt) {
            findings.questions.push_back(question(
                placeOf(end_.remarks.front().line),
                QObject::tr(
                    "From this line on, the file does not look like the rows above. Are these remarks, or data?"),
                {footerOf(end_.footerWithRemarks), footerOf(0)}, firstFew(end_.remarks)));
        } else if (!end_.remarks.empty()) {
            findings.notes.push_back({placeOf(end_.remarks.front().line),
                                      counted(std::ssize(end_.remarks), QObject::tr("Skipped %1 remark at the end: "),
                                              QObject::tr("Skipped %1 remarks at the end: ")) +
                                          rowsInWords(end_.remarks)});
        }
        if (end_.dataInFooter && sifting_.isFooterReused) {
            findings.questions.push_back(question(
                placeOf(end_.footer[*end_.dataInFooter].line),
                QObject::tr(
                    "The job leaves out the last %1, but in this file that would take a row that looks like data.")
                    .arg(countedRows(footer())),
                {footerOf(std::ssize(end_.footer) - static_cast<std::int64_t>(*end_.dataInFooter) - 1)},
                {end_.footer[*end_.dataInFooter]}));
        } else if (!end_.footer.empty()) {
            findings.notes.push_back(
                {placeOf(end_.footerLine()),
                 counted(std::ssize(end_.footer), QObject::tr("Left out %1 row at the end, as asked: "),
                         QObject::tr("Left out %1 rows at the end, as asked: ")) +
                     rowsInWords(end_.footer)});
        }
    }

    /// Empty for a row of data. One without a label needs a file that ends in a total.
    std::optional<TotalCandidate::Kind> kindOf(const Suspect& one, bool endsInLabel, bool endsInTotal) const {
        using enum TotalCandidate::Kind;
        if (one.sign == Sign::Total)
            return Sure;
        if (one.sign == Sign::Numbers)
            return endsInTotal && standsOut(one) ? std::optional(Unlabelled) : std::nullopt;
        if (one.sign == Sign::Label && standsOut(one))
            return one.mayBeName ? Named : Sure;
        if (one.sign == Sign::FullLabel && (endsInLabel || one.mayBeName))
            return endsInLabel ? std::optional(Unlabelled) : std::nullopt;
        return isLabelShared(one) ? std::nullopt : std::optional(Hinted);
    }

    std::vector<TotalCandidate> candidates() const {
        const auto last = std::ranges::find(suspects_, end_.lastLine, &Suspect::line);
        const bool endsInLabel = !end_.footerTotals.empty() || (last != suspects_.end() && last->sign == Sign::Total);
        const bool endsInTotal = endsInLabel || (last != suspects_.end() && standsOut(*last));
        const bool keepsTotals = sifting_.answers.has(Answer::KeepTotalRows);
        std::vector<TotalCandidate> found;
        for (const Suspect& one : suspects_) {
            if (const auto kind = kindOf(one, endsInLabel, endsInTotal);
                kind && (!keepsTotals || isTotalInFooter(one.line)))
                found.push_back({one.line, *kind, one.isDated});
        }
        return found;
    }

    /// As `3,Total` after `1,Shell` and `2,BP` does. If it does not tie, that is asked.
    std::optional<QuotedRow> lastRowIfName(const std::vector<TotalRow>& rows) const {
        const auto last = std::ranges::find(suspects_, end_.lastLine, &Suspect::line);
        if (rows.empty() || rows.back().place.line != end_.lastLine || last->sign != Sign::Total || !last->mayBeName ||
            std::ranges::none_of(rows.back().totals, &StatedTotal::ties))
            return std::nullopt;
        return QuotedRow{end_.lastLine, rows.back().cells};
    }

    void setTotalsAside() {
        const std::vector<TotalCandidate> lines = candidates();
        if (lines.empty())
            return;
        auto [rows, halfTied, doubtful] =
            tieTotals(file_, lines, survey_.lines, hasStatedNumber_, sifting_.declarations, stop_);
        for (TotalRow& row : rows) {
            row.isInFooter = isTotalInFooter(row.place.line);
            row.isAnswered = row.isInFooter || sifting_.answers.has(Answer::SkipTotalRows);
            if (!row.isInFooter)
                survey_.lines.push_back(row.place.line);
        }
        doubtful = doubtful ? doubtful : lastRowIfName(rows);
        if (doubtful && !sifting_.answers.has(Answer::SkipTotalRows))
            survey_.findings.questions.push_back(totalOrDataQuestion(file_.info().place, *doubtful));
        survey_.findings.totalRows = std::move(rows);
        if (halfTied && !sifting_.footer) {
            survey_.lines.push_back(halfTied->line);
            survey_.findings.questions.push_back(
                question(placeOf(halfTied->line),
                         QObject::tr("Some numbers of this last row are the sums of the rows above, and some are not. "
                                     "Is it a total, or data?"),
                         {footerOf(end_.footerWithRemarks + 1), footerOf(0)}, {*halfTied}));
        }
        std::ranges::copy(end_.footerTotals, std::back_inserter(survey_.lines));
        std::ranges::sort(survey_.lines);
    }

    const TableFile& file_;
    const Sifting& sifting_;
    std::stop_token stop_;
    LineSigns signs_;
    FileEnd end_;
    std::vector<Suspect> suspects_;
    std::vector<bool> hasStatedNumber_;
    std::vector<bool> hasLabel_;
    std::map<FieldText, std::int64_t> labelsOfRows_;
    std::int64_t ordinaryRows_ = 0;
    std::map<Sign, SkippedKind> skipped_;
    std::int64_t rowsSinceCount_ = 0;
    LineSurvey survey_;
    Bytes scratch_;
};

} // namespace

QString LineSurvey::reasonFor(std::int64_t line) const {
    if (std::ranges::binary_search(findings.totalRows, line, {}, [](const TotalRow& row) { return row.place.line; }))
        return QObject::tr("Total row");
    if (line >= remarksLine)
        return line >= footerLine ? QObject::tr("Footer, left out as asked") : QObject::tr("Remark at the end");
    return QObject::tr("Repeated header or title, line of dashes, or count of rows");
}

Message totalOrDataQuestion(const Place& table, const QuotedRow& row) {
    return question(table.at(row.line),
                    QObject::tr("A number in this row is the sum of rows above it. Is the row a total, or data?"),
                    {answering(Answer::SkipTotalRows), answering(Answer::KeepTotalRows)},
                    row.cells.isEmpty() ? std::vector<QuotedRow>() : std::vector{row});
}

LineSurvey surveyLines(const TableFile& file, const Sifting& sifting, const std::stop_token& stop) {
    return LineSurveyor(file, sifting, stop).survey();
}

} // namespace interfile
