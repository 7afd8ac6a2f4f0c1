#include "tests/support/fault_scene.h"

#include "core/formats/manifest.h"
#include "core/job/edits.h"
#include "core/operations/append/append.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
#include "core/run/indexing.h"
#include "tests/support/table_forms.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace interfile::test {
namespace {

constexpr std::int64_t rowsPerSceneSegment = 5;

void runOrThrow(const Job& job, const Context& context = {}, const RunExtras& extras = {}) {
    const Outcome<JobSummary> outcome = runJob(job, context, extras);
    if (const auto* failure = std::get_if<Failure>(&outcome))
        throw Failure(*failure);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
}

Job onSecondary(const FaultScene& scene, const QString& output = {}) {
    Job job = scene.job;
    onlyStep(job).operation = Sort();
    onlyStep(job).tables = {onlyStep(scene.job).tables.secondary};
    job.output().path = output.isEmpty() ? output : scene.folder.path(output);
    return job;
}

void spill(FaultScene& scene) {
    scene.job.resources.memory = 512;
    scene.spills = true;
}

void addBadRow(FaultScene& scene) {
    scene.folder.write("s.csv", scene.folder.read("s.csv") + "K1,too,long\nK2,last\n");
    onlyStep(scene.job).rejectsPath = scene.folder.write("rejects.csv", "older");
}

void addEveryOutput(FaultScene& scene) {
    addBadRow(scene);
    onlyStep(scene.job).changesPath = scene.folder.write("changes.csv", "older");
    onlyStep(scene.job).unmatchedPaths = {scene.folder.path("p-alone.csv"), scene.folder.write("s-alone.csv", "older")};
    scene.job.summaryPath = scene.folder.path("summary.json");
    scene.job.reportPath = scene.folder.write("report.html", "older");
    scene.work = [&scene](const Context& context) {
        runOrThrow(scene.job, context, {.keepsTables = true, .jobPath = scene.folder.path("job.interfile")});
    };
}

void useFormat(FaultScene& scene, const QString& suffix) {
    scene.input = 's' + suffix;
    runOrThrow(onSecondary(scene, scene.input));
    onlyStep(scene.job).tables.secondary.path = scene.folder.path(scene.input);
    scene.job.output().path = scene.folder.write("out" + suffix, "older");
}

/// One that Interfile only reads, by its name among the table forms.
auto useForm(const QString& name) {
    return [name](FaultScene& scene) {
        const TableForm& form = *std::ranges::find(tableForms(), name, &TableForm::name);
        const TableSpec saved = form.save({{"id", "memo"}, {"K1", "one"}, {"K2", "two"}}, scene.folder);
        onlyStep(scene.job).tables.secondary = saved;
        scene.input = QFileInfo(saved.path).fileName();
    };
}

void useLayout(FaultScene& scene) {
    scene.input = "s.layout";
    onlyStep(scene.job).tables.secondary = {
        scene.folder.write("s.txt", "K1one\nK2two\n"),
        {.layout = scene.folder.write(scene.input, "name,start,length\nid,1,2\nmemo,3,3\n")}};
}

void useFolder(FaultScene& scene) {
    scene.input = "own/a.csv";
    scene.folder.write(scene.input, "id,memo\nK1,one\nK2,two\n");
    scene.folder.write("own/b.csv", "id,memo\nK3,three\n");
    onlyStep(scene.job).tables.secondary.path = scene.folder.path("own");
}

void useIndex(FaultScene& scene) {
    scene.shortcut = QFileInfo(indexTable(onlyStep(onSecondary(scene)), {}).path).fileName();
}

void useSegments(FaultScene& scene) {
    onlyStep(scene.job).tables.secondary.path = segmentTable(onSecondary(scene, "seg"), rowsPerSceneSegment, {}).path;
    scene.input = "seg/segment-0001.csv";
    scene.shortcut = manifestPathOf("seg");
}

void writeIndex(FaultScene& scene) {
    if (!scene.shortcut.isEmpty())
        scene.folder.write(std::exchange(scene.shortcut, {}), "older");
    scene.work = [&scene](const Context& context) { indexTable(onlyStep(onSecondary(scene)), context); };
}

void writeSegments(FaultScene& scene) {
    scene.folder.write("seg/segment-0009.csv", "older");
    scene.work = [&scene](const Context& context) {
        segmentTable(onSecondary(scene, "seg"), rowsPerSceneSegment, context);
    };
}

void seekNames(FaultScene& scene) {
    scene.folder.write("p.csv", "id,memo\nACME Ltd,a\nElm Food 2,b\n");
    scene.folder.write("s.csv", "id,memo\nAcme Limited,c\nElm Foods,d\n");
    onlyStep(scene.job).acceptsLikely = true;
    onlyStep(scene.job).suggestionsPath = scene.folder.write("similar.csv", "older");
}

/// A look-up in the result so far, which becomes a file of its own.
void thenLookUp(FaultScene& scene) {
    addStep(scene.job, Link());
    scene.job.steps.front().output.path = scene.folder.write("first.csv", "older");
    Step& link = scene.job.steps.back();
    link.tables.secondary.path = scene.folder.path("p.csv");
    link.key = {parseKeyPart("id")};
    link.unmatchedPaths.secondary = scene.folder.path("unused.csv");
}

/// The first step's result is then read twice, and so waits in a temporary file.
void thenAppendTheFirst(FaultScene& scene) {
    addStep(scene.job, Append());
    scene.job.steps.back().morePaths = {pathOfResult(0)};
    scene.job.steps.back().structure.kept = KeptFields::Union;
    scene.spills = true;
}

/// With threads, each result is then too long for the budget to be kept.
void thenStream(FaultScene& scene) {
    scene.folder.write("s.csv", shuffledTable(24));
    addStep(scene.job, Export());
    scene.job.resources.memory = 6 * kibibyte;
}

using SceneChange = std::function<void(FaultScene&)>;

SceneChange operate(const AnyOperation& operation) {
    return [operation](FaultScene& scene) {
        onlyStep(scene.job).operation = operation;
        if (onlyStep(scene.job).gathers())
            onlyStep(scene.job).morePaths = {std::exchange(onlyStep(scene.job).tables.secondary, {}).path};
        else if (onlyStep(scene.job).sides().size() == 1)
            onlyStep(scene.job).tables = {onlyStep(scene.job).tables.secondary};
        if (!operation->traits().takesKey)
            onlyStep(scene.job).key.clear();
    };
}

const QMap<QString, std::vector<SceneChange>>& sceneChanges() {
    const auto full = [](FaultScene& scene) { onlyStep(scene.job).operation.as<Join>()->kind = JoinKind::Full; };
    const auto inKeyOrder = [](FaultScene& scene) { onlyStep(scene.job).operation.as<Join>()->order = JoinOrder::Key; };
    const auto asOf = [](FaultScene& scene) { onlyStep(scene.job).operation.as<Link>()->kind = LinkKind::AsOf; };
    const auto dry = [](FaultScene& scene) { scene.job.isDryRun = true; };
    static const QMap<QString, std::vector<SceneChange>> changes{
        {"merge", {}},
        {"merge of gzip files", {[](FaultScene& scene) { useFormat(scene, ".csv.gz"); }}},
        {"merge of workbooks", {[](FaultScene& scene) { useFormat(scene, ".xlsx"); }}},
        {"merge of an xls", {useForm("xls")}},
        {"merge of an ods", {useForm("ods")}},
        {"merge of Excel 2003 XML", {useForm("Excel 2003 XML")}},
        {"merge of a web page", {useForm("a web page")}},
        {"merge of fixed width", {useLayout}},
        {"merge by an index, on disk", {useIndex, spill}},
        {"sort on disk", {operate(Sort()), spill}},
        {"export", {addBadRow, operate(Export())}},
        {"update with every output", {operate(Update()), addEveryOutput}},
        {"update on disk", {operate(Update()), spill}},
        {"join", {operate(Join()), full}},
        {"join on disk", {operate(Join()), full, spill}},
        {"join in key order", {operate(Join()), full, inKeyOrder}},
        {"link as of", {operate(Link()), asOf}},
        {"link by an index", {useIndex, operate(Link())}},
        {"link to segments", {useSegments, operate(Link())}},
        {"link by similar names, on disk", {operate(Link()), seekNames, spill}},
        {"dry run", {operate(Link()), addEveryOutput, dry}},
        {"spooled chain", {operate(Update()), addEveryOutput, thenLookUp, thenAppendTheFirst}},
        {"streamed chain", {operate(Append()), thenLookUp, thenStream}},
        {"index on disk", {useIndex, writeIndex, spill}},
        {"index of a folder", {useFolder, writeIndex}},
        {"segment", {addBadRow, writeSegments}},
    };
    return changes;
}

} // namespace

QStringList FaultScene::names() {
    return sceneChanges().keys();
}

FaultScene::FaultScene(const QString& name, int threads)
    : job(jobIn(folder, Merge(), {"id"})), work([this](const Context& context) { runOrThrow(job, context); }) {
    folder.write("p.csv", shuffledTable(3).replace("row", "was") + "k0,alone\n");
    folder.write("s.csv", shuffledTable(8));
    folder.write("out.csv", "older");
    onlyStep(job).presort = {true, true};
    job.resources.threads = threads;
    for (const SceneChange& change : sceneChanges()[name])
        change(*this);
}

QString FaultScene::play(FileSystem& files, const std::stop_token& stop) const {
    static const QRegularExpression step("Step [0-9]+[:,] ");
    return ending(attempt([&] {
               work({.files = &files, .stop = stop, .resources = job.resources});
               return JobSummary();
           }))
        .remove(step);
}

FaultScene::Contents FaultScene::contents() const {
    Contents contents;
    QDirIterator entries(folder.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString name = entries.next().sliced(folder.path().size() + 1);
        if (entries.fileInfo().isDir())
            contents[name + '/'] = {};
        else
            contents[name] = folder.read(name);
    }
    return contents;
}

void FaultScene::restore(const Contents& wanted) const {
    const Contents found = contents();
    for (const QString& name : found.keys()) {
        if (!wanted.contains(name) && !QFile::remove(folder.path(name)))
            QDir(folder.path(name)).removeRecursively();
    }
    for (const QString& name : wanted.keys()) {
        if (found.value(name) != wanted[name])
            folder.write(name, wanted[name]);
    }
}

} // namespace interfile::test
