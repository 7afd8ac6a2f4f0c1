#pragma once

#include "core/base/side.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace interfile {

/// What a message is about. Members that do not apply stay empty.
struct Place {
    std::optional<Side> side;
    QString table;
    /// In the file's own numbering, from 1.
    std::int64_t line = 0;
    QString field;
    /// From 0, in a job of several.
    std::optional<std::size_t> step;

    Place at(std::int64_t atLine, const QString& atField = {}) const { return {side, table, atLine, atField, step}; }
    bool operator==(const Place&) const = default;
};

/// A change to the job that would answer a message, on the message's side. The command line words it as an option and
/// the desktop as a button.
struct Fix {
    enum class Action {
        Presort,
        AddKeyOption, ///< `value` is one option, or several with commas, for the key part whose primary field is
                      ///< `field`.
        ChooseEncoding,
        ChooseDelimiter,
        ChooseSheet, ///< `value` is a sheet's name.
        ChooseLayout,
        SkipLines,  ///< `value` is the likely number of lines, if there is one.
        DropFooter, ///< `value` is the number of rows.
        ReadWithoutHeader,
        CountHeaderRows, ///< `value` is their number.
        GiveAnswer,      ///< `field` is an option of the table of answers, and `value` one of its words.
        ChooseDialect,   ///< `value` is that of the output.
        DeclareField,    ///< `value` is the type that `field` would get.
        KeepFields,      ///< `value` names the rule for fields without a partner.
        PairFields,      ///< `field` is the primary's and `value` the secondary's.
        PassAsIs,
        Harmonize,
        Convert,         ///< `value` is the expression that rewrites `field`.
        BlankMark,       ///< `value` is a mark such as N/A, whose cells in `field` are emptied.
        ChooseDuplicate, ///< `value` says which row of a repeated key is used.
        MatchBlankKeys,
        ChooseAmount,
        AcceptDrift, ///< `field` is the one that a saved job expects, and `value` its new name, if it has one.
        SetAsideBadRows,
        ReplaceOutput,
        ChooseTempFolder,
        ChooseRowOrder,
        RunLocally,
    };

    Action action;
    QString field;
    QString value;

    bool operator==(const Fix&) const = default;
};

/// A row of a file, as evidence.
struct QuotedRow {
    std::int64_t line = 0;
    QStringList cells;

    /// The cells that are not blank, in quotes and shortened: "Total | 30.00".
    QString inWords() const;
    bool operator==(const QuotedRow&) const = default;
};

/// Part of a line that is not valid in its file's encoding, to be shown in others.
struct UndecodedText {
    QByteArray bytes;
    bool startsMidLine = false;

    bool operator==(const UndecodedText&) const = default;
};

/// An error, a note or a question, in words that suit both front ends. `text` is plain text and may quote the user's
/// data.
struct Message {
    Place place;
    QString text;
    std::vector<Fix> fixes;
    /// The rows that it is about, from the place's table, in their order.
    std::vector<QuotedRow> evidence;
    bool isQuestion = false;
    UndecodedText undecoded;

    /// The text after its place: "ledger.csv, line 12, field Amount: ...".
    QString located() const;
    bool operator==(const Message&) const = default;
};

/// A doubt that would change the result, and that only the user can settle. It stops a run as a Failure of the kind
/// Data. Each of `answers` settles it, none of them is known to make the result wrong, and the job keeps the one given.
inline Message question(Place place, QString text, std::vector<Fix> answers, std::vector<QuotedRow> evidence = {}) {
    return {std::move(place), std::move(text), std::move(answers), std::move(evidence), true};
}

} // namespace interfile
