#include "core/structure/conversion_trial.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/expression/bound_conversion.h"
#include "core/table/field_names.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

constexpr std::size_t mostListed = 10;

/// Evaluates one conversion for a table's rows, and compares its values with their cells.
class Trial {
public:
    explicit Trial(expression::BoundConversion conversion)
        : conversion_(std::move(conversion)), evaluator_(conversion_.program) {}

    void see(RowBatch& rows) {
        result_.rows += std::ssize(rows);
        evaluator_.startBatch(rows);
        for (std::size_t row = 0; row < rows.size();) {
            for (const std::size_t end = evaluator_.evaluate(rows, row); row < end; ++row)
                seeRow(rows, row);
        }
    }

    ConversionTrial finish() && {
        if (result_.changed == 0)
            result_.examples = std::move(unchanged_);
        return std::move(result_);
    }

private:
    void seeRow(const RowBatch& rows, std::size_t row) {
        const bool isBad = evaluator_.isBad(row);
        if (!isBad &&
            conversion_.bytesAfter(rows.rowText(row).size(), rows, row, evaluator_.text(row)) <= maxRowBytes) {
            seeValue(rows, row, evaluator_.text(row));
        } else if (++result_.unreadable <= std::int64_t{mostListed}) {
            Message why = isBad ? conversion_.whyBad(evaluator_, row) : conversion_.rowTooLong();
            why.place = rows.origin().at(rows.line(row), why.place.field);
            result_.failures.push_back(why);
        }
    }

    void seeValue(const RowBatch& rows, std::size_t row, std::string_view after) {
        const bool isComputed = conversion_.position == rows.fieldCount();
        const std::string_view before = isComputed ? "" : rows.cell(row, conversion_.position, scratch_);
        const bool changes = before != after;
        result_.changed += changes ? 1 : 0;
        result_.blank += isBlank(after) ? 1 : 0;
        std::vector<ConversionTrial::Example>& examples = changes ? result_.examples : unchanged_;
        std::vector<std::string>& listed = changes ? listedChanges_ : listedUnchanged_;
        const std::string_view told = isComputed ? after : before;
        if (listed.size() == mostListed || std::ranges::count(listed, told) > 0)
            return;
        listed.emplace_back(told);
        examples.push_back({rows.origin().at(rows.line(row)), toQString(before), toQString(after)});
    }

    expression::BoundConversion conversion_;
    expression::Evaluator evaluator_;
    ConversionTrial result_;
    std::vector<ConversionTrial::Example> unchanged_;
    /// The cells that tell the examples apart.
    std::vector<std::string> listedChanges_;
    std::vector<std::string> listedUnchanged_;
    Bytes scratch_;
};

} // namespace

std::vector<ConversionTrial> tryConversions(const Table& table, const std::vector<Conversion>& conversions,
                                            const Context& context, std::optional<std::int64_t> mostRows) {
    if (conversions.empty())
        return {};
    const FieldIndex index(table.info.fields);
    std::vector<Trial> trials;
    trials.reserve(conversions.size());
    for (const Conversion& conversion : conversions)
        trials.emplace_back(expression::bindConversion(conversion, table.info, index));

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
