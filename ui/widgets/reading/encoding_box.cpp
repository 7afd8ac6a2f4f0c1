#include "ui/widgets/reading/encoding_box.h"

#include "core/io/encoding_trial.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringDecoder>

namespace interfile {

EncodingBox::EncodingBox(QWidget* parent) : QComboBox(parent) {
    setObjectName("encoding");
    setAccessibleName(tr("Encoding"));
    setToolTip(tr("Type any part of a name or a script to find it."));
    for (const KnownEncoding& encoding : commonEncodings())
        addItem(encoding.inWords(), encoding.name);
    insertSeparator(count());
    for (const QString& name : uncommonEncodings())
        addItem(name, name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setMaxVisibleItems(22);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCompletionMode(QCompleter::PopupCompletion);

    connect(lineEdit(), &QLineEdit::editingFinished, this, &EncodingBox::takeTypedText);
    connect(this, &QComboBox::currentIndexChanged, this, [this] { emit encodingChosen(currentData().toString()); });
}

void EncodingBox::showEncoding(const QString& name) {
    const QSignalBlocker quiet(this);
    const auto find = [&] { return name.isEmpty() ? 0 : findData(name, Qt::UserRole, Qt::MatchFixedString); };
    if (find() < 0)
        addItem(name, name);
    if (find() != currentIndex())
        setCurrentIndex(find());
}

/// An alias such as latin1 is taken as it is, and other text as a search.
void EncodingBox::takeTypedText() {
    const QString typed = currentText().trimmed();
    int index = findData(typed, Qt::UserRole, Qt::MatchFixedString);
    if (index < 0)
        index = findText(typed, Qt::MatchContains);
    if (index < 0 && QStringDecoder(qPrintable(typed)).isValid()) {
        index = count();
        addItem(typed, typed);
    }
    setCurrentIndex(index < 0 || typed.isEmpty() ? currentIndex() : index);
}

} // namespace interfile
