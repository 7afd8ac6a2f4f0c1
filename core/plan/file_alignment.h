#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

namespace interfile {

/// Gathered files against all the fields that any of them has.
struct FileComparison {
    struct Cell {
        enum class State {
            Same,
            Missing,
            Renamed,     ///< The file has it under another name, which is paired.
            Harmonized,  ///< Its values are rewritten in the result's format.
            OtherFormat, ///< Its values are written differently, and stay so.
        };

        State state = State::Missing;
        /// As the file has it, if it does.
        Field field;
        /// What must be settled about it, with its fixes.
        std::optional<Message> question;
    };

    struct File {
        /// Its name, path and size.
        TableInfo info;
        /// One for each of `fields`.
        std::vector<Cell> cells;
    };

    /// The first file's, then the others' as they appear, then the computed ones.
    Fields fields;
    /// For each of those, whether the result has it. One that is still a question counts as kept.
    std::vector<bool> isKept;
    std::vector<File> files;
    /// All that stands in the way, with the likely renamings first. Each names every file that it concerns.
    std::vector<Message> questions;
};

struct AlignedFiles {
    /// The rows of all files in the kept fields. It can be viewed, but no result may rest on it while there are
    /// questions.
    SharedTable table;
    FileComparison comparison;
};

/// Pairs the fields of the `parts` of a gathered table, converts each part, and harmonizes and judges it as the
/// secondary of a merge is. Reads only first rows. Throws Failure or Cancelled.
AlignedFiles alignFiles(const Step& step, const Table& gathered, const Context& context);

/// `table` as one whose files agree: the parts of a gathered one aligned, and the files of a folder judged against each
/// other in the same way. Throws Cancelled, or a Failure with all the questions.
SharedTable withFilesAligned(const Step& step, const SharedTable& table, const Context& context);

} // namespace interfile
