#pragma once

#include "core/base/spelling.h"

#include <QStringList>

namespace interfile {

struct Summary;

/// Whether a run's figures can be signed as they stand. Only the first is green.
enum class Verdict {
    Ties,      ///< Every row and amount is accounted for, and every stated total agrees.
    Differs,   ///< A total that a file states does not agree with its rows.
    Attention, ///< Rows were set aside as bad, amounts were repeated, suggestions wait, or a sheet was probably cut
               ///< off.
};

template <>
inline constexpr auto spellings<Verdict> = std::array{"ties", "differs", "attention"};

struct Judgement {
    Verdict verdict = Verdict::Differs;
    /// Plain sentences, the gravest first. There is at least one, and they may quote the user's names.
    QStringList reasons;

    /// "Ties", "Differs" or "Needs attention".
    QString title() const;
    /// The title and the reasons, as one paragraph.
    QString inWords() const;
};

/// The one verdict that the window, the report, the command line and the summary all give.
Judgement judgeRun(std::span<const Summary> steps);
Judgement judgeRun(const Summary& step);

} // namespace interfile
