#include "ui/widgets/manual/manual_pages.h"

#include <QDir>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>

#include <map>
#include <ranges>

namespace interfile {
namespace {

struct ManualSection {
    ManualHit hit;
    QString text;
};

void addSectionsOf(const QFileInfo& file, std::vector<ManualSection>& sections) {
    QTextDocument page;
    page.setMarkdown(QString::fromUtf8(QResource(file.filePath()).uncompressedData()));
    const QString title = page.begin().text();
    sections.push_back({{manualAddress(file.fileName()), title}});
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1) {
            sections.push_back({{manualAddress(file.fileName() + '#' + anchorOfHeading(block.text())),
                                 QObject::tr("%1: %2").arg(title, block.text())}});
        }
        sections.back().text += block.text() + '\n';
    }
}

const std::vector<ManualSection>& manualSections() {
    static const std::vector<ManualSection> all = [] {
        std::vector<ManualSection> sections;
        for (const QFileInfo& file : QDir(":/manual").entryInfoList({"*.md"}))
            addSectionsOf(file, sections);
        return sections;
    }();
    return all;
}

} // namespace

QUrl manualAddress(const QString& page) {
    return {"qrc:/manual/" + page};
}

QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

std::vector<ManualHit> searchManual(const QStringList& words) {
    std::multimap<std::pair<qsizetype, qsizetype>, ManualHit, std::greater<>> ranked;
    for (const ManualSection& section : manualSections()) {
        std::pair<qsizetype, qsizetype> rank;
        const bool hasAll = std::ranges::all_of(words, [&](const QString& word) {
            const bool isInTitle = section.hit.title.contains(word, Qt::CaseInsensitive);
            const qsizetype uses = section.text.count(word, Qt::CaseInsensitive);
            rank = {rank.first + (isInTitle ? 1 : 0), rank.second + uses};
            return isInTitle || uses > 0;
        });
        if (hasAll && !words.isEmpty())
            ranked.emplace(rank, section.hit);
    }
    std::vector<ManualHit> hits;
    std::ranges::copy(ranked | std::views::values, std::back_inserter(hits));
    return hits;
}

} // namespace interfile
