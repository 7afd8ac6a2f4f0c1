#include "tests/support/fault_scene.h"

#include "core/formats/manifest.h"
#include "core/run/indexing.h"

#include <QDirIterator>

namespace interfile::test {
namespace {

constexpr std::int64_t rowsPerSceneSegment = 5;

void runOrThrow(const Job& job, const Context& context = {}, const RunExtras& extras = {}) {
    const Outcome<Summary> outcome = runJob(job, context, extras);
    if (const auto* failure = std::get_if<Failure>(&outcome))
        throw Failure(*failure);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
}

Job onSecondary(const FaultScene& scene, const QString& output = {}) {
    Job job = scene.job;
    job.operation = Operation::Sort;
    job.tables = {scene.job.tables.secondary};
    job.output.path = output.isEmpty() ? output : scene.folder.path(output);
    return job;
}

void spill(FaultScene& scene) {
    scene.job.resources.memory = 512;
    scene.spills = true;
}

void addBadRow(FaultScene& scene) {
    scene.folder.write("s.csv", scene.folder.read("s.csv") + "K1,too,long\nK2,last\n");
    scene.job.rejectsPath = scene.folder.write("rejects.csv", "older");
}

void addEveryOutput(FaultScene& scene) {
    addBadRow(scene);
    scene.job.changesPath = scene.folder.write("changes.csv", "older");
    scene.job.unmatchedPaths = {scene.folder.path("p-alone.csv"), scene.folder.write("s-alone.csv", "older")};
    scene.job.summaryPath = scene.folder.path("summary.json");
    scene.job.reportPath = scene.folder.write("report.html", "older");
    scene.work = [&scene](const Context& context) {
        runOrThrow(scene.job, context, {.marksChanges = true, .jobPath = scene.folder.path("job.interfile")});
    };
}

void useFormat(FaultScene& scene, const QString& suffix) {
    scene.input = 's' + suffix;
    runOrThrow(onSecondary(scene, scene.input));
    scene.job.tables.secondary.path = scene.folder.path(scene.input);
    scene.job.output.path = scene.folder.write("out" + suffix, "older");
}

void useLayout(FaultScene& scene) {
    scene.input = "s.layout";
    scene.job.tables.secondary = {scene.folder.write("s.txt", "K1one\nK2two\n"),
                                  {.layout = scene.folder.write(scene.input, "name,start,length\nid,1,2\nmemo,3,3\n")}};
}

void useFolder(FaultScene& scene) {
    scene.input = "own/a.csv";
    scene.folder.write(scene.input, "id,memo\nK1,one\nK2,two\n");
    scene.folder.write("own/b.csv", "id,memo\nK3,three\n");
    scene.job.tables.secondary.path = scene.folder.path("own");
}

void useIndex(FaultScene& scene) {
    scene.shortcut = QFileInfo(indexTable(onSecondary(scene), {}).path).fileName();
}

void useSegments(FaultScene& scene) {
    scene.job.tables.secondary.path = segmentTable(onSecondary(scene, "seg"), rowsPerSceneSegment, {}).path;
    scene.input = "seg/segment-0001.csv";
    scene.shortcut = manifestPathOf("seg");
}

void writeIndex(FaultScene& scene) {
    if (!scene.shortcut.isEmpty())
        scene.folder.write(std::exchange(scene.shortcut, {}), "older");
    scene.work = [&scene](const Context& context) { indexTable(onSecondary(scene), context); };
}

void writeSegments(FaultScene& scene) {
    scene.folder.write("seg/segment-0009.csv", "older");
    scene.work = [&scene](const Context& context) {
        segmentTable(onSecondary(scene, "seg"), rowsPerSceneSegment, context);
    };
}

using SceneStep = std::function<void(FaultScene&)>;

SceneStep operate(Operation operation) {
    return [operation](FaultScene& scene) {
        scene.job.operation = operation;
        if (scene.job.sides().size() == 1)
            scene.job.tables = {scene.job.tables.secondary};
        if (operation == Operation::Export)
            scene.job.key.clear();
    };
}

const QMap<QString, std::vector<SceneStep>>& sceneSteps() {
    using enum Operation;
    const auto inKeyOrder = [](FaultScene& scene) { scene.job.match.order = JoinOrder::Key; };
    const auto asOf = [](FaultScene& scene) { scene.job.match.linkKind = LinkKind::AsOf; };
    const auto dry = [](FaultScene& scene) { scene.job.isDryRun = true; };
    static const QMap<QString, std::vector<SceneStep>> steps{
        {"merge", {}},
        {"merge of gzip files", {[](FaultScene& scene) { useFormat(scene, ".csv.gz"); }}},
        {"merge of workbooks", {[](FaultScene& scene) { useFormat(scene, ".xlsx"); }}},
        {"merge of fixed width", {useLayout}},
        {"merge by an index, on disk", {useIndex, spill}},
        {"sort on disk", {operate(Sort), spill}},
        {"export", {addBadRow, operate(Export)}},
        {"update with every output", {operate(Update), addEveryOutput}},
        {"update on disk", {operate(Update), spill}},
        {"join", {operate(Join)}},
        {"join on disk", {operate(Join), spill}},
        {"join in key order", {operate(Join), inKeyOrder}},
        {"link as of", {operate(Link), asOf}},
        {"link by an index", {useIndex, operate(Link)}},
        {"link to segments", {useSegments, operate(Link)}},
        {"dry run", {operate(Link), addEveryOutput, dry}},
        {"index on disk", {useIndex, writeIndex, spill}},
        {"index of a folder", {useFolder, writeIndex}},
        {"segment", {addBadRow, writeSegments}},
    };
    return steps;
}

} // namespace

QStringList FaultScene::names() {
    return sceneSteps().keys();
}

FaultScene::FaultScene(const QString& name, int threads)
    : work([this](const Context& context) { runOrThrow(job, context); }) {
    folder.write("p.csv", shuffledTable(3).replace("row", "was") + "k0,alone\n");
    folder.write("s.csv", shuffledTable(8));
    folder.write("out.csv", "older");
    job.presort = {true, true};
    job.match.joinKind = JoinKind::Full;
    job.resources.threads = threads;
    for (const SceneStep& step : sceneSteps()[name])
        step(*this);
}

QString FaultScene::play(FileSystem& files, const std::stop_token& stop) const {
    return ending(attempt([&] {
        work({.files = &files, .stop = stop, .resources = job.resources});
        return Summary();
    }));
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
