#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/ui/support/window_driver.h"

#include <QStatusBar>

namespace interfile::test {

/// The real window, and a folder for its tables that outlasts it.
class JobUser : public ScratchFolder, public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// As p.csv and s.csv. Returns once both have been read under the key.
    [[nodiscard]] bool open(const AnyOperation& operation, const PerSide<QByteArray>& tables,
                            const QStringList& key = {"Id"}) {
        drop({write("p.csv", tables.primary), write("s.csv", tables.secondary)});
        change([&](Step& step) {
            step.operation = operation;
            std::ranges::transform(key, std::back_inserter(step.key), parseKeyPart);
        });
        return waitForSurveys();
    }

    const Job& job() { return document().job(); }
    const Step& step() { return document().step(); }
    void change(const std::function<void(Step&)>& edit) { document().edit("Change", edit); }
    QString status() { return window().statusBar()->currentMessage(); }

    /// Returns once the result is shown.
    [[nodiscard]] bool run(const QString& name = "out.csv") {
        return click("run") && nameFile(path(name)) &&
               waitUntil([&] { return !read(name).isNull() && !shown<QWidget>("cancelRun") && resultRows() >= 0; });
    }

    [[nodiscard]] bool exportTo(const QString& name) { return click("exportCopy") && nameFile(path(name)); }

    /// Returns once the window has taken the name.
    [[nodiscard]] bool saveAs(const QString& name) {
        return choose("saveJobAs") && nameFile(path(name + ".interfile")) &&
               waitUntil([&] { return window().windowTitle().startsWith(name); });
    }
};

} // namespace interfile::test
