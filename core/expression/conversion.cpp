#include "core/expression/conversion.h"

#include "core/base/failure.h"
#include "core/expression/conversion_stage.h"
#include "core/expression/kernels.h"
#include "core/table/table_reader.h"
#include "core/table/type_guess.h"

#include <set>

namespace interfile {
namespace {

using expression::BoundConversion;
using expression::Program;

/// As STRING and ZONED do: with a point, if any mark, and to a length that the user chose.
bool makesTextOfNumber(const Program& program) {
    const std::vector<std::size_t>& inputs = program.steps.back().inputs;
    return !program.format && !inputs.empty() && program.steps[inputs.front()].type == expression::Type::Number;
}

bool pointIsDecimalMark(const Dialect& dialect, const Program& program) {
    if (program.format)
        return program.format->number.decimalMark != NumberFormat::Mark::Comma;
    return makesTextOfNumber(program) || dialect.pointIsDecimalMark();
}

/// A row that one conversion has condemned still tells the format of those before it.
void seeValuesBeforeFailure(const BadRow& row, const RowBatch::Findings& findings,
                            std::span<const BoundConversion> conversions, std::span<TypeGuess> guesses) {
    const auto failed = findings.failedConversions.find(row.reason.place.line);
    if (failed == findings.failedConversions.end())
        return;
    std::vector<std::string_view> cells;
    for (std::string_view rest = row.cells; !rest.empty();)
        cells.push_back(takeStoredCell(rest));
    Bytes scratch;
    for (std::size_t index = 0; conversions[index].number < failed->second; ++index)
        guesses[index].see(cellText(cells[conversions[index].position], scratch));
}

/// The field of each conversion, as far as its values tell. `table` has been through them all.
Fields guessedFromValues(const Table& table, std::span<const BoundConversion> conversions,
                         const std::stop_token& stop) {
    std::vector<TypeGuess> guesses;
    for (const BoundConversion& conversion : conversions)
        guesses.emplace_back(pointIsDecimalMark(table.info.dialect, *conversion.program));
    TableReader reader(table, {64 * kibibyte, stop});
    Bytes scratch;
    std::size_t seen = 0;
    const auto wantsMore = [&](const TypeGuess& guess) {
        return seen < sampleRows || (table.isGuessedFromAllRows && guess.isOpen());
    };
    bool hasMore = true;
    for (RowBatch batch; std::ranges::any_of(guesses, wantsMore) && (hasMore = reader.read(batch));) {
        for (std::size_t index = 0; index < guesses.size(); ++index) {
            for (std::size_t row = 0, end = wantsMore(guesses[index]) ? batch.size() : 0; row < end; ++row)
                guesses[index].see(batch.cell(row, conversions[index].position, scratch));
        }
        for (const BadRow& row : batch.findings.badRows)
            seeValuesBeforeFailure(row, batch.findings, conversions, guesses);
        seen += static_cast<std::size_t>(batch.goodAndBadRows());
    }
    Fields fields(guesses.size());
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        guesses[index].settle(fields[index]);
        fields[index].sample.isOpen &= hasMore;
    }
    return fields;
}

/// Text made from one field, as by trimming it, is read as that field is wherever its own values leave a doubt.
void settleLike(const Field& source, Field& field) {
    if (!field.rivalDates.empty() && source.rivalDates.empty() && field.mayHaveFormat(source.format.date)) {
        field.format.date = source.format.date;
        field.rivalDates.clear();
    }
    const bool isSettledByUser = source.isDeclared && source.format.type == FieldType::Number;
    if (field.format.number.decimalMark == NumberFormat::Mark::Unknown || isSettledByUser) {
        if (source.format.number.decimalMark != NumberFormat::Mark::Unknown)
            field.format.number = source.format.number;
    }
}

void settleFormat(const Program& program, const Field& before, Field& field) {
    const Field* source = program.fieldsRead.size() == 1 ? &program.fieldsRead.begin()->second : nullptr;
    if (program.format) {
        field.format = *program.format;
        field.rivalDates.clear();
    } else if (source && program.steps.size() == 1) {
        field.format = source->format;
        field.rivalDates = source->rivalDates;
    } else if (before.isDeclared && (before.format.type == FieldType::Text || makesTextOfNumber(program))) {
        field.format.type = FieldType::Text;
    } else {
        if (source && !makesTextOfNumber(program))
            settleLike(*source, field);
        field.isDeclared = before.isDeclared && field.format.type == before.format.type;
        return;
    }
    field.isDeclared = before.isDeclared;
}

/// A field of a layout stays where it is, and grows with its values. STRING and ZONED give it their length.
std::optional<Field::Extent> extentAfter(const Program& program, const Field& before, const Field::Sample& sample) {
    if (!before.extent)
        return std::nullopt;
    const bool hasChosenLength = makesTextOfNumber(program) && sample.hasValues;
    return Field::Extent{before.extent->start,
                         hasChosenLength ? sample.length : std::max(before.extent->length, sample.length)};
}

/// `guessed` has what the values tell, and gets what the expression and the field `before` do.
Field fieldAfter(const Conversion& conversion, const Program& program, const Field& before, Field guessed) {
    Field field = std::move(guessed);
    field.name = before.name;
    field.expression = conversion.expression;
    for (const auto& [at, source] : program.fieldsRead)
        field.madeFrom << (source.expression.isEmpty() ? QStringList{source.name} : source.madeFrom);
    field.extent = extentAfter(program, before, field.sample);
    settleFormat(program, before, field);
    // A year and a month that are joined into 2025.1 and 2025.10 are two texts, and not one number.
    if (conversion.kind == Conversion::Kind::Compute && field.format.type == FieldType::Number &&
        program.steps.back().kernel == expression::kernels::join)
        field.format.type = FieldType::Text;
    return field;
}

/// Gathers conversions that do not build on each other into one stage. Their fields have no type until it is ended.
class Converting {
public:
    Converting(Table table, const FieldAliases& aliases, std::stop_token stop)
        : table_(std::move(table)), aliases_(aliases), stop_(std::move(stop)) {}

    void add(const Conversion& conversion) {
        throwIfStopped(stop_);
        // What is wrong with a conversion now may only be a type that is not yet known.
        const Outcome<BoundConversion> early = attempt([&] { return bound(conversion); });
        const auto* independent = std::get_if<BoundConversion>(&early);
        if (independent && !buildsOnStage(*independent)) {
            stage_.push_back(*independent);
        } else {
            endStage();
            stage_.push_back(bound(conversion));
        }
        const BoundConversion& added = stage_.back();
        made_.insert(added.position);
        table_.info.conversions.push_back(conversion);
        if (added.position == table_.info.fields.size()) {
            table_.info.fields.push_back({added.name});
            index_.add(added.name, added.position);
        }
    }

    SharedTable finish() && {
        endStage();
        return std::make_shared<Table>(std::move(table_));
    }

private:
    BoundConversion bound(const Conversion& conversion) const {
        return expression::bindConversion(conversion, table_.info, index_, aliases_);
    }

    bool buildsOnStage(const BoundConversion& conversion) const {
        return made_.contains(conversion.position) ||
               std::ranges::any_of(conversion.program->fieldsRead,
                                   [this](const auto& read) { return made_.contains(read.first); });
    }

    void endStage() {
        if (stage_.empty())
            return;
        table_.stages.emplace_back([stage = stage_] { return std::make_unique<expression::ConversionStage>(stage); });
        Fields guessed = guessedFromValues(table_, stage_, stop_);
        for (std::size_t index = 0; const auto& [program, name, position, number] : stage_) {
            Field& field = table_.info.fields[position];
            field = fieldAfter(table_.info.conversions[number], *program, field, std::move(guessed[index++]));
        }
        stage_.clear();
        made_.clear();
    }

    Table table_;
    FieldIndex index_{table_.info.fields};
    const FieldAliases& aliases_;
    std::stop_token stop_;
    std::vector<BoundConversion> stage_;
    /// The positions of its fields.
    std::set<std::size_t> made_;
};

} // namespace

SharedTable withConversions(const SharedTable& table, const std::vector<Conversion>& conversions,
                            const std::stop_token& stop, const FieldAliases& aliases) {
    if (conversions.empty())
        return table;
    Converting converting(*table, aliases, stop);
    for (const Conversion& conversion : conversions)
        converting.add(conversion);
    return std::move(converting).finish();
}

} // namespace interfile
