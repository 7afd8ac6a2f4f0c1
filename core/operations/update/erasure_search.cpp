#include "core/operations/update/erasure_search.h"

#include "core/base/wording.h"
#include "core/pipeline/inputs.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool isShort(const RowBatch::OddRow& row) {
    return row.oddity == RowBatch::Oddity::TooFewCells || row.oddity == RowBatch::Oddity::CutOff;
}

/// Ends each row with three more cells, which are blank unless it is short: the cells that it had, its line and its
/// file.
class ShortRowMarks final : public RowStage {
public:
    static constexpr std::size_t count = 3;

    void apply(RowBatch& rows) override {
        std::map<std::int64_t, std::size_t> cellsOnLine;
        for (const RowBatch::OddRow& row : rows.findings.oddRows) {
            if (isShort(row))
                cellsOnLine[row.line] = row.cells;
        }
        marked_.reset(rows.fieldCount() + count, rows.origin());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t field = 0; field < rows.fieldCount(); ++field)
                marked_.addStoredCell(rows.stored(row, field));
            if (const auto found = cellsOnLine.find(rows.line(row)); found != cellsOnLine.end()) {
                marked_.addCell(std::to_string(found->second));
                marked_.addCell(std::to_string(found->first));
                marked_.addCell(rows.origin().table.toStdString());
            }
            marked_.endRow(rows.line(row));
        }
        rows.rewrite(marked_);
    }

private:
    RowBatch marked_;
};

/// Takes the primary's rows, and the secondary's with their marks.
class ErasureSearch final : public MatchSink {
public:
    ErasureSearch(const Step& step, const Plan& plan, const Table& secondary)
        : step_(step), plan_(plan), table_(secondary) {}

    void pair(std::string_view primary, std::string_view secondary, bool /*isFirstPartner*/) override {
        if (secondary.ends_with(",\n"))
            return;
        cells_.primary.split(primary);
        cells_.secondary.split(secondary);
        const std::size_t marks = table_.info.fields.size();
        const Place place{Side::Secondary, textAt(Side::Secondary, marks + 2),
                          textAt(Side::Secondary, marks + 1).toLongLong()};
        for (const UpdateShape::CarriedField& field : plan_.update.carried) {
            const std::size_t source = *plan_.sources.secondary[field.position.primary];
            if (field.rule == SetRule::Overwrite && isStoredBlank(cells_.secondary[source]) &&
                !isStoredBlank(cells_.primary[field.position.primary]) &&
                cellsNeededFor(table_.info.fields[source], place.table) > textAt(Side::Secondary, marks).toULongLong())
                throw erasure(place.at(place.line, table_.info.fields[source].name), field.position.primary);
        }
    }
    void primaryAlone(std::string_view /*row*/) override {}
    void settleSecondary(std::string_view /*row*/, Fate /*fate*/) override {}

private:
    QString textAt(Side side, std::size_t position) { return toQString(cellText(cells_[side][position], scratch_)); }

    /// How many a row of the file must have to hold all that `field` is made from. A saved job may know the file's
    /// fields in another order, and by other names.
    std::size_t cellsNeededFor(const Field& field, const QString& fileName) const {
        const auto named =
            std::ranges::find(table_.files, fileName, [](const auto& file) { return file->info().place.table; });
        const Fields& ownFields = (named == table_.files.end() ? table_.files.front() : *named)->info().fields;
        const FieldIndex index(ownFields);
        std::size_t needed = 0;
        for (const QString& name : field.expression.isEmpty() ? QStringList{field.name} : field.madeFrom) {
            auto position = index.find(name);
            if (const auto expected = std::ranges::find(step_.expected.secondary, name, &ExpectedField::name);
                !position && expected != step_.expected.secondary.end())
                position = index.find(expected->foundAs);
            needed = std::max(needed, position ? *position + 1 : ownFields.size());
        }
        return needed;
    }

    Failure erasure(const Place& place, std::size_t primaryField) {
        QuotedRow row{place.line};
        for (std::size_t field = 0; field < table_.info.fields.size(); ++field)
            row.cells << textAt(Side::Secondary, field);
        return {Failure::Kind::Data,
                question(place,
                         QObject::tr("The row ends before this field, and a blank would erase the primary's %1. Is the "
                                     "cell meant to be blank?")
                             .arg(quoted(textAt(Side::Primary, primaryField))),
                         {answering(Answer::FillShortRows)}, {row})};
    }

    const Step& step_;
    const Plan& plan_;
    const Table& table_;
    PerSide<RowCells> cells_;
    Bytes scratch_;
};

} // namespace

void refuseErasures(const Step& step, const Plan& plan, const PerSide<SharedTable>& tables,
                    const SharedAliases& aliases, const Context& context) {
    if (step.tables.secondary.options.answers.has(Answer::FillShortRows) ||
        std::ranges::count(plan.update.carried, SetRule::Overwrite, &UpdateShape::CarriedField::rule) == 0)
        return;
    auto marked = std::make_shared<Table>(*tables.secondary);
    marked->stages.emplace_back([] { return std::make_unique<ShortRowMarks>(); });
    const Projection whole(firstFields(marked->info.fields.size() + ShortRowMarks::count));
    Inputs inputs({{{tables.primary, plan.keys.primary, plan.projections.primary, {}, BadRows::PassOver}},
                   {{marked, plan.keys.secondary, whole, {}, BadRows::PassOver}}},
                  Phase::Matching, context);
    inputs.useAliases(aliases, false);
    ErasureSearch search(step, plan, *tables.secondary);
    match(inputs, plan.policy, search, context);
}

} // namespace interfile
