#include "core/base/wording.h"
#include "core/commit/input_watch.h"
#include "core/commit/outputs.h"
#include "core/formats/folder.h"
#include "core/formats/manifest.h"
#include "core/formats/open_table.h"
#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/index/manifest_builder.h"
#include "core/io/output_folder.h"
#include "core/io/paths.h"
#include "core/pipeline/keyed_input.h"
#include "core/plan/opening.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/run/indexing.h"
#include "core/sort/external_sort.h"
#include "core/table/field_names.h"

#include <QDir>
#include <QRegularExpression>

namespace interfile {
namespace {

/// Whether `path` names `folder`, or something right in it.
bool liesIn(const QString& path, const QString& folder) {
    const QString clean = QDir::cleanPath(folder);
    return leadToOnePlace(path, clean) || leadToOnePlace(folderOf(realPathOf(path)), clean);
}

/// Refuses all but a new folder, an empty one and, if the job may replace them, one of earlier segments.
void checkFolder(const Job& job, FileSystem& files) {
    const Step& step = job.steps.front();
    static const QRegularExpression segmentName(R"(^segment-\d+\.csv$)");
    const QString& folder = step.output.path;
    if (folder.isEmpty() || isServerAddress(folder) || (files.status(folder) && !isFolder(folder, files)))
        throw wrongCall(QObject::tr("%1 is not a folder. Name a new folder for the segments.").arg(quoted(folder)));
    if (!files.status(folder))
        return;
    for (const QString& path : inputPathsOf(step.tables.primary, files) + QStringList{step.rejectsPath}) {
        if (!path.isEmpty() && path != standardStream && liesIn(path, folder))
            throw wrongCall(QObject::tr("%1 lies in the folder for the segments. Name a new folder.").arg(path));
    }
    const QStringList names = files.list(folder);
    for (const QString& name : names) {
        const bool isOurs = name == manifestName || segmentName.match(shownPath(name)).hasMatch();
        if (!isOurs || isFolder(pathIn(folder, name), files)) {
            throw wrongCall(QObject::tr("The folder %1 holds %2, which is no segment. Name a new or empty folder.")
                                .arg(folder, quoted(shownPath(name))));
        }
    }
    if (!names.isEmpty() && !job.force)
        throw wrongCall(QObject::tr("The folder %1 has segments already.").arg(folder), {{Fix::Action::ReplaceOutput}});
}

struct SegmentPlace {
    QString folder;
    /// The files of the table that is split.
    QStringList sources;
};

/// Writes sorted rows to numbered files, and moves on to the next only between two values of the segment field.
class SegmentFiles {
public:
    SegmentFiles(SegmentPlace place, const TableInfo& table, const KeyField& field, std::int64_t rowsPerSegment,
                 std::int64_t rowsInAll, const Context& context)
        : place_(std::move(place)), table_(table), encoder_({field}), rowsPerSegment_(rowsPerSegment),
          digits_(std::max<qsizetype>(QString::number(rowsInAll / rowsPerSegment + 1).size(), 4)), context_(context) {
        startFile();
    }

    void write(const KeyedBatch& batch) {
        std::size_t start = 0;
        for (std::size_t row = 0; row < batch.size(); ++row) {
            // No value's encoding is the start of another's.
            if (rows_ >= rowsPerSegment_ && !batch.keys[row].starts_with(lastValue_[0])) {
                writeRows(batch.rows, std::exchange(start, row), row);
                endFile();
                startFile();
            }
            if (++rows_ == rowsPerSegment_)
                keepValueOf(batch.rows[row]);
        }
        writeRows(batch.rows, start, batch.size());
    }

    void endFile() {
        writer_->finish();
        file_->flush();
        file_->commit();
        writer_.reset();
    }

private:
    void startFile() {
        throwIfStopped(context_.stop);
        const QString path =
            place_.folder + "/segment-" + QString::number(++count_).rightJustified(digits_, '0') + ".csv";
        file_ = context_.files->createOutput(path, IfExists::Refuse, place_.sources);
        writer_ = openWriter({path, OutputDialect::Standard}, *file_, table_.fields, table_.dialect, context_);
        rows_ = 0;
    }

    void writeRows(const StringColumn& rows, std::size_t first, std::size_t end) {
        writer_->write({rows.bytes.data() + rows.offsets[first], rows.offsets[end] - rows.offsets[first]});
    }

    void keepValueOf(std::string_view row) {
        RowBatch rows;
        rows.reset(table_.fields.size(), table_.place);
        rows.addRow(row, 0);
        encoder_.encode(rows, lastValue_);
    }

    SegmentPlace place_;
    const TableInfo& table_;
    KeyEncoder encoder_;
    std::int64_t rowsPerSegment_;
    qsizetype digits_;
    const Context& context_;
    std::int64_t count_ = 0;
    std::int64_t rows_ = 0;
    StringColumn lastValue_;
    std::unique_ptr<OutputFile> file_;
    std::unique_ptr<TableWriter> writer_;
};

void writeSorted(KeyedInput& rows, const Table& table, const KeyField& field, const SegmentPlace& place,
                 std::int64_t rowsPerSegment, const Context& context) {
    context.progress->phase = Phase::Reading;
    ExternalSort sorted(rows, context.resources.sortMemory(), table.info.size, context);
    KeyedBatch batch;
    bool hasRows = sorted.read(batch);

    context.progress->phase = Phase::Writing;
    SegmentFiles files(place, table.info, field, rowsPerSegment, rows.counts().takingPart(), context);
    for (; hasRows; hasRows = sorted.read(batch))
        files.write(batch);
    files.endFile();
}

/// The manifest comes from reading the segments back as any folder is read, which also proves them.
std::int64_t addManifest(const QString& folder, const Table& source, const KeyField& field, std::int64_t rows,
                         const Context& context) {
    const TableSpec spec{folder, {.isVerbatim = true}};
    if (namesOf(openTable(spec, Side::Primary, context)->info.fields) == namesOf(source.info.fields)) {
        const Indexed written = buildManifest(spec, {{field.field.name}, field.options}, context, source.info.fields);
        if (written.counts.read == rows)
            return written.segments;
    }
    throw Failure(
        Failure::Kind::Data,
        {source.info.place,
         QObject::tr("The segments would not read back as this table, so none were written. That happens to rows that "
                     "are blank in every field, and to a table of one field that has separators in it.")});
}

Indexed writeSegments(const Job& job, std::int64_t rowsPerSegment, const InputWatch& inputs, const Context& context) {
    const Step& step = job.steps.front();
    checkFolder(job, *context.files);
    const SharedTable table =
        prepareTables(step, allSettled(openTables(step, context), context), context).scoped.primary;
    const Plan plan = planStep(step, {table});
    refuseProblems(plan);
    const KeyField& field = plan.keys.primary.front();

    Job withoutResult = job;
    withoutResult.output().path.clear();
    const Outputs outputs(withoutResult, {}, context);
    OutputFile* rejects = outputs[{Outputs::Role::List, 0, List::BadRows}];
    OutputFolder folder(step.output.path);

    context.progress->workExpected += 3 * table->info.size;
    KeyedInput rows(
        {table, plan.keys.primary, plan.projections.primary, {}, rejects ? BadRows::SetAside : BadRows::Stop}, context);
    writeSorted(rows, *table, field, {folder.stagingPath(), tableFilesOf(step, *context.files)}, rowsPerSegment,
                context);
    Indexed result{step.output.path, rows.counts(),
                   addManifest(folder.stagingPath(), *table, field, rows.counts().takingPart(), context),
                   table->info.notes, outputs.otherFilesInWords()};
    std::ranges::copy(rows.notes(), std::back_inserter(result.notes));
    if (rejects) {
        const auto writer = openWriter({step.rejectsPath, step.output.dialect}, *rejects, fieldsOfLines(),
                                       table->info.dialect, context);
        rows.rejects().lines().writeTo(*writer);
        writer->finish();
    }

    outputs.flush();
    inputs.verifyUnchanged();
    // Something may have been put in the folder in the meantime.
    checkFolder(job, *context.files);
    throwIfStopped(context.stop);
    outputs.commit([&] { folder.commit(job.force ? IfExists::Replace : IfExists::Refuse); });
    return result;
}

} // namespace

Indexed segmentTable(const Job& job, std::int64_t rowsPerSegment, const Context& context) {
    const InputWatch inputs(job, *context.files);
    return inputs.over([&] { return writeSegments(job, rowsPerSegment, inputs, context); });
}

} // namespace interfile
