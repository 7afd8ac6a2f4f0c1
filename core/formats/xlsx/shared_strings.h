#pragma once

#include "core/formats/sheet/shared_texts.h"
#include "core/formats/xml/package.h"

#include <mutex>

namespace interfile::xlsx {

/// The texts that a workbook's cells refer to by number. They are parsed once, and only as far as they are asked for:
/// spreadsheets number them from the top of the sheet, so the first rows need only the first few. Threads may share it,
/// each with a Reader of its own.
class SharedStrings {
    class Parser;

public:
    /// `part` is empty if the workbook has none.
    SharedStrings(InputFile file, QString part, SharedStore store);

    /// The part stays open while there are readers that have parsed some of it.
    class Reader {
    public:
        explicit Reader(SharedStrings& strings) : strings_(strings), texts_(strings.texts_) {}

        /// Parses as far as that string, or to the end. Throws Failure or Cancelled.
        void reach(std::size_t number, const std::stop_token& stop);
        /// Returns false if there is no such string, or it has not been reached. Throws Failure.
        bool appendTo(Bytes& out, std::size_t number);
        /// Parses the rest, since damage to any of them shows only in the checksum at their end.
        void verify(const std::stop_token& stop) { reach(std::numeric_limits<std::size_t>::max(), stop); }

    private:
        SharedStrings& strings_;
        std::shared_ptr<Parser> parser_;
        SharedTexts::Reader texts_;
    };

private:
    InputFile file_;
    QString part_;
    std::mutex mutex_;
    SharedTexts texts_;
    bool isComplete_;
    std::weak_ptr<Parser> parser_;
};

} // namespace interfile::xlsx
