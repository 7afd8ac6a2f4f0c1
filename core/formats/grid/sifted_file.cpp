#include "core/formats/grid/sifted_file.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/grid/file_end.h"
#include "core/formats/grid/held_rows.h"
#include "core/formats/grid/line_signs.h"
#include "core/formats/grid/row_clues.h"
#include "core/table/wrapped_file.h"

#include <atomic>
#include <mutex>
#include <ranges>

namespace interfile {
namespace {

class SiftedFile final : public WrappedFile {
public:
    SiftedFile(std::unique_ptr<const TableFile> file, Sifting sifting)
        : WrappedFile(std::move(file)), sifting_(std::move(sifting)) {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override;

    const Sifting& sifting() const { return sifting_; }

    /// So many rows from the top are known to hint at no total, and the next reader need not search them.
    std::atomic<std::size_t>& rowsWithoutHint() const { return rowsWithoutHint_; }

    /// Likewise, whether its last rows are known to show no sign.
    std::atomic<bool>& hasPlainEnd() const { return hasPlainEnd_; }

    /// Null until it has been made. It then lasts as long as the file.
    const LineSurvey* finishedSurvey() const {
        const std::scoped_lock lock(mutex_);
        return survey_ ? &*survey_ : nullptr;
    }

    /// Readers that need it at the same moment each make their own, so that none waits for one that cannot be stopped.
    const LineSurvey& survey(const std::stop_token& stop) const {
        if (const LineSurvey* finished = finishedSurvey())
            return *finished;
        LineSurvey made = surveyLines(original(), sifting_, stop);
        const std::scoped_lock lock(mutex_);
        return survey_ ? *survey_ : survey_.emplace(std::move(made));
    }

private:
    Sifting sifting_;
    mutable std::atomic<std::size_t> rowsWithoutHint_ = 0;
    mutable std::atomic<bool> hasPlainEnd_ = false;
    mutable std::mutex mutex_;
    mutable std::optional<LineSurvey> survey_;
};

class SiftedRows final : public Source<RowBatch> {
public:
    SiftedRows(const SiftedFile& file, std::unique_ptr<Source<RowBatch>> rows, const ReadRequest& request)
        : file_(file), stop_(request.stop), rows_(std::move(rows), file.sifting().footer.value_or(0), request),
          signs_(file.info()), survey_(file.finishedSurvey()), isFromTop_(!request.from),
          quotesOtherLines_(request.quotesOtherLines) {}

    bool read(RowBatch& batch) override {
        if (!rows_.read(batch))
            return survey_ != nullptr && tellFindings(batch);
        if (survey_ == nullptr && showsSigns(batch))
            takeSurvey(batch);
        if (survey_ != nullptr)
            removeLines(batch);
        else if (batch.size() > 0 && isFromTop_)
            lastLineGiven_ = batch.line(batch.size() - 1);
        return true;
    }

private:
    bool showsSigns(const RowBatch& batch) {
        const auto lastRows = rows_.takeLastRows();
        if (lastRows && file_.sifting().footer > 0)
            return true;
        if (!file_.sifting().seeksLines)
            return false;
        return file_.sifting().answers.has(Answer::SkipTotalRows) || signs_.areIn(batch) || hasHintNearTop(batch) ||
               (lastRows && showsSignsAtEnd(*lastRows));
    }

    bool showsSignsAtEnd(const RowBatch& lastRows) const {
        if (isFromTop_ && file_.hasPlainEnd())
            return false;
        const FileEnd end = judgeEnd(lastRows, 0);
        if (end.endsInTotal || end.endsWithGap || !end.remarks.empty() || hasHint(lastRows, 0, lastRows.size()))
            return true;
        if (isFromTop_)
            file_.hasPlainEnd() = true;
        return false;
    }

    bool hasHintNearTop(const RowBatch& batch) {
        const std::size_t above = std::exchange(rowsSeen_, rowsSeen_ + batch.size());
        const std::size_t start = std::max(above, file_.rowsWithoutHint().load());
        const std::size_t end = std::min<std::size_t>(rowsSeen_, sampleRows);
        if (!isFromTop_ || start >= end)
            return false;
        if (hasHint(batch, start - above, end - above))
            return true;
        file_.rowsWithoutHint() = end;
        return false;
    }

    static bool hasHint(const RowBatch& rows, std::size_t start, std::size_t end) {
        return std::ranges::any_of(std::views::iota(start, end),
                                   [&](std::size_t row) { return hintsAtTotal(rows, row); });
    }

    /// Hints are sought only in the first and the last rows, so the survey may find a total that has passed as a row.
    /// The answer makes the next reader start with the survey.
    void takeSurvey(RowBatch& batch) {
        survey_ = &file_.survey(stop_);
        if (!survey_->lines.empty() && survey_->lines.front() <= lastLineGiven_) {
            const std::vector<TotalRow>& totals = survey_->findings.totalRows;
            batch.findings.questions.push_back(totalOrDataQuestion(
                batch.origin(), {survey_->lines.front(), totals.empty() ? QStringList() : totals.front().cells}));
        }
    }

    void removeLines(RowBatch& batch) const {
        const auto isSetAside = [this](std::int64_t line) { return std::ranges::binary_search(survey_->lines, line); };
        std::vector<std::size_t> leaving;
        auto next = batch.size() == 0 ? survey_->lines.end() : std::ranges::lower_bound(survey_->lines, batch.line(0));
        for (std::size_t row = 0; row < batch.size() && next != survey_->lines.end(); ++row) {
            while (next != survey_->lines.end() && *next < batch.line(row))
                ++next;
            if (next == survey_->lines.end() || *next != batch.line(row))
                continue;
            if (survey_->refusal && survey_->refusal->place.line == *next)
                throw Failure(Failure::Kind::Data, *survey_->refusal);
            leaving.push_back(row);
        }
        if (quotesOtherLines_)
            quoteLines(batch, leaving);
        batch.remove(leaving);
        RowBatch::Findings& findings = batch.findings;
        std::erase_if(findings.badRows, [&](const BadRow& row) { return isSetAside(row.reason.place.line); });
        std::erase_if(findings.oddRows, [&](const RowBatch::OddRow& row) {
            using enum RowBatch::Oddity;
            return row.oddity != FillsItsSheet && row.oddity != EndsItsPage && isSetAside(row.line);
        });
    }

    void quoteLines(RowBatch& batch, std::span<const std::size_t> rows) const {
        std::vector<RowBatch::OtherLine>& lines = batch.findings.otherLines;
        for (const std::size_t row : rows)
            lines.push_back({batch.quoted(row), survey_->reasonFor(batch.line(row))});
        for (const BadRow& row : batch.findings.badRows) {
            if (const std::int64_t line = row.reason.place.line; std::ranges::binary_search(survey_->lines, line))
                lines.push_back({{line, {toQString(row.text)}}, survey_->reasonFor(line)});
        }
        std::ranges::sort(lines, {}, [](const RowBatch::OtherLine& one) { return one.row.line; });
    }

    bool tellFindings(RowBatch& batch) {
        if (std::exchange(hasTold_, true))
            return false;
        batch.reset(file_.info().fields.size(), file_.info().place);
        batch.findings = survey_->findings;
        return true;
    }

    const SiftedFile& file_;
    std::stop_token stop_;
    HeldRows rows_;
    LineSigns signs_;
    const LineSurvey* survey_;
    std::size_t rowsSeen_ = 0;

    bool isFromTop_;
    bool quotesOtherLines_;
    std::int64_t lastLineGiven_ = 0;
    bool hasTold_ = false;
};

std::unique_ptr<Source<RowBatch>> SiftedFile::rows(const ReadRequest& request) const {
    return std::make_unique<SiftedRows>(*this, original().rows(request), request);
}

} // namespace

std::unique_ptr<const TableFile> sifted(std::unique_ptr<const TableFile> file, Sifting sifting) {
    if (!sifting.seeksLines && sifting.footer.value_or(0) == 0)
        return file;
    return std::make_unique<SiftedFile>(std::move(file), std::move(sifting));
}

} // namespace interfile
