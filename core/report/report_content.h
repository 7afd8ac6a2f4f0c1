#pragma once

#include "core/report/verdict.h"

#include <QStringList>

#include <cstdint>
#include <variant>
#include <vector>

/// What a report says, apart from how it looks. Every string is plain text, and may be the user's.
namespace interfile::report {

enum class Form {
    Report,
    Workpaper, ///< It is handed on, so it names no folder of this computer. It has no chart and no command.
};

struct Paragraph {
    QString text;
};

/// Text whose every character counts, such as a command.
struct Verbatim {
    QString text;
};

struct Cell {
    QString text;
    /// A second line, in a fixed font: a hash, an expression.
    QString code;
    /// A number without its thousands marks, for programs and for searching the file.
    QString exact;
};

struct Grid {
    struct Column {
        QString heading;
        /// In percent of the page.
        int width = 0;
        bool isNumeric = false;
    };

    struct Row {
        enum class Kind { Plain, Part, Total, Blank };

        std::vector<Cell> cells;
        Kind kind = Kind::Plain;
    };

    /// There is no row of headings if all are empty.
    std::vector<Column> columns;
    std::vector<Row> rows;
};

/// Counts of rows, drawn on one scale.
struct Chart {
    struct Bar {
        QString label;
        std::int64_t rows = 0;
    };

    struct Group {
        QString label;
        std::vector<Bar> bars;
    };

    std::vector<Group> groups;
};

using Block = std::variant<Paragraph, Verbatim, Grid, Chart>;

struct Section {
    QString heading;
    std::vector<Block> blocks;
};

struct Content {
    QString title;
    /// What was done to which tables.
    QString subject;
    /// When, and by which version.
    QString origin;
    Judgement judgement;
    /// How many rows the result has, and how many notes there are.
    QString outcome;
    std::vector<Section> sections;
};

} // namespace interfile::report
