#include "core/structure/conversion_trial.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/expression/conversion.h"
#include "core/table/field_names.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

constexpr std::size_t mostListed = 10;

/// Passes copies of a table's batches through the stages that one conversion adds, and compares the rows that come out.
class Trial {
public:
    Trial(const SharedTable& table, const Conversion& conversion, const std::stop_token& stop)
        : isComputed_(conversion.kind == Conversion::Kind::Compute) {
        const SharedTable converted = withConversion(table, conversion, stop);
        position_ = FieldIndex(converted->info.fields).find(conversion.field).value();
        for (const auto& makeStage : std::span(converted->stages).subspan(table->stages.size()))
            stages_.push_back(makeStage());
    }

    void see(const RowBatch& before) {
        RowBatch after = before;
        for (const auto& stage : stages_)
            stage->apply(after);
        result_.rows += std::ssize(before);
        for (const BadRow& row : after.findings.badRows) {
            const bool failsHere = std::ranges::binary_search(before.storage.lines.span(), row.reason.place.line);
            if (failsHere && ++result_.unreadable <= std::int64_t{mostListed})
                result_.failures.push_back(row.reason);
        }
        for (std::size_t row = 0, source = 0; row < after.size(); ++row, ++source) {
            while (before.line(source) != after.line(row))
                ++source;
            seeCell(isComputed_ ? std::string_view() : before.stored(source, position_), after, row);
        }
    }

    ConversionTrial finish() && {
        if (result_.changed == 0)
            result_.examples = std::move(unchanged_);
        return std::move(result_);
    }

private:
    void seeCell(std::string_view storedBefore, const RowBatch& after, std::size_t row) {
        const bool changes = storedBefore != after.stored(row, position_);
        result_.changed += changes ? 1 : 0;
        result_.blank += isBlank(after.cell(row, position_, scratch_)) ? 1 : 0;
        std::vector<ConversionTrial::Example>& examples = changes ? result_.examples : unchanged_;
        std::vector<std::string>& listed = changes ? listedChanges_ : listedUnchanged_;
        const std::string_view told = isComputed_ ? after.stored(row, position_) : storedBefore;
        if (listed.size() == mostListed || std::ranges::count(listed, told) > 0)
            return;
        listed.emplace_back(told);
        examples.push_back({after.origin().at(after.line(row)), toQString(cellText(storedBefore, scratch_)),
                            after.cellString(row, position_)});
    }

    bool isComputed_;
    std::size_t position_ = 0;
    std::vector<std::unique_ptr<RowStage>> stages_;
    ConversionTrial result_;
    std::vector<ConversionTrial::Example> unchanged_;
    /// The stored cells that tell the examples apart.
    std::vector<std::string> listedChanges_;
    std::vector<std::string> listedUnchanged_;
    Bytes scratch_;
};

} // namespace

std::vector<ConversionTrial> tryConversions(const Table& table, const std::vector<Conversion>& conversions,
                                            const Context& context, std::optional<std::int64_t> mostRows) {
    if (conversions.empty())
        return {};
    const auto shared = std::make_shared<const Table>(table);
    std::vector<Trial> trials;
    trials.reserve(conversions.size());
    for (const Conversion& conversion : conversions)
        trials.emplace_back(shared, conversion, context.stop);

    context.progress->phase = Phase::Reading;
    context.progress->workExpected += table.info.size;
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    std::int64_t rowsLeft = mostRows.value_or(std::numeric_limits<std::int64_t>::max());
    for (RowBatch rows; rowsLeft > 0 && reader.read(rows); rowsLeft -= std::ssize(rows)) {
        rows.truncate(std::min(rows.size(), static_cast<std::size_t>(rowsLeft)));
        for (Trial& trial : trials) {
            throwIfStopped(context.stop);
            trial.see(rows);
        }
        context.progress->advance(rows.findings.work, rows.size());
    }

    std::vector<ConversionTrial> results;
    results.reserve(trials.size());
    for (Trial& trial : trials)
        results.push_back(std::move(trial).finish());
    return results;
}

} // namespace interfile
