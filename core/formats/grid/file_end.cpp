// The rows are taken from the top down. Each is held against those that were taken as data before it. One that does not
// fit starts a run of suspects, and the next that does makes data of them all. The suspects that are left are remarks.

#include "core/formats/grid/file_end.h"

#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/row_clues.h"
#include "core/io/text_stream.h"

namespace interfile {
namespace {

/// What the rows that were taken as data have in one field.
struct ColumnHabit {
    int numbers = 0;
    int dates = 0;
    int texts = 0;
    /// Texts without a digit, which are no codes.
    int words = 0;
    bool hasBlanks = false;
    bool hasSpaces = false;
    std::size_t longest = 0;

    void see(std::string_view cell, CellKind kind) {
        numbers += isNumber(kind) ? 1 : 0;
        dates += kind == CellKind::Date ? 1 : 0;
        texts += kind == CellKind::Text ? 1 : 0;
        words += kind == CellKind::Text && std::ranges::none_of(cell, isDigit) ? 1 : 0;
        hasBlanks |= kind == CellKind::Blank;
        hasSpaces |= trimmed(cell).find(' ') != std::string_view::npos;
        longest = std::max(longest, cell.size());
    }

    /// A code such as A17 may well follow 1 and 2.
    bool refuses(std::string_view text) const {
        const bool isCode = std::ranges::any_of(text, isDigit) &&
                            std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > ' '; });
        return numbers + dates > texts && !isCode;
    }

    bool findsWordy(std::string_view text) const {
        constexpr std::size_t shortestSentence = 24;
        const auto spaces = std::ranges::count(text, ' ');
        const bool isAmongCodes = texts > 0 && words == 0 && std::ranges::none_of(text, isDigit);
        return text.ends_with(':') || isAmongCodes ||
               (spaces > 1 && (!hasSpaces || text.size() > std::max(2 * longest, shortestSentence)));
    }
};

/// One row, held against the habits.
struct RowFit {
    int filled = 0;
    int values = 0;
    int numbers = 0;
    /// Numbers in fields of numbers.
    int amounts = 0;
    /// Texts in fields of numbers or dates.
    int misplaced = 0;
    int wordy = 0;
    bool leavesBlank = false;

    bool misfits() const { return misplaced == filled || (leavesBlank && misplaced + wordy > 0); }
};

class EndJudge {
public:
    explicit EndJudge(const RowBatch& rows) : rows_(rows), habits_(rows.fieldCount()) {}

    FileEnd judge(std::int64_t footer) && {
        findFooter(footer);
        std::size_t row = 0;
        for (; row < rows_.size() && rows_.line(row) < end_.footerLine(); ++row)
            take(row);
        settleRemarks();
        for (; row < rows_.size(); ++row)
            judgeInFooter(row);
        return std::move(end_);
    }

private:
    void findFooter(std::int64_t count) {
        std::vector<QuotedRow>& all = end_.footer;
        for (std::size_t row = rows_.size(); row-- > 0 && std::ssize(all) < count;)
            all.push_back(rows_.quoted(row));
        for (const BadRow& row : rows_.findings.badRows)
            all.push_back({row.reason.place.line, {toQString(row.text)}});
        std::ranges::sort(all, {}, &QuotedRow::line);
        all.erase(all.begin(), all.end() - std::min(count, std::ssize(all)));
    }

    RowFit fitOf(std::size_t row) {
        RowFit fit;
        for (std::size_t field = 0; field < habits_.size(); ++field) {
            const std::string_view cell = trimmed(rows_.cell(row, field, scratch_));
            const CellKind kind = kindOfCell(cell);
            const ColumnHabit& habit = habits_[field];
            fit.filled += kind != CellKind::Blank ? 1 : 0;
            fit.values += isValue(kind) ? 1 : 0;
            fit.numbers += isNumber(kind) ? 1 : 0;
            fit.amounts += isNumber(kind) && habit.numbers > 0 ? 1 : 0;
            fit.misplaced += kind == CellKind::Text && habit.refuses(cell) ? 1 : 0;
            fit.wordy += kind == CellKind::Text && habit.findsWordy(cell) ? 1 : 0;
            fit.leavesBlank |= kind == CellKind::Blank && !habit.hasBlanks;
        }
        return fit;
    }

    bool isFurniture(std::size_t row) const {
        return isRule(rows_.stored(row, 0, rows_.fieldCount())) ||
               (rows_.rowText(row).find(' ') != std::string_view::npos && statedRowCount(rows_, row));
    }

    bool isTotal(std::size_t row, const RowFit& fit) const {
        const TotalLabel label = fit.numbers > 0 ? totalLabelOf(rows_, row) : TotalLabel::None;
        return (label == TotalLabel::Whole && !hasRecurringLabel(row, fit)) ||
               (label != TotalLabel::None && label != TotalLabel::Whole && fit.leavesBlank) ||
               std::ranges::binary_search(rows_.findings.summingLines, rows_.line(row));
    }

    /// As a vendor called Total has in a dated row, or a flag of stars in a full one, and not for the first time.
    bool hasRecurringLabel(std::size_t row, const RowFit& fit) const {
        for (std::size_t field = 0; field < habits_.size(); ++field) {
            const std::string_view cell = rows_.stored(row, field);
            const bool mayRecur =
                fit.values > fit.numbers ? totalLabelOf(cell) == TotalLabel::Whole : isStars(cell) && !fit.leavesBlank;
            for (std::size_t above = 0; mayRecur && above < row; ++above) {
                if (rows_.stored(above, field) == cell)
                    return true;
            }
        }
        return false;
    }

    void take(std::size_t row) {
        if (isFurniture(row))
            return;
        const RowFit fit = fitOf(row);
        const bool hasGap = nextLine_ > 0 && rows_.line(row) > nextLine_;
        nextLine_ = rows_.line(row) + countLineBreaks(rows_.rowText(row));
        const bool isSetApart = (hasGap && gapsInData_ < 2) || end_.endsInTotal;
        const bool isLoneText = fit.leavesBlank && fit.values == 0 && (isSetApart || !suspects_.empty());
        if (const bool total = isTotal(row, fit);
            total || !hasData_ || fit.filled == 0 || fit.filled > 2 || !(fit.misfits() || isLoneText)) {
            takeAsTable(row, total, hasGap);
            return;
        }
        if (suspects_.empty())
            end_.areRemarksInDoubt = !end_.endsInTotal && !(isSetApart && fit.misfits());
        end_.areRemarksInDoubt |= fit.amounts > 0;
        suspects_.push_back(row);
    }

    void takeAsTable(std::size_t row, bool total, bool hasGap) {
        suspects_.clear();
        end_.lastLine = rows_.line(row);
        end_.endsInTotal = total;
        end_.endsWithGap =
            hasData_ && fitOf(row).leavesBlank && hasNumber(rows_, row) && !holdsNumber(rows_.cell(row, 0, scratch_));
        // Headings of sections leave blank what no row of data does.
        if (total || (fitOf(row).filled == 1 && habits_.size() > 2 && !hasNumber(rows_, row) && totalsFollow(row)))
            return;
        hasData_ = true;
        gapsInData_ += hasGap ? 1 : 0;
        for (std::size_t field = 0; field < habits_.size(); ++field) {
            const std::string_view cell = rows_.cell(row, field, scratch_);
            habits_[field].see(cell, kindOfCell(cell));
        }
    }

    bool totalsFollow(std::size_t row) const {
        while (++row < rows_.size()) {
            if (totalLabelOf(rows_, row) != TotalLabel::None)
                return true;
        }
        return false;
    }

    void settleRemarks() {
        if (suspects_.empty())
            return;
        for (const std::size_t row : suspects_)
            end_.remarks.push_back(rows_.quoted(row));
        const auto isBelow = [this](const BadRow& row) { return row.reason.place.line > end_.remarks.front().line; };
        end_.footerWithRemarks = static_cast<std::int64_t>(rows_.size() - suspects_.front()) +
                                 std::ranges::count_if(rows_.findings.badRows, isBelow);
    }

    void judgeInFooter(std::size_t row) {
        const RowFit fit = fitOf(row);
        const bool isRemark = fit.leavesBlank && fit.filled <= 2 && (fit.wordy > 0 || fit.values == 0);
        if (isTotal(row, fit) || (fit.leavesBlank && fit.numbers == fit.filled)) {
            end_.footerTotals.push_back(rows_.line(row));
        } else if (!isFurniture(row) && fit.misplaced == 0 && !isRemark) {
            const auto found = std::ranges::lower_bound(end_.footer, rows_.line(row), {}, &QuotedRow::line);
            end_.dataInFooter = static_cast<std::size_t>(found - end_.footer.begin());
        }
    }

    const RowBatch& rows_;
    std::vector<ColumnHabit> habits_;
    bool hasData_ = false;
    int gapsInData_ = 0;
    std::int64_t nextLine_ = 0;
    std::vector<std::size_t> suspects_;
    FileEnd end_;
    Bytes scratch_;
};

} // namespace

FileEnd judgeEnd(const RowBatch& lastRows, std::int64_t footer) {
    return EndJudge(lastRows).judge(footer);
}

} // namespace interfile
