#include "core/formats/csv/csv_writer.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/csv/formula_watch.h"
#include "core/io/gzip.h"
#include "core/io/text_stream.h"
#include "core/table/field_names.h"
#include "core/table/formula_text.h"
#include "core/table/row_text.h"

#include <QFileInfo>

namespace interfile::csv {
namespace {

/// The default is row text.
struct Style {
    char delimiter = ',';
    std::string lineEnd = "\n";
    Encoding encoding;
    /// Whether a cell that a spreadsheet would run as a formula gets an apostrophe before it.
    bool guardsFormulas = false;
};

Failure unwritableText(const QString& text, const QString& encoding) {
    const QStringList lines = text.split('\n');
    const auto culprit = std::ranges::find_if(lines, [&](const QString& line) {
        QStringEncoder encoder(qPrintable(encoding));
        const QByteArray bytes = encoder.encode(line);
        return encoder.hasError();
    });
    return {Failure::Kind::Data,
            Message{.text = QObject::tr("The row %1 has a character that %2, the primary's encoding, lacks. Write the "
                                        "result as standard CSV or as CSV for Excel.")
                                .arg(quoted(culprit == lines.end() ? text : culprit->trimmed()), encoding)}};
}

Style styleFor(const OutputSpec& spec, const Dialect& primary) {
    Style style;
    if (spec.dialect == OutputDialect::Primary)
        style = {primary.delimiter.value, primary.lineEnd, {primary.encoding.value, primary.hasByteOrderMark}};
    if (spec.dialect == OutputDialect::Excel)
        style = {.lineEnd = "\r\n", .encoding = {.hasMark = true}, .guardsFormulas = true};
    if (spec.path.endsWith(".tsv", Qt::CaseInsensitive) || spec.path.endsWith(".tsv.gz", Qt::CaseInsensitive))
        style.delimiter = '\t';
    return style;
}

class CsvWriter final : public TableWriter {
public:
    CsvWriter(ByteSink& sink, const QStringList& names, Style style, bool compresses)
        : sink_(compresses ? compressed_.emplace(sink) : sink), style_(std::move(style)),
          fieldCount_(static_cast<std::size_t>(names.size())),
          writesRowText_(style_.delimiter == ',' && style_.lineEnd == "\n" && style_.encoding.isUtf8() &&
                         !style_.guardsFormulas && fieldCount_ > 1) {
        using enum QStringConverter::Flag;
        if (!style_.encoding.isUtf8())
            encoder_.emplace(qPrintable(style_.encoding.name), style_.encoding.hasMark ? WriteBom : Default);
        else if (style_.encoding.hasMark)
            pending_.append(std::string_view("\ufeff"));
        std::vector<std::string> header;
        std::ranges::transform(names, std::back_inserter(header), &QString::toStdString);
        restyle(viewOf(rowTextOf(header)));
    }

    void write(std::string_view rows) override {
        if (!writesRowText_)
            restyle(rows);
        flush();
        if (writesRowText_)
            sink_.write(rows);
    }

    void finish() override {
        flush();
        if (compressed_)
            compressed_->finish();
    }

private:
    void flush() {
        if (pending_.empty())
            return;
        if (encoder_)
            encode();
        sink_.write(viewOf(pending_));
        pending_.clear();
    }

    void restyle(std::string_view rows) {
        while (!rows.empty()) {
            for (std::size_t field = 0; field < fieldCount_; ++field) {
                if (field > 0)
                    pending_.push(style_.delimiter);
                appendCell(cellText(takeStoredCell(rows), scratch_));
            }
            pending_.append(style_.lineEnd);
        }
    }

    void appendCell(std::string_view cell) {
        std::string guarded;
        if (style_.guardsFormulas && wouldRunAsFormula(cell))
            cell = guarded = '\'' + std::string(cell);
        const auto isSpecial = [this](char character) {
            return character == style_.delimiter || character == '"' || character == '\n' || character == '\r';
        };
        const bool holdsNextLine = style_.lineEnd == nextLine && cell.find(nextLine) != std::string_view::npos;
        if (std::ranges::any_of(cell, isSpecial) || holdsNextLine || (fieldCount_ == 1 && trimmed(cell).empty()))
            appendQuoted(pending_, cell);
        else
            pending_.append(cell);
    }

    void encode() {
        const QString text = toQString(viewOf(pending_));
        const QByteArray bytes = encoder_->encode(text);
        if (encoder_->hasError())
            throw unwritableText(text, style_.encoding.name);
        pending_.clear();
        pending_.append(bytes);
    }

    std::optional<GzipSink> compressed_;
    ByteSink& sink_;
    Style style_;
    std::size_t fieldCount_;
    bool writesRowText_;
    std::optional<QStringEncoder> encoder_;
    /// Not yet in the sink. The header waits here for the first rows, so a run that fails early prints nothing.
    Bytes pending_;
    Bytes scratch_;
};

} // namespace

std::unique_ptr<TableWriter> openDelimitedWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                                 const Dialect& primary, const Context& /*context*/) {
    const QStringList names = namesOf(fields);
    auto writer = std::make_unique<CsvWriter>(sink, names, styleFor(spec, primary),
                                              spec.path.endsWith(".gz", Qt::CaseInsensitive));
    if (spec.dialect || spec.path == standardStream)
        return writer;
    return askingAboutFormulas(std::move(writer), names, QFileInfo(spec.path).fileName());
}

} // namespace interfile::csv
