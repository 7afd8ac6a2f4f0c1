#pragma once

#include "core/combine/tally.h"
#include "core/sort/key_part.h"

#include <map>

namespace interfile {

/// Refuses a field that is summed, or is a number key, and has two currencies. A number without one fits any.
class CurrencyCheck {
public:
    CurrencyCheck() = default;
    CurrencyCheck(const Tally::SummedFields& totals, const Key& key);

    /// Looks at the rows, and at those out of scope that are to be summed. Throws a Failure.
    void check(const RowBatch& rows);
    /// Throws a Failure unless a field of this table and one of a later table have the same currency.
    void checkAgainst(std::size_t position, const CurrencyCheck& later, std::size_t laterPosition) const;

private:
    struct Amount {
        Place place;
        QString cell;
        /// As it is written.
        std::string currency;
    };

    struct Watched {
        Field field;
        bool isSummed = false;
        /// The first that has a currency.
        std::optional<Amount> first;
    };

    void checkField(const RowBatch& rows, std::size_t position, Watched& watched);
    static void requireSameCurrency(const Amount& first, const Amount& later);

    std::map<std::size_t, Watched> fields_;
    Bytes scratch_;
};

} // namespace interfile
