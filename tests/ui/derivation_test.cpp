// The scheduler, and the document as a function of its job and its files.

#include "core/table/table_reader.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/support/operations.h"
#include "tests/ui/support/patience.h"
#include "ui/document/step_status.h"

#include <QRandomGenerator>
#include <QSemaphore>
#include <filesystem>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Work that lasts until it is stopped or let go.
struct LongWork {
    std::atomic<int> starts = 0;
    std::atomic<int> running = 0;
    std::atomic<bool> mayEnd = false;
    int results = 0;
    std::list<Task> tasks;

    LongWork() = default;
    Q_DISABLE_COPY_MOVE(LongWork)
    ~LongWork() {
        tasks.clear();
        mayEnd = true;
        while (running > 0)
            QThread::yieldCurrentThread();
    }

    void start(Priority priority) {
        const auto work = [this](const Context& context) {
            ++running;
            const auto leave = qScopeGuard([this] { --running; });
            for (++starts; !mayEnd; QThread::msleep(1))
                throwIfStopped(context.stop);
            return true;
        };
        tasks.emplace_back(priority).start(
            work, [this](const Outcome<bool>& outcome) { results += outcome.index() == 0 ? 1 : 0; });
    }
};

QString contentOf(const SharedTable& table) {
    if (!table)
        return "none";
    QString text = namesOf(table->info.fields).join(',') + '\n';
    std::ignore = attempt([&] {
        TableReader reader(*table, {Resources().batchBytes()});
        for (RowBatch batch; reader.read(batch);) {
            for (std::size_t row = 0; row < batch.size(); ++row)
                text += QString::fromUtf8(QByteArrayView(batch.rowText(row)));
        }
        return true;
    });
    return text;
}

bool isAtRest(const JobDocument& document) {
    return std::ranges::none_of(document.allFindings(), [](const Findings& found) {
        return found.awaitsTables() || found.survey.primary.isPending() || found.survey.secondary.isPending() ||
               found.suggestions.isPending() || found.forecast.isPending() || found.result.isPending();
    });
}

/// All that a user could see of the findings.
QStringList describe(const JobDocument& document) {
    QStringList lines;
    for (std::size_t index = 0; const Findings& found : document.allFindings()) {
        const StepStatus status = statusOfStep(document, index++);
        lines << status.brief << status.detail;
        for (const Side side : bothSides) {
            const OrderSurvey* survey = found.survey[side].value();
            lines << contentOf(found.shown[side]) << contentOf(found.prepared.scoped[side])
                  << QString::number(survey ? survey->rowsOutOfOrder : -1)
                  << (found.step.presort[side] ? "presort" : "");
        }
        lines << (found.plan.value() ? namesOf(found.plan.value()->fields).join(',') : "no plan")
              << QString::number(found.suggestions.value() ? std::ssize(*found.suggestions.value()) : -1)
              << contentOf(found.result.value() ? found.result.value()->table : nullptr);
    }
    return lines;
}

/// Makes random changes to a document and to its files.
class Meddler : public ScratchFolder {
public:
    Meddler(JobDocument& document, quint32 seed) : document_(document), dice_(seed) {
        for (const QString& name : files_)
            rewrite(name);
        for (const Side side : bothSides)
            document_.openFile(side, anyTable());
        setKey();
    }

    void act() {
        const std::vector<std::function<void()>> acts{
            [this] { document_.openFile(anySide(), anyTable()); },
            [this] { setKey(); },
            [this] {
                document_.chooseOperation(oneOf<AnyOperation>({Merge(), Append(), Update(), Join(), Link()}));
            },
            [this] { addStep(); },
            [this] { document_.removeStep(); },
            [this] { document_.showStep(below(document_.job().steps.size())); },
            [this] { document_.undoStack()->undo(); },
            [this] { document_.undoStack()->redo(); },
            [this] {
                document_.gather({path("m"), path("a.csv")}, anySide());
            },
            [this] {
                document_.applyFix({Fix::Action::KeepFields, {}, oneOf<QString>({"union", "common"})}, {});
            },
            [this] {
                document_.applyFix({Fix::Action::ChooseDuplicate, {}, "last"}, {});
            },
            [this] {
                document_.edit("Scope", [&](Step& step) { step.scope.ifTest = oneOf<QString>({"", "Amount > 3"}); });
            },
            [this] {
                document_.edit("Total",
                               [&](Step& step) { step.totals = QStringList(below(2) == 0 ? 0 : 1, "Amount"); });
            },
            [this] { convert(); },
            [this] {
                rewrite(oneOf<QString>({"a.csv", "b.csv", "c.csv", "m/1.csv", "m/3.csv"}));
            },
            [this] {
                rewrite(files_[below(files_.size())]);
                document_.reload();
            },
        };
        acts[below(acts.size())]();
    }

    std::size_t below(std::size_t limit) { return dice_.bounded(static_cast<quint32>(limit)); }

private:
    template <typename T>
    T oneOf(const std::vector<T>& choices) {
        return choices[below(choices.size())];
    }
    Side anySide() { return document_.step().sides()[below(document_.step().sides().size())]; }
    QString anyTable() {
        const std::size_t earlier = document_.currentStep();
        return earlier > 0 && below(3) == 0 ? pathOfResult(below(earlier))
                                            : path(oneOf<QString>({"a.csv", "b.csv", "c.csv", "m"}));
    }
    void setKey() {
        if (document_.step().traits().takesKey)
            document_.edit("Key", [&](Step& step) {
                step.key = {parseKeyPart(oneOf<QString>({"Id", "Id", "Id:desc"}))};
            });
    }
    void addStep() {
        document_.addStep();
        document_.openFile(Side::Secondary, anyTable());
        setKey();
    }
    void convert() {
        const auto conversions = oneOf<std::vector<Conversion>>({{},
                                                                 {{Conversion::Kind::Convert, "Amount", "Amount * 2"}},
                                                                 {{Conversion::Kind::Compute, "Twice", "Amount * 2"}}});
        document_.edit("Convert", [&](Step& step) { step.conversions[anySide()] = conversions; });
    }
    /// As programs save: the new file takes the place of the old one.
    void rewrite(const QString& name) {
        const bool hasNote = below(8) == 0;
        QByteArray text = hasNote ? "Id,Amount,Note\n" : "Id,Amount\n";
        for (std::size_t row = 0, rows = 2 + below(4), first = below(3); row < rows; ++row)
            text += 'k' + QByteArray::number((first + row) % 6) + ',' + QByteArray::number(below(9)) +
                    (hasNote ? ".50,x\n" : ".50\n");
        QDir(path()).mkpath("m");
        std::filesystem::rename(write("next", text).toStdString(), path(name).toStdString());
    }

    JobDocument& document_;
    QRandomGenerator dice_;
    std::vector<QString> files_{"a.csv", "b.csv", "c.csv", "m/1.csv", "m/2.csv"};
};

} // namespace

class DerivationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Scheduler::instance().waitForAll(); }

    void rowsInViewDoNotWaitForLongPasses() {
        constexpr int passes = 300;
        LongWork slow;
        for (int pass = 0; pass < passes; ++pass)
            slow.start(pass % 2 == 0 ? Priority::Pass : Priority::Foresight);
        LongWork brief;
        brief.mayEnd = true;
        brief.start(Priority::Awaited);
        QTRY_COMPARE(brief.results, 1);
        QVERIFY(slow.starts <= 16);
        slow.mayEnd = true;
        QTRY_COMPARE(slow.results, passes);
    }

    void foresightGivesWayToARunAndThenStartsAgain() {
        LongWork foresight;
        foresight.start(Priority::Foresight);
        QTRY_COMPARE(foresight.running.load(), 1);
        LongWork run;
        run.start(Priority::Run);
        QTRY_VERIFY(run.running == 1 && foresight.running == 0);
        foresight.mayEnd = run.mayEnd = true;
        QTRY_COMPARE(foresight.results, 1);
        QCOMPARE(foresight.starts.load(), 2);
    }

    void aPendingFindingTellsHowFarItsWorkIs() {
        const auto work = [](const int& request, const Context& context) {
            context.progress->advance(request, 0);
            return request;
        };
        Derived<int, int> derived(Priority::Awaited, work, [] {});
        const Finding pending = derived.of(7);
        QTRY_COMPARE(pending.progress()->workDone.load(), 7);
        QTRY_VERIFY(derived.of(7).value());
        QVERIFY(!derived.of(7).progress());
    }

    void anEditedDocumentEqualsOneBuiltAfresh_data() {
        QTest::addColumn<quint32>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("INTERFILE_SEEDS"), 6);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%d", seed) << static_cast<quint32>(seed);
    }

    void anEditedDocumentEqualsOneBuiltAfresh() {
        QFETCH(const quint32, seed);
        JobDocument document;
        Meddler meddler(document, seed);
        for (int round = 0; round < 15; ++round) {
            for (std::size_t acts = 1 + meddler.below(4); acts > 0; --acts) {
                meddler.act();
                // Some edits come while the work for the last is under way.
                QVERIFY(meddler.below(2) == 0 || waitUntil([&] { return isAtRest(document); }));
            }
            // The document may have yet to notice a changed file, and then to complete its last edit.
            QStringList expected;
            std::ignore = waitUntil([&] {
                JobDocument fresh;
                fresh.openJob(document.job());
                if (!waitUntil([&] { return isAtRest(fresh) && isAtRest(document); }))
                    return false;
                expected = describe(fresh);
                return describe(document) == expected && document.job() == fresh.job();
            });
            QCOMPARE(describe(document), expected);
        }
    }
};

QTEST_MAIN(DerivationTest)
#include "derivation_test.moc"
