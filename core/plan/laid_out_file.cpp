#include "core/plan/laid_out_file.h"

#include "core/table/wrapped_file.h"

namespace interfile {
namespace {

class LayoutStage final : public RowStage {
public:
    /// `names` gives the new name of each of the file's own fields.
    LayoutStage(Sources sources, QHash<QString, QString> names)
        : sources_(std::move(sources)), names_(std::move(names)) {}

    void apply(RowBatch& rows) override {
        for (TotalRow& row : rows.findings.totalRows) {
            for (StatedTotal& total : row.totals)
                total.field = names_.value(total.field, total.field);
        }
        if (sources_ == firstFields(rows.fieldCount()))
            return;
        laidOut_.reset(sources_.size(), rows.origin());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const std::optional<std::size_t>& source : sources_) {
                if (source)
                    laidOut_.addStoredCell(rows.stored(row, *source));
                else
                    laidOut_.addCell({});
            }
            laidOut_.endRow(rows.line(row));
        }
        rows.rewrite(laidOut_);
    }

private:
    Sources sources_;
    QHash<QString, QString> names_;
    RowBatch laidOut_;
};

class OwnStages final : public RowStage {
public:
    OwnStages(const Table& table, std::size_t sharedConversions)
        : fillsShortRows_(table.info.answers.has(Answer::FillShortRows)), sharedConversions_(sharedConversions) {
        for (const auto& makeStage : table.stages)
            stages_.push_back(makeStage());
    }

    void apply(RowBatch& rows) override {
        for (const auto& stage : stages_)
            stage->apply(rows);
        RowBatch::Findings& findings = rows.findings;
        findings.changedValues.resize(sharedConversions_);
        // A stage may need the rows above.
        if (!stages_.empty())
            findings.bookmark.reset();
        for (RowBatch::OddRow& row : findings.oddRows) {
            if (fillsShortRows_ && row.oddity == RowBatch::Oddity::CutOff)
                row.oddity = RowBatch::Oddity::TooFewCells;
        }
    }

private:
    std::vector<std::unique_ptr<RowStage>> stages_;
    bool fillsShortRows_;
    std::size_t sharedConversions_;
};

} // namespace

SharedTable laidOut(const Table& file, const Fields& fields, const Sources& sources) {
    auto table = std::make_shared<Table>(file);
    table->info.fields.clear();
    QHash<QString, QString> names;
    for (std::size_t position = 0; position < fields.size(); ++position) {
        const auto source = sources[position];
        // A missing field keeps the type that the others have, so that the same expressions fit.
        Field& field = table->info.fields.emplace_back(source ? file.info.fields[*source]
                                                              : Field{.format = fields[position].format});
        if (source)
            names[field.name] = fields[position].name;
        field.name = fields[position].name;
    }
    table->files = {
        withStage(file.files.front(), [sources, names] { return std::make_unique<LayoutStage>(sources, names); })};
    return table;
}

std::shared_ptr<const TableFile> asOneFile(const SharedTable& table, std::size_t sharedConversions) {
    return withStage(table->files.front(),
                     [table, sharedConversions] { return std::make_unique<OwnStages>(*table, sharedConversions); });
}

} // namespace interfile
