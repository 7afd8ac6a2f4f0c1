#pragma once

#include "core/structure/first_rows.h"

namespace interfile {

/// One amount from two fields, such as debit and credit, of which each row fills one.
struct SignedAmount {
    struct Part {
        QString field;
        /// Whether the table writes all its amounts with a minus, as some banks do.
        bool isWrittenNegative = false;
    };

    Part positive;
    Part negative;

    SignedAmount swapped() const { return {negative, positive}; }
    /// A blank beside a number counts as zero in it and two blanks give a blank, whatever the job says of blanks.
    QString expression() const;
};

/// The likeliest such pair, by its names or else by its values.
std::optional<SignedAmount> findSignedAmount(const FirstRows& first);

} // namespace interfile
