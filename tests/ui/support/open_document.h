#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/ui/support/patience.h"
#include "ui/document/job_document.h"

#include <QComboBox>

namespace interfile::test {

/// A document on two scratch files.
class OpenDocument : private ScratchFolder, public JobDocument {
public:
    /// Returns whether both tables opened.
    [[nodiscard]] bool open(const QByteArray& primary, const QByteArray& secondary) {
        openFile(Side::Primary, write("p.csv", primary));
        openFile(Side::Secondary, write("s.csv", secondary));
        return waitUntil([this] { return plan() != nullptr && !findings().suggestions.isPending(); });
    }

    /// Returns whether both tables have been read under the present key.
    [[nodiscard]] bool waitForSurveys() {
        return waitUntil([this] { return survey(Side::Primary) && survey(Side::Secondary); });
    }
};

/// As a user's choice from the list does it.
inline void choose(QComboBox* box, const QString& text) {
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
    emit box->textActivated(text);
}

} // namespace interfile::test
