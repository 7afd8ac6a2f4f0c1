#include "ui/widgets/common/folded_notes.h"

#include "core/base/wording.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace interfile {
namespace {

using NoteKind = std::tuple<std::optional<Side>, QString, QString>;

/// Notes are of one kind if they differ only in their numbers and in what they quote.
NoteKind kindOfNote(const Message& note) {
    static const QRegularExpression particulars(R"("[^"]*"|\d[\d,.]*)");
    return {note.place.side, note.place.field, QString(note.text).remove(particulars)};
}

} // namespace

std::vector<Message> foldedByKind(const std::vector<Message>& notes) {
    std::map<NoteKind, QSet<QString>> filesOfKind;
    for (const Message& note : notes)
        filesOfKind[kindOfNote(note)].insert(note.place.table);

    std::vector<Message> folded;
    for (const Message& note : notes) {
        QSet<QString>& files = filesOfKind[kindOfNote(note)];
        if (files.isEmpty())
            continue;
        Message& first = folded.emplace_back(note);
        if (files.size() == 1)
            continue;
        first.text += ' ' + counted(files.size() - 1, QObject::tr("(The same in %1 more file.)"),
                                    QObject::tr("(The same in %1 more files.)"));
        files.clear();
    }
    return folded;
}

} // namespace interfile
