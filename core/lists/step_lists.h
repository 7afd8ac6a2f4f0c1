#pragma once

#include "core/plan/plan.h"

namespace interfile {

/// A table that a step makes beside its result. They are shown in this order.
enum class List {
    Changed,
    Added,
    Removed,
    Changes,
    Matched,
    Suggested,
    UnmatchedPrimary,
    UnmatchedSecondary,
    Accepted,
    Suggestions,
    Superseded,
    SetAside,
    BadRows
};

/// The one description of a list. Its file, its tab in the window and its sheet in a workpaper all follow from it.
struct ListKind {
    List list;
    /// The end of a name that is made up for its file: "bad-rows".
    QString name;
    /// On a tab or a sheet: "Bad rows". But for a table's name in it, it has at most 22 characters, so that a step's
    /// number fits before it.
    QString title;
    /// Within a sentence: "the bad rows".
    QString content;
    /// A sentence that says what its rows are.
    QString meaning;
    /// Whether most runs leave it empty, so that it is then not worth a sheet.
    bool isIncidental = false;
    /// Whether it has a tab and a sheet. One that has neither is there to be read back.
    bool isShown = true;
    /// The table whose key fields its rows have, if they have any.
    std::optional<Side> keyedSide;
    bool (*appliesTo)(const Step&) = nullptr;
    Fields (*fields)(const Step&, const Plan&, const PerSide<SharedTable>&) = nullptr;
    /// The option that names its file, and where a step keeps that name. Some lists have neither.
    QString option;
    QString& (*pathIn)(Step&) = nullptr;
    /// Puts its words as they suit one step.
    void (*reword)(ListKind&, const Step&) = nullptr;

    /// "Step 2 Bad rows", for the step at `index`.
    QString titleInStep(std::size_t index) const;
    /// Empty unless the step writes it to a file.
    QString pathOf(Step step) const { return pathIn != nullptr && appliesTo(step) ? pathIn(step) : QString(); }
};

std::span<const ListKind> allLists();
/// These two are worded for the step.
std::vector<ListKind> listsOf(const Step& step);
ListKind kindOf(List list, const Step& step);

/// How the first cell of a `Changed` row names a field that changed in it: "[IBAN]".
QString markOfChangedField(const QString& name);
/// What that list calls a field's old and its new values.
NamedPair namesSideBySide(const QString& name);

/// Of the lists of bad rows and of lines that were set aside: table, line, reason and text.
Fields fieldsOfLines();
Fields fieldsOfSuggestions(const Step& step);

} // namespace interfile
