#pragma once

#include "core/base/source.h"
#include "core/table/field_declaration.h"
#include "core/table/read_options.h"
#include "core/table/row_batch.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>

namespace interfile {

/// A way of reading that was in force, and whether the user chose it or Interfile found it.
template <typename T>
struct Setting {
    T value{};
    bool isChosen = false;
};

/// How a file is laid out.
struct Dialect {
    /// Manifests hold these by number.
    enum class Format {
        Delimited,
        Workbook,
        FixedWidth,
        WebPage,           ///< Its cells are text, as those of a delimited file are.
        WebPageWithValues, ///< A spreadsheet saved it, with each number's value beside its text.
    };

    Format format = Format::Delimited;
    bool isCompressed = false;
    /// Of a workbook or a page. It keeps the defaults for encoding, delimiter and line end, which the result may ask to
    /// share.
    Setting<QString> sheet;
    Setting<QString> encoding{"UTF-8"};
    bool hasByteOrderMark = false;
    Setting<char> delimiter{','};
    bool hasSpaceAfterDelimiter = false;
    std::string lineEnd = "\n";
    /// Lines above the header.
    Setting<std::int64_t> skip;
    bool hasHeader = true;

    /// Of rows that come from several files: whether any of those may have a comma for its decimal mark.
    bool mayHaveDecimalCommas = false;

    bool isWebPage() const { return format == Format::WebPage || format == Format::WebPageWithValues; }
    bool hasSheets() const { return format == Format::Workbook || isWebPage(); }
    /// Whether numbers and dates are stored as such, so that their text is only Interfile's way to write them.
    bool hasStoredValues() const { return format == Format::Workbook || format == Format::WebPageWithValues; }

    /// Whether `1,234` can only be a thousand and more.
    bool pointIsDecimalMark() const {
        return format != Format::FixedWidth && format != Format::WebPage && delimiter.value == ',' &&
               !mayHaveDecimalCommas;
    }

    /// "UTF-8, comma", "windows-1252, fixed width", "sheet March", "web page, Table 2".
    QString inWords() const;
};

/// "comma", "semicolon", "tab", "pipe", "space", or the character itself.
QString delimiterName(char delimiter);

/// What opening a table finds out.
struct TableInfo {
    /// The side and the table's name.
    Place place;
    /// Of the file or folder, as the job names it.
    QString path;
    bool isFolder = false;
    std::int64_t size = 0;
    Dialect dialect;
    /// At least one.
    Fields fields;
    /// All that a workbook has, in its order.
    QStringList sheets;
    /// Of a page, or a workbook whose text is not always Unicode: the one in which it was read.
    QString encodingOfSheets;
    /// Of a table that is gathered from many: the path of each, and the fields that none of them lacks.
    QStringList pathsOfFiles;
    QStringList fieldsOfEveryFile;
    /// Those that its rows go through, in their order.
    std::vector<Conversion> conversions;
    /// The lines above the header, and its own.
    std::vector<QuotedRow> titles;
    std::vector<QuotedRow> header;
    std::vector<Message> notes;
    /// Those that opening it has raised. Until they are answered, its fields and rows are only the likeliest reading.
    std::vector<Message> questions;
    /// What the user has said of it.
    Answers answers;
    std::optional<std::int64_t> footer;

    /// Without the computed ones, which come last.
    std::span<const Field> ownFields() const {
        return {fields.begin(),
                fields.end() - std::ranges::count(conversions, Conversion::Kind::Compute, &Conversion::kind)};
    }
};

struct ReadRequest {
    std::size_t batchBytes = 0;
    std::stop_token stop;
    /// From the findings of an earlier batch.
    std::optional<Bookmark> from;
    /// How many threads the file may keep busy, the reader's included.
    std::size_t threads = 1;
    /// The fields of the file that the job sums. A total that the file states for one of them must tie.
    QStringList summedFields;
    /// Whether nothing will read the file again, so that it need not keep rows that it makes.
    bool isOnlyPass = false;
    /// Whether the findings hold the text of the lines below the header that are set aside.
    bool quotesOtherLines = false;
};

/// One file of a table, with its header found. Each format implements this. Threads may share it.
class TableFile : public Interface {
public:
    /// The fields have no types yet.
    virtual const TableInfo& info() const = 0;
    /// The types that the file, or its layout, gives.
    virtual std::vector<FieldDeclaration> declarations() const { return {}; }
    /// Lines above the first row that are not the header: the ones with text, and the empty ones.
    virtual std::int64_t skippedLines() const = 0;
    virtual std::int64_t leadingEmptyLines() const = 0;
    /// The rows below the header. The source must not outlive this.
    virtual std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const = 0;
    /// Throws if the file is no longer the one that was opened.
    virtual void verifyUnchanged() const = 0;
};

/// Changes batches in place as they are read: converts or adds fields, condemns rows, or leaves rows out of scope.
class RowStage : public Interface {
public:
    virtual void apply(RowBatch& rows) = 0;
};

/// An opened table: immutable, so that the window, its background checks and their threads can all hold it. Read it
/// with a TableReader.
struct Table {
    TableInfo info;
    std::vector<std::shared_ptr<const TableFile>> files;
    /// Of a folder: the fields as each file has them, in the table's order, until the files are judged against each
    /// other.
    std::vector<Fields> fieldsOfFiles;
    /// Of a table that is gathered from many, until they are aligned: each as it was opened.
    std::vector<std::shared_ptr<const Table>> parts;
    /// The user's, which are applied again when the types are settled.
    std::vector<FieldDeclaration> declarations;
    /// Whether a converted or computed field takes its type from all rows too.
    bool isGuessedFromAllRows = false;
    /// Each reader makes stages of its own, and passes the rows through them in this order. `info` describes the rows
    /// that come out.
    std::vector<std::function<std::unique_ptr<RowStage>()>> stages;
};

using SharedTable = std::shared_ptr<const Table>;

} // namespace interfile
