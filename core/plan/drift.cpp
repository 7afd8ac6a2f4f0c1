#include "core/plan/drift.h"

#include "core/base/failure.h"
#include "core/formats/open_table.h"
#include "core/formats/server/address.h"
#include "core/job/saved_format.h"
#include "core/plan/field_binding.h"
#include "core/table/field_names.h"
#include "core/table/wrapped_file.h"

#include <QObject>

namespace interfile {
namespace {

std::ptrdiff_t countFound(const Outcome<SharedTable>& opened, const std::vector<ExpectedField>& expected) {
    const auto* table = std::get_if<SharedTable>(&opened);
    if (!table)
        return 0;
    const FieldIndex fields((*table)->info.fields);
    return std::ranges::count_if(
        expected, [&](const ExpectedField& one) { return fields.find(one.name) || fields.find(one.foundAs); });
}

/// Null unless the separator that the file itself suggests shows some of the expected fields.
SharedTable withItsOwnDelimiter(TableSpec spec, const std::vector<ExpectedField>& expected, Side side,
                                const Context& context) {
    const char chosen = *std::exchange(spec.options.delimiter, std::nullopt);
    const Outcome<SharedTable> opened = attempt([&] { return openTable(spec, side, context); });
    if (countFound(opened, expected) == 0)
        return nullptr;
    auto table = std::make_shared<Table>(*std::get<SharedTable>(opened));
    table->info.notes.push_back(
        {table->info.place,
         QObject::tr("The saved job names the separator %1, but the fields that it expects are separated by %2, so "
                     "that was used.")
             .arg(delimiterName(chosen), delimiterName(table->info.dialect.delimiter.value))});
    return table;
}

} // namespace

std::vector<ExpectedField> expectedFieldsOf(const TableInfo& table, const std::vector<ExpectedField>& earlier) {
    QHash<QString, ExpectedField> known;
    for (const ExpectedField& field : earlier)
        known.insert(field.name, field);
    std::vector<ExpectedField> expected;
    for (const Field& field : bindFields(table, earlier).fields) {
        // What an expression makes is the job's own doing, and no drift.
        expected.push_back({field.name, field.expression.isEmpty() ? savedFormatOf(field) : anyFormat.toString(),
                            known.value(field.name).foundAs,
                            table.fieldsOfEveryFile.contains(field.name, Qt::CaseInsensitive)});
    }
    return expected;
}

SharedTable openExpecting(const TableSpec& spec, const std::vector<ExpectedField>& expected, Side side,
                          const Context& context) {
    if (expected.empty())
        return openTable(spec, side, context);
    TableSpec lenient = spec;
    lenient.options.areReused = true;
    for (FieldDeclaration& declaration : lenient.options.fields)
        declaration.isOptional = true;
    const Outcome<SharedTable> opened = attempt([&] { return openTable(lenient, side, context); });
    const std::optional<FileStatus> status =
        isServerAddress(spec.path) ? std::nullopt : context.files->status(spec.path);
    const bool canBeReadAgain = status && status->kind != FileStatus::Kind::Stream;
    if (spec.options.delimiter && canBeReadAgain && countFound(opened, expected) == 0) {
        if (SharedTable table = withItsOwnDelimiter(lenient, expected, side, context))
            return table;
    }
    throwIfStopped(context.stop);
    if (const auto* failure = std::get_if<Failure>(&opened))
        throw Failure(*failure);
    return std::get<SharedTable>(opened);
}

SharedTable asExpected(const SharedTable& table, const std::vector<ExpectedField>& expected) {
    if (expected.empty())
        return table;
    FieldBinding binding = bindFields(table->info, expected);
    auto bound = std::make_shared<Table>(*table);
    bound->info.fields = std::move(binding.fields);
    std::ranges::move(binding.notes, std::back_inserter(bound->info.notes));
    if (!std::ranges::is_sorted(binding.sources))
        bound->stages.emplace_back([sources = binding.sources] { return reorderingStage(sources); });
    return bound;
}

} // namespace interfile
