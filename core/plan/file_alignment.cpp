#include "core/plan/file_alignment.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/expression/conversion.h"
#include "core/formats/folder_formats.h"
#include "core/plan/file_pairing.h"
#include "core/plan/gathering.h"
#include "core/plan/laid_out_file.h"
#include "core/plan/own_conversions.h"
#include "core/structure/judging.h"
#include "core/structure/shared_field.h"
#include "core/table/field_names.h"
#include "core/table/wrapped_file.h"

namespace interfile {
namespace {

using CellState = FileComparison::Cell::State;

class Aligner {
public:
    Aligner(const Step& step, const Table& gathered, const Context& context)
        : step_(step), gathered_(gathered), context_(context), pairing_(pairFiles(step, gathered.parts)) {}

    AlignedFiles align() && {
        for (std::size_t file = 0; file < gathered_.parts.size(); ++file)
            add(file);
        for (std::size_t position = 0; position < fields_.front().size(); ++position)
            models_.push_back(modelOf(fields_, position));
        comparison_.fields = fields_.front();
        comparison_.isKept.assign(models_.size(), true);
        std::ranges::move(judgeLeftovers(step_, pairing_, comparison_), std::back_inserter(notes_));
        for (std::size_t file = 1; step_.structure.harmonize && file < tables_.size(); ++file)
            harmonize(file);
        const Fields merged = fieldsOfFolder(fields_);
        for (std::size_t position = 0; position < models_.size(); ++position) {
            Field& field = comparison_.fields[position] = merged[position];
            field.expression = fields_.front()[position].expression;
            field.madeFrom = fields_.front()[position].madeFrom;
            if (comparison_.isKept[position])
                judge(position);
        }
        const SharedTable table = stacked();
        return {table, std::move(comparison_)};
    }

private:
    const Place& placeOf(std::size_t file) const { return tables_[file]->info.place; }
    FileComparison::Cell& cellAt(std::size_t file, std::size_t position) {
        return comparison_.files[file].cells[position];
    }

    void add(std::size_t file) {
        const Table& part = *gathered_.parts[file];
        const QString& name = part.info.place.table;
        ReadOptions unused;
        std::vector<Conversion> conversions = step_.conversions.primary;
        takeFileOptions(step_, {name, name.section(" [", 0, 0)}, unused, conversions);
        const SharedTable table =
            withConversions(laidOut(part, pairing_.fields, pairing_.sources[file]), conversions, context_.stop);
        tables_.push_back(table);
        fields_.push_back(table->info.fields);

        FileComparison::File& row = comparison_.files.emplace_back(part.info);
        for (std::size_t position = 0; const Field& field : table->info.fields) {
            const bool isComputed = position >= pairing_.fields.size();
            const auto source = isComputed ? std::nullopt : pairing_.sources[file][position];
            ++position;
            if (!source) {
                row.cells.push_back({isComputed ? CellState::Same : CellState::Missing, field});
                continue;
            }
            const Field& own = part.info.fields[*source];
            const bool isRenamed = !isSameName(own.name, field.name);
            row.cells.push_back({isRenamed ? CellState::Renamed : CellState::Same, own});
            if (isRenamed)
                notes_.push_back(
                    {part.info.place.at(0, own.name), QObject::tr("It goes to %1.").arg(quoted(field.name))});
        }
    }

    FieldPair judged(std::size_t file, std::size_t position) const {
        const std::size_t model = models_[position];
        FieldPair pair{.field = {position, position}, .pairedBy = FieldPair::PairedBy::Name};
        Judge(step_.structure, Purpose::Stacking, {placeOf(model).table, placeOf(file).table})
            .judgePair(pair, fields_[model][position], fields_[file][position]);
        return pair;
    }

    void harmonize(std::size_t file) {
        std::map<std::size_t, Comparison> byModel;
        for (std::size_t position = 0; position < models_.size(); ++position) {
            if (models_[position] < file && comparison_.isKept[position] && hasType(fields_[file][position]))
                byModel[models_[position]].push_back(judged(file, position));
        }
        const std::size_t before = tables_[file]->info.conversions.size();
        for (const auto& [model, pairs] : byModel)
            tables_[file] = harmonizedSecondary({tables_[model], tables_[file]}, pairs, context_);
        fields_[file] = tables_[file]->info.fields;
        const FieldIndex index(fields_[file]);
        for (const Conversion& conversion : std::span(tables_[file]->info.conversions).subspan(before))
            cellAt(file, *index.find(conversion.field)).state = CellState::Harmonized;
    }

    /// Files that differ from the model in the same way share one message.
    void judge(std::size_t position) {
        std::vector<std::pair<FieldPair, std::vector<std::size_t>>> findings;
        for (std::size_t file = 0; file < tables_.size(); ++file) {
            const Field& own = fields_[file][position];
            const FieldPair pair = file == models_[position] ? FieldPair() : judged(file, position);
            if (differInFormat(fields_[models_[position]][position], own)) {
                cellAt(file, position).state = CellState::OtherFormat;
                comparison_.fields[position].mixWith(own);
            }
            const auto isAlike = [&](const auto& found) {
                return found.first.verdict == pair.verdict && found.first.fixes == pair.fixes &&
                       std::ranges::count(pair.fixes, Fix::Action::Convert, &Fix::action) == 0 &&
                       fields_[found.second.front()][position].format == own.format;
            };
            if (const auto alike = std::ranges::find_if(findings, isAlike); alike != findings.end())
                alike->second.push_back(file);
            else if (pair.verdict != FieldPair::Verdict::Same)
                findings.push_back({pair, {file}});
        }
        for (const auto& [pair, files] : findings)
            tell(position, pair, files);
        askWhereFormatsMeet(position);
    }

    void tell(std::size_t position, const FieldPair& pair, std::span<const std::size_t> files) {
        const std::size_t file = pair.fixSide == Side::Primary ? models_[position] : files.front();
        Message message{placeOf(file).at(0, comparison_.fields[position].name), pair.remark, pair.fixes};
        if (files.size() > 1)
            message.text += QObject::tr(" The same holds for %1.").arg(filesInWords(comparison_, files.subspan(1)));
        if (!pair.stopsRun()) {
            notes_.push_back(message);
            return;
        }
        // A format in doubt takes two answers, which may come in either order.
        const bool isInDoubt = std::ranges::count(pair.fixes, Fix::Action::DeclareField, &Fix::action) > 1;
        if (isInDoubt && !step_.structure.harmonize && !step_.structure.strict)
            message.fixes.insert(message.fixes.end() - 1, {Fix::Action::Harmonize});
        message.isQuestion = !message.fixes.empty();
        comparison_.questions.push_back(message);
        for (const std::size_t one : files)
            cellAt(one, position).question = message;
    }

    /// Where some files had to be rewritten, one that fits either format may have needed it too.
    void askWhereFormatsMeet(std::size_t position) {
        const auto isRewritten = [&](const auto& file) { return file.cells[position].state == CellState::Harmonized; };
        if (std::ranges::none_of(comparison_.files, isRewritten))
            return;
        for (std::size_t file = 0; file < tables_.size(); ++file) {
            const Field& field = fields_[file][position];
            if (!field.isInDoubt() || cellAt(file, position).question)
                continue;
            comparison_.questions.push_back(openChoiceMessage(field, field.format.type, placeOf(file)));
            cellAt(file, position).question = comparison_.questions.back();
            return;
        }
    }

    SharedTable stacked() const {
        auto table = std::make_shared<Table>(
            Table{.info = gathered_.info, .isGuessedFromAllRows = gathered_.isGuessedFromAllRows});
        TableInfo& info = table->info;
        info.conversions = step_.conversions.primary;
        for (const SharedTable& file : tables_) {
            table->files.push_back(asOneFile(file, info.conversions.size()));
            std::ranges::copy(file->info.notes, std::back_inserter(info.notes));
        }
        std::ranges::copy(notes_, std::back_inserter(info.notes));
        info.fields.clear();
        std::vector<std::size_t> kept;
        for (std::size_t position = 0; position < models_.size(); ++position) {
            if (!comparison_.isKept[position])
                continue;
            kept.push_back(position);
            info.fields.push_back(comparison_.fields[position]);
            const auto lacksIt = [&](const auto& file) { return file.cells[position].state == CellState::Missing; };
            if (std::ranges::none_of(comparison_.files, lacksIt))
                info.fieldsOfEveryFile << info.fields.back().name;
        }
        if (kept.empty())
            throw Failure(Failure::Kind::Data, {info.place, QObject::tr("No field is in every table.")});
        if (kept.size() < models_.size())
            table->stages.emplace_back([kept] { return reorderingStage(kept); });
        return table;
    }

    const Step& step_;
    const Table& gathered_;
    const Context& context_;
    FilePairing pairing_;
    /// Each file with all fields, converted and then harmonized, and the fields that it has then.
    std::vector<SharedTable> tables_;
    std::vector<Fields> fields_;
    /// For each field, the file that gives its format.
    std::vector<std::size_t> models_;
    FileComparison comparison_;
    std::vector<Message> notes_;
};

} // namespace

AlignedFiles alignFiles(const Step& step, const Table& gathered, const Context& context) {
    return Aligner(step, gathered, context).align();
}

SharedTable withFilesAligned(const Step& step, const SharedTable& table, const Context& context) {
    if (!table->info.questions.empty())
        throw Failure(Failure::Kind::Data,
                      table->parts.empty() ? std::vector{table->info.questions.front()} : table->info.questions);
    if (table->parts.empty() && table->fieldsOfFiles.empty())
        return table;
    Table gathered = *table;
    for (std::size_t file = 0; file < table->fieldsOfFiles.size(); ++file) {
        const TableInfo& own = table->files[file]->info();
        gathered.parts.push_back(std::make_shared<Table>(
            Table{.info = {.place = own.place, .dialect = own.dialect, .fields = table->fieldsOfFiles[file]},
                  .files = {table->files[file]},
                  .isGuessedFromAllRows = table->isGuessedFromAllRows}));
    }
    // A folder's files have the same fields, and its conversions come afterwards.
    const Step ofFolder{.structure = {.asIs = step.structure.asIs, .harmonize = step.structure.harmonize}};
    const auto [aligned, comparison] = alignFiles(table->parts.empty() ? ofFolder : step, gathered, context);
    if (!comparison.questions.empty())
        throw Failure(Failure::Kind::Data, comparison.questions);
    return aligned;
}

} // namespace interfile
