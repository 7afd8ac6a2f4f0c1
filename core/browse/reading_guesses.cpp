#include "core/browse/reading_guesses.h"

#include "core/base/failure.h"
#include "core/formats/file_kind.h"
#include "core/formats/folder.h"
#include "core/formats/open_table.h"
#include "core/io/text_stream.h"

namespace interfile {
namespace {

QStringList sheetsOfferedBy(const Failure& failure) {
    QStringList sheets;
    for (const Fix& fix : failure.messages().front().fixes) {
        if (fix.action == Fix::Action::ChooseSheet)
            sheets << fix.value;
    }
    return sheets;
}

class Guesser {
public:
    Guesser(TableSpec spec, Side side, const Context& context)
        : spec_(std::move(spec)), side_(side), context_(context) {
        spec_.options.fields.clear();
    }

    ReadingGuesses guess() {
        const InputFile file(tablePathsOf(spec_, *context_.files).value(0, spec_.path), side_, context_);
        guesses_.isWorkbook = !formatOf(file).isText();
        if (guesses_.isWorkbook)
            guessSheet();
        else
            guessDelimiter();
        if (const Encoding encoding = encodingOf(file, {}); encoding.hasMark) {
            guesses_.encoding = encoding.name;
            guesses_.isEncodingMarked = true;
        }
        ReadOptions options = spec_.options;
        options.skip.reset();
        if (const SharedTable table = open(options))
            guesses_.skip = table->info.dialect.skip.value;
        return guesses_;
    }

private:
    /// Null if it does not open.
    SharedTable open(const ReadOptions& options) {
        try {
            return openTable({spec_.path, options}, side_, context_);
        } catch (const Failure& failure) {
            if (guesses_.sheets.isEmpty())
                guesses_.sheets = sheetsOfferedBy(failure);
            return nullptr;
        }
    }

    void guessSheet() {
        SharedTable table = open({.hasHeader = false});
        if (table)
            guesses_.encoding = table->info.encodingOfSheets;
        else if (!guesses_.sheets.isEmpty())
            guesses_.encoding.clear();
        else if (!spec_.options.encoding.isEmpty())
            table = open({.encoding = spec_.options.encoding, .hasHeader = false});
        if (table) {
            guesses_.isWebPage = table->info.dialect.isWebPage();
            guesses_.sheets = table->info.sheets;
            guesses_.sheet = table->info.dialect.sheet.value;
        }
    }

    void guessDelimiter() {
        const ReadOptions& chosen = spec_.options;
        if (const SharedTable table = open({.encoding = chosen.encoding, .skip = chosen.skip, .hasHeader = false}))
            guesses_.delimiter = table->info.dialect.delimiter.value;
    }

    TableSpec spec_;
    Side side_;
    const Context& context_;
    ReadingGuesses guesses_;
};

} // namespace

ReadingGuesses guessReading(const TableSpec& spec, Side side, const Context& context) {
    return Guesser(spec, side, context).guess();
}

ReadOptions forSheet(ReadOptions options, const QString& sheet) {
    options.sheet = sheet;
    options.skip.reset();
    options.footer.reset();
    options.headerRows.reset();
    options.answers = {};
    options.hasHeader = true;
    options.fields.clear();
    return options;
}

} // namespace interfile
