#include "core/structure/profile.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/structure/value_counts.h"
#include "core/structure/value_range.h"
#include "core/table/table_reader.h"
#include "core/table/type_guess.h"

namespace interfile {
namespace {

using enum NumberFormat::Mark;

constexpr int mostBars = 20;
constexpr std::size_t mostMisfits = 10;
constexpr std::size_t longestExtreme = 200;

/// Every format that the rest of the table may yet show `field` to have, the present one first.
std::vector<ValueRange> rangesFor(const Field& field) {
    std::vector<ValueRange> ranges;
    const ValueFormat& format = field.format;
    if (format.type == FieldType::Text)
        return ranges;
    ranges.emplace_back(format);
    for (const DateFormat& rival : format.type == FieldType::Date ? field.rivalDates : std::vector<DateFormat>())
        ranges.emplace_back(ValueFormat{.type = format.type, .date = rival});
    if (format.type == FieldType::Number && format.number.decimalMark == Unknown) {
        for (const NumberFormat::Mark mark : {Point, Comma})
            ranges.emplace_back(ValueFormat{.type = format.type, .number = {mark}});
    }
    return ranges;
}

/// Whether a run that goes by `guessed` reads the values as `whole` does.
bool wasGuessedRight(const Field& guessed, const Field& whole) {
    const ValueFormat& format = whole.format;
    if (guessed.format.type != format.type)
        return false;
    if (format.type == FieldType::Date)
        return guessed.format.date.readsLike(format.date) && guessed.rivalDates.size() == whole.rivalDates.size();
    return format.type == FieldType::Text || whole.sample.isWhole || guessed.format.number == format.number;
}

class FieldTally {
public:
    FieldTally(const Field& field, std::size_t mostValues)
        : field_(&field), isInDoubt_(field.isInDoubt()), guess_(takesPoint()), values_(mostValues),
          ranges_(rangesFor(field)) {}

    void see(const RowBatch& rows, std::size_t row, std::string_view cell) {
        ++profile_.rows;
        if (isBlank(cell)) {
            ++profile_.blanks;
            return;
        }
        guess_.see(cell);
        values_.add(cell);
        seeText(cell);
        if (!seeValue(cell) && ++profile_.misfitCount <= std::int64_t{mostMisfits}) {
            profile_.misfits.push_back(
                {rows.origin().at(rows.line(row), field_->name), field_->whyNot(field_->format.type, toQString(cell))});
        }
    }

    FieldProfile finish(std::int64_t badRows) && {
        profile_.badRows = badRows;
        settleField();
        profile_.isEstimate = !values_.isExact();
        profile_.distinct = std::min(values_.distinct(), valueCount());
        const auto best = std::ranges::max_element(ranges_, {}, &ValueRange::count);
        const bool isTyped = profile_.field.format.type != FieldType::Text || field_->format.type != FieldType::Text;
        if (isTyped && best != ranges_.end() && best->count() > 0)
            best->describe(profile_, mostBars);
        else
            describeText();
        return std::move(profile_);
    }

private:
    bool takesPoint() const { return field_->format.number.decimalMark == Point; }
    std::int64_t valueCount() const { return profile_.rows - profile_.blanks; }

    void seeText(std::string_view cell) {
        const bool isFirst = valueCount() == 1;
        const auto length = static_cast<int>(characterCount(cell));
        profile_.leastLength = isFirst ? length : std::min(profile_.leastLength, length);
        profile_.greatestLength = std::max(profile_.greatestLength, length);
        cell = cell.substr(0, longestExtreme);
        if (isFirst || cell < least_)
            least_ = cell;
        if (cell > greatest_)
            greatest_ = cell;
    }

    /// False for a misfit.
    bool seeValue(std::string_view cell) {
        if (valueCount() == 1 && !field_->sample.hasValues && !field_->isDeclared)
            ranges_ = rangesFor(guessedField());
        bool fitsAny = false;
        bool fitsFirst = false;
        for (ValueRange& range : ranges_) {
            const bool fits = range.add(cell);
            fitsFirst |= fits && &range == &ranges_.front();
            fitsAny |= fits;
        }
        return field_->format.type == FieldType::Text || (isInDoubt_ ? fitsAny : fitsFirst);
    }

    Field guessedField() const {
        Field field{.name = field_->name, .extent = field_->extent, .expression = field_->expression};
        guess_.settle(field);
        return field;
    }

    void settleField() {
        Field& whole = profile_.field = guessedField();
        if (field_->isDeclared) {
            const Field::Sample sample = whole.sample;
            whole = *field_;
            whole.sample = sample;
        } else if (field_->expression.isEmpty() && !wasGuessedRight(*field_, whole)) {
            const bool isSettled = !whole.isInDoubt();
            profile_.declaration = {Fix::Action::DeclareField, whole.name,
                                    isSettled ? spellFormat(whole.format) : typeName(whole.format.type)};
        }
        if (whole.format.type == FieldType::Number)
            profile_.decimals = std::max(whole.sample.decimals, whole.format.number.impliedDecimals);
    }

    void describeText() {
        profile_.least = toQString(least_);
        profile_.greatest = toQString(greatest_);
        for (const auto& [text, count] : values_.commonest(mostBars))
            profile_.bars.push_back({toQString(text), count});
    }

    /// As the table is now read.
    const Field* field_;
    bool isInDoubt_;
    TypeGuess guess_;
    ValueCounts values_;
    std::vector<ValueRange> ranges_;
    std::string least_;
    std::string greatest_;
    FieldProfile profile_;
};

} // namespace

QString FieldProfile::distinctInWords() const {
    return isEstimate ? QObject::tr("about %1").arg(grouped(distinct)) : grouped(distinct);
}

std::vector<FieldProfile> profileFields(const Table& table, const Context& context) {
    constexpr std::size_t mostValuesInAll = 200'000;
    const Fields& fields = table.info.fields;
    std::vector<FieldTally> tallies;
    for (const Field& field : fields)
        tallies.emplace_back(field, std::clamp<std::size_t>(mostValuesInAll / fields.size(), 16, 10'000));

    context.progress->phase = Phase::Reading;
    context.progress->workExpected += table.info.size;
    // A field's tally is worth fetching into the processor's cache only for several hundred rows.
    const std::size_t batchBytes = std::min(fields.size() * 8 * kibibyte, context.resources.memory / 64);
    TableReader reader(table, {std::max(batchBytes, context.resources.batchBytes()), context.stop});
    std::int64_t badRows = 0;
    Bytes scratch;
    for (RowBatch rows; reader.read(rows);) {
        for (std::size_t field = 0; field < fields.size(); ++field) {
            throwIfStopped(context.stop);
            for (std::size_t row = 0; row < rows.size(); ++row)
                tallies[field].see(rows, row, rows.cell(row, field, scratch));
        }
        badRows += std::ssize(rows.findings.badRows);
        context.progress->advance(rows.findings.work, rows.size());
    }

    std::vector<FieldProfile> profiles;
    profiles.reserve(tallies.size());
    for (FieldTally& tally : tallies)
        profiles.push_back(std::move(tally).finish(badRows));
    return profiles;
}

} // namespace interfile
