#include "core/plan/opening.h"

#include "core/base/failure.h"
#include "core/formats/open_table.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/table_types.h"
#include "core/plan/drift.h"
#include "core/plan/gathering.h"
#include "core/table/wrapped_file.h"

namespace interfile {
namespace {

class OriginStage final : public RowStage {
public:
    explicit OriginStage(Place place) : place_(std::move(place)) {}
    void apply(RowBatch& rows) override { rows.setOrigin(place_); }

private:
    Place place_;
};

/// It has been read already, so of the ways of reading only the types and the answers count.
SharedTable resultAsTable(const TableSpec& spec, Side side, EarlierResults earlier) {
    const std::size_t index = *stepIn(spec.path);
    if (index >= earlier.size() || !earlier[index]) {
        throw Failure(Failure::Kind::Request,
                      Message{{side}, QObject::tr("%1 is not the result of an earlier step.").arg(spec.path)});
    }
    auto table = std::make_shared<Table>(*earlier[index]);
    table->info.place.side = side;
    table->files = {
        withStage(table->files.front(), [place = table->info.place] { return std::make_unique<OriginStage>(place); })};
    for (const AnswerOption& option : answerOptions()) {
        if (const auto* choice = spec.options.answers.to(option))
            table->info.answers.give(choice->answer);
    }
    table->declarations = spec.options.fields;
    applyDeclarations(*table);
    return table;
}

} // namespace

SharedTable openSide(const Step& step, Side side, const Context& context, EarlierResults earlier) {
    if (step.gathers()) {
        Context sharing = context;
        const auto workbooks = shareWorkbooks(sharing);
        return gatherTables(step, sharing, [&](const TableSpec& spec) {
            return stepIn(spec.path) ? resultAsTable(spec, side, earlier) : openTable(spec, side, sharing);
        });
    }
    const TableSpec& spec = step.tables[side];
    return stepIn(spec.path) ? resultAsTable(spec, side, earlier)
                             : openExpecting(spec, step.expected[side], side, context);
}

PerSide<SharedTable> openTables(const Step& step, const Context& context, EarlierResults earlier) {
    if (step.tablePaths().count(standardStream) > 1)
        throw wrongCall(QObject::tr("Only one table can be standard input."));
    PerSide<SharedTable> tables;
    for (const Side side : step.sides())
        tables[side] = openSide(step, side, context, earlier);
    return tables;
}

PerSide<SharedTable> withNewResults(PerSide<SharedTable> opened, EarlierResults earlier) {
    const auto renew = [&](SharedTable& table, Side side) {
        if (stepIn(table->info.path))
            table = resultAsTable({table->info.path, {.fields = table->declarations, .answers = table->info.answers}},
                                  side, earlier);
    };
    for (const Side side : bothSides) {
        if (opened[side] && opened[side]->parts.empty()) {
            renew(opened[side], side);
        } else if (opened[side]) {
            auto gathered = std::make_shared<Table>(*opened[side]);
            for (SharedTable& part : gathered->parts)
                renew(part, side);
            opened[side] = gathered;
        }
    }
    return opened;
}

QStringList inputPathsOf(const Step& step, FileSystem& files) {
    QStringList paths;
    for (const auto& [side, spec] : step.sources())
        paths += inputPathsOf(spec, files);
    return paths + step.decisionPaths;
}

QStringList tableFilesOf(const Step& step, FileSystem& files) {
    QStringList paths = inputPathsOf(step, files);
    for (const Side side : step.sides())
        paths.removeAll(step.tables[side].options.layout);
    for (const QString& path : step.decisionPaths)
        paths.removeAll(path);
    return paths;
}

} // namespace interfile
