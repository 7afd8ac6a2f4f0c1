#include "core/run/step_writers.h"

#include "core/formats/open_writer.h"
#include "core/table/field_names.h"
#include "core/workpaper/kept_fields.h"
#include "core/workpaper/workpaper.h"

namespace interfile {
namespace {

/// Of a table that the step makes, apart from the file that it may be written to.
TableInfo keptInfoOf(const BoundStep& bound, const QString& name, Fields fields) {
    TableInfo info{.place = {.table = name}, .fields = std::move(fields)};
    for (const Side side : bound.step.sides())
        info.dialect.mayHaveDecimalCommas |= !bound.prepared.scoped[side]->info.dialect.pointIsDecimalMark();
    return info;
}

std::optional<KeepingWriter::Limit> limitOfList(const ListKind& kind, const Step& step, bool isForWorkpaper) {
    if (!isForWorkpaper || !kind.pathOf(step).isEmpty())
        return std::nullopt;
    return KeepingWriter::Limit{sheetRows - 1, tooLongForSheet(&kind)};
}

/// Old and new values are numbers or dates, to be sorted and summed, where all fields that changed have one format.
SharedTable withTypedValues(const SharedTable& changes, const Summary& summary) {
    const Fields fields = certainFieldsOf(summary);
    const FieldIndex index(fields);
    Fields listed;
    for (const ChangeCounts::InField& changed : summary.changes->fields)
        listed.push_back(fields[index.find(changed.name).value()]);
    if (listed.empty() || std::ranges::count(listed, listed.front().format, &Field::format) < std::ssize(listed))
        return changes;
    auto typed = std::make_shared<Table>(*changes);
    const Field& model = listed.front();
    for (Field& field : std::span(typed->info.fields).last(2))
        field = {.name = field.name, .format = model.format, .isDeclared = model.isDeclared, .sample = model.sample};
    return typed;
}

} // namespace

StepWriters::StepWriters(const BoundStep& bound, std::size_t index, Outputs* outputs, Keeping keeping,
                         const Context& context)
    : writesWorkbook_(namesWorkbook(bound.step.output.path)) {
    const auto& [step, opened, prepared, plan] = bound;
    const auto addFile = [&](Outputs::Slot slot, const Fields& fields, TableWriters& writers) {
        const auto [path, sink] = outputs != nullptr ? outputs->tableSink(slot) : std::pair<QString, ByteSink*>();
        if (sink == nullptr)
            return;
        const Dialect& primary = bound.prepared.scoped.primary->info.dialect;
        files_.push_back(openWriter({path, bound.step.output.dialect}, *sink, fields, primary, context));
        writers.push_back(files_.back().get());
    };
    if (TableWriter* table = outputs != nullptr ? outputs->createServerTable(index, plan.fields, context) : nullptr)
        destinations.result.push_back(table);
    else
        addFile({Outputs::Role::Result, index}, plan.fields, destinations.result);
    if (keeping.keepsResult) {
        const KeepingWriter::Limit limit{sheetRows - 1, keeping.isForWorkpaper ? std::optional(tooLongForSheet(nullptr))
                                                                               : std::nullopt};
        keptResult_ =
            std::make_unique<KeepingWriter>(keptInfoOf(bound, QObject::tr("Result"), plan.fields), limit, context);
        destinations.result.push_back(keptResult_.get());
    }
    destinations.marksChanges = keeping.keepsResult;
    destinations.needsWholeLists = keeping.isForWorkpaper;

    for (const ListKind& kind : listsOf(step)) {
        const Fields fields = kind.fields(step, plan, prepared.scoped);
        TableWriters writers;
        addFile({Outputs::Role::List, index, kind.list}, fields, writers);
        if (step.keepsLists && (kind.isShown || !keeping.isForWorkpaper)) {
            keptLists_[kind.list] = std::make_unique<KeepingWriter>(
                keptInfoOf(bound, kind.title, fields), limitOfList(kind, step, keeping.isForWorkpaper), context);
            writers.push_back(keptLists_[kind.list].get());
        }
        if (!writers.empty())
            destinations.lists[kind.list] = writers;
    }
}

bool StepWriters::mindsEveryRow() const {
    return writesWorkbook_ || keptResult_;
}

void StepWriters::addTo(Summary& summary) const {
    for (const auto& writer : files_)
        addNewNotes(summary, writer->notes());
    summary.result = keptResult_ ? keptResult_->table() : nullptr;
    for (const auto& [list, writer] : keptLists_) {
        Summary::Listed& listed = summary.lists[list];
        listed.table = listed.isWhole ? writer->table() : nullptr;
        if (listed.table && list == List::Changes)
            listed.table = withTypedValues(listed.table, summary);
    }
}

} // namespace interfile
