#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace interfile {

/// Of a page that is built into the program. `page` is the name of a file in docs/, perhaps with an anchor.
QUrl manualAddress(const QString& page);

/// As code hosts spell it, so that one link serves both.
QString anchorOfHeading(const QString& heading);

struct ManualHit {
    QUrl address;
    /// The page's title, and the section's heading unless it is the first.
    QString title;
};

/// The sections that hold every one of the words, in any case. Those with more of them in their title come first, and
/// then those that use them most.
std::vector<ManualHit> searchManual(const QStringList& words);

} // namespace interfile
