#include "core/formats/grid/line_survey.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/file_end.h"
#include "core/formats/grid/held_rows.h"
#include "core/formats/grid/line_signs.h"
#include "core/formats/grid/stated_totals.h"

#include <QObject>

#include <map>
#include <set>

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
        HeldRows rows(file_.rows({.batchBytes = 256 * kibibyte, .stop = stop_}), footer(), stop_);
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
        /// Its cell with a word for a total among others, and the field of that.
        std::optional<FieldText> label;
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
        if (sign != Sign::None)
            suspect(rows, row, sign);
        else
            noteLabelsOfRow(rows, row);
    }

    /// Text that ordinary rows have too, such as `Population, total`, labels no total. It is sought in the first rows,
    /// and from then on in the fields where suspects have it.
    void noteLabelsOfRow(const RowBatch& rows, std::size_t row) {
        constexpr std::int64_t firstRows = 1000;
        const bool isEarly = ++ordinaryRows_ <= firstRows;
        for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
            if ((isEarly || hasLabel_[field]) && totalLabelOf(rows.stored(row, field)) == TotalLabel::Part)
                labelsOfRows_.emplace(field, rows.stored(row, field));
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

    void suspect(const RowBatch& rows, std::size_t row, Sign sign) {
        Suspect& added = suspects_.emplace_back(Suspect{rows.line(row), sign});
        for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
            const std::string_view cell = rows.cell(row, field, scratch_);
            if (isBlank(cell) && signs_.isAlwaysFilled(field))
                added.blanks.push_back(field);
            hasStatedNumber_[field] = hasStatedNumber_[field] || holdsNumber(cell);
            if (sign == Sign::Label && totalLabelOf(cell) == TotalLabel::Part) {
                added.label = {field, std::string(rows.stored(row, field))};
                hasLabel_[field] = true;
            }
        }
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
        if (end_.dataInFooter && (sifting_.isOneOfMany || sifting_.isFooterReused)) {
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

    /// A row that has only its numbers to speak for it needs a file that ends in a total.
    std::vector<TotalCandidate> candidates() const {
        const auto standsOut = [this](const Suspect& one) {
            return signs_.hasSeenRows() && !(one.label && labelsOfRows_.contains(*one.label)) &&
                   std::ranges::any_of(one.blanks, [this](std::size_t field) { return signs_.isAlwaysFilled(field); });
        };
        const auto last = std::ranges::find(suspects_, end_.lastLine, &Suspect::line);
        const bool endsInLabel = !end_.footerTotals.empty() || (last != suspects_.end() && last->sign == Sign::Total);
        const bool endsInTotal = endsInLabel || (last != suspects_.end() && standsOut(*last));
        const bool keepsTotals = sifting_.answers.has(Answer::KeepTotalRows);
        std::vector<TotalCandidate> found;
        for (const Suspect& one : suspects_) {
            if (keepsTotals && !isTotalInFooter(one.line))
                continue;
            if (one.sign == Sign::Total || (one.sign == Sign::Label && standsOut(one)))
                found.push_back({one.line, true});
            else if (one.sign == Sign::FullLabel ? endsInLabel
                                                 : one.sign == Sign::Numbers && endsInTotal && standsOut(one))
                found.push_back({one.line, false});
        }
        return found;
    }

    void setTotalsAside() {
        const std::vector<TotalCandidate> lines = candidates();
        if (lines.empty())
            return;
        auto [rows, halfTied] = tieTotals(file_, lines, survey_.lines, hasStatedNumber_, sifting_.declarations, stop_);
        for (TotalRow& row : rows) {
            row.isInFooter = isTotalInFooter(row.place.line);
            row.isAnswered = row.isInFooter || sifting_.answers.has(Answer::SkipTotalRows);
            if (!row.isInFooter)
                survey_.lines.push_back(row.place.line);
        }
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
    std::set<FieldText> labelsOfRows_;
    std::int64_t ordinaryRows_ = 0;
    std::map<Sign, SkippedKind> skipped_;
    std::int64_t rowsSinceCount_ = 0;
    LineSurvey survey_;
    Bytes scratch_;
};

} // namespace

LineSurvey surveyLines(const TableFile& file, const Sifting& sifting, const std::stop_token& stop) {
    return LineSurveyor(file, sifting, stop).survey();
}

} // namespace interfile
