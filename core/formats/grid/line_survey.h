#pragma once

#include "core/table/table.h"

namespace interfile {

/// How the lines of one file are told from its rows.
struct Sifting {
    /// Without it, only the footer is left out. The rows of a server are all rows.
    bool seeksLines = true;
    std::optional<std::int64_t> footer;
    /// Whether the file is one of a folder.
    bool isOneOfMany = false;
    /// Whether the footer was chosen for another file, or for many.
    bool isFooterReused = false;
    Answers answers;
    std::vector<FieldDeclaration> declarations;
};

/// The lines below a file's header that are not rows, and what there is to say about them.
struct LineSurvey {
    /// Ascending.
    std::vector<std::int64_t> lines;
    /// Only `totalRows`, `skipped`, `notes` and `questions` are in use.
    RowBatch::Findings findings;
    /// For a line past which the file cannot be read.
    std::optional<Message> refusal;
    /// Where the remarks at the end start, and the footer below them.
    std::int64_t remarksLine = 0;
    std::int64_t footerLine = 0;

    /// What one of `lines` is, in a few words.
    QString reasonFor(std::int64_t line) const;
};

/// For a row whose number is the sum of the rows above, but that may be data all the same.
Message totalOrDataQuestion(const Place& table, const QuotedRow& row);

/// Reads the whole file, and again if it has total rows. Throws Failure or Cancelled.
LineSurvey surveyLines(const TableFile& file, const Sifting& sifting, const std::stop_token& stop);

} // namespace interfile
