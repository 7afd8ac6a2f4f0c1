#pragma once

#include "core/sort/key_part.h"

#include <QCoreApplication>

#include <variant>

namespace interfile {

/// One word that may follow a key part's name, and all that is said of it.
struct KeyOption {
    /// In the order of a menu's sections. The last two apply to text alone.
    enum class Group { Comparison, Direction, Ignoring, Ordering };

    /// One that sets a string ends in `=`, and is followed by its value, which is %1 in its phrase and its menu text.
    QString word;
    Group group;
    std::variant<KeyOptions::Comparison, bool KeyOptions::*, QString KeyOptions::*> sets;
    /// For a report: "ignoring case".
    QString phrase;
    /// For a button, with the field as %1.
    QString action;
    QString menuText;
    bool isAllowedOnTrino = false;
    /// For advice on what would match more rows, where the phrase does not serve.
    QString hint;

    /// Indexes and job files spell a part's options in this order.
    static const std::vector<KeyOption>& all();
    /// Null for an unknown word.
    static const KeyOption* of(const QString& word);
    Q_DECLARE_TR_FUNCTIONS(KeyOption)
};

/// For help: "text", "nocase", "locale=TAG".
QStringList keyOptionWords();
/// "as a number, ignoring case", or "as text" for none.
QString keyOptionsInWords(const QStringList& words);
/// "Ignore case in Vendor". `word` may be several, with commas.
QString keyOptionAsAction(const QString& word, const QString& field);
/// "comparing as numbers".
QString keyOptionAsHint(const QString& word);

} // namespace interfile
