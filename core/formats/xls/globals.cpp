#include "core/formats/xls/globals.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/io/encoding_trial.h"

#include <map>

namespace interfile::xls {
namespace {

using enum RecordType;

/// Empty if there is no such code page.
QString encodingOfCodePage(std::uint16_t page) {
    static const std::map<std::uint16_t, const char*> named{{367, "windows-1252"},   {1200, "windows-1252"},
                                                            {10000, "macintosh"},    {32768, "macintosh"},
                                                            {32769, "windows-1252"}, {65001, "UTF-8"}};
    constexpr std::uint16_t firstOfWindows = 874;
    const auto found = named.find(page);
    const QString name =
        found != named.end() ? found->second : (page < firstOfWindows ? "IBM" : "windows-") + QString::number(page);
    return QStringDecoder(qPrintable(name)).isValid() ? name : QString();
}

class GlobalsParser {
public:
    explicit GlobalsParser(Globals& globals) : globals_(globals), records_(globals.file, globals.stream) {}

    void parse(const std::stop_token& stop) {
        readStart();
        for (RecordType type = records_.next(); type != End; type = records_.next()) {
            throwIfStopped(stop);
            readRecord(type);
        }
        for (const std::uint16_t id : formatIds_)
            globals_.formats.push_back(listed_.contains(id) ? listed_[id] : FormatCode(CellFormat::builtIn(id)));
        if (globals_.encoding.isEmpty())
            globals_.encoding = stated_.isEmpty() ? "UTF-8" : stated_;
        // Their names need the code page, which may come later.
        for (const std::int64_t position : sheetRecords_) {
            records_.seek(position);
            records_.next();
            readSheetEntry();
        }
    }

private:
    void readStart() {
        constexpr std::uint16_t lastVersion = 0x0600;
        constexpr std::uint16_t loneSheet = 0x0010;
        const RecordType type = records_.next();
        if (!isStart(type))
            throw records_.damaged(QObject::tr("it does not start as a workbook does"));
        const bool isLast = records_.take<std::uint16_t>() == lastVersion;
        globals_.version = type == Start2 ? 2 : type == Start3 ? 3 : type == Start4 ? 4 : isLast ? 8 : 5;
        // The first versions have no more than one sheet, and simple programs still write them.
        if (records_.take<std::uint16_t>() == loneSheet)
            globals_.sheets.push_back({"Sheet1"});
    }

    void readRecord(RecordType type) {
        switch (type) {
        case FilePass:
            throw encryptedWorkbook(globals_.file.place());
        case CodePage:
            stated_ = encodingOfCodePage(records_.take<std::uint16_t>());
            break;
        case Date1904:
            globals_.dateSystem = records_.take<std::uint8_t>() == 0 ? DateSystem::From1900 : DateSystem::From1904;
            break;
        case WriteAccess:
            globals_.isFromCalc = records_.rest().substr(0, 8).find("Calc ") != std::string_view::npos;
            break;
        case RecalcId:
            globals_.isFromExcel = true;
            break;
        case BoundSheet:
            sheetRecords_.push_back(records_.position());
            break;
        case Format:
        case Format2:
            readFormat(type);
            break;
        case Xf:
            formatIds_.push_back(littleEndianAt<std::uint16_t>(records_.rest(), 2));
            break;
        case Xf3:
        case Xf4:
            formatIds_.push_back(littleEndianAt<std::uint8_t>(records_.rest(), 1));
            break;
        case SharedStrings:
            readSharedStrings();
            break;
        default:
            break;
        }
    }

    void readFormat(RecordType type) {
        const std::uint16_t stated = type == Format ? records_.take<std::uint16_t>() : 0;
        const auto id = globals_.version >= 5 && type == Format ? stated : static_cast<std::uint16_t>(listed_.size());
        // Only its ASCII characters say anything of a value.
        const QString code =
            globals_.version == 8
                ? records_.takeUnicode(records_.take<std::uint16_t>())
                : QString::fromLatin1(QByteArrayView(records_.takeBytes(records_.take<std::uint8_t>())));
        // Some versions list the general format by its name in their own language.
        listed_[id] = id == 0 && !code.contains('0') ? FormatCode() : FormatCode(code.toStdString());
        // In the first version, a cell names its format and not a style.
        if (globals_.version == 2)
            formatIds_.push_back(id);
    }

    /// The count that precedes them is often wrong.
    void readSharedStrings() {
        constexpr std::size_t shortestString = 3;
        records_.skip(2 * sizeof(std::uint32_t));
        while (records_.hasMore() && records_.rest().size() >= shortestString)
            globals_.sharedTexts.add(records_.takeUnicode(records_.take<std::uint16_t>()).toStdString());
        globals_.sharedTexts.finish();
    }

    void readSheetEntry() {
        const auto position = records_.take<std::uint32_t>();
        const bool isVisible = (records_.take<std::uint8_t>() & 3) == 0;
        if (records_.take<std::uint8_t>() == 0)
            globals_.sheets.push_back(
                {toQString(texts_.take(records_, records_.take<std::uint8_t>(), 1)), position, isVisible});
    }

    Globals& globals_;
    Records records_;
    TextTaker texts_{globals_};
    QString stated_;
    std::map<std::uint16_t, FormatCode> listed_;
    std::vector<std::uint16_t> formatIds_;
    std::vector<std::int64_t> sheetRecords_;
};

} // namespace

Globals::Globals(InputFile input, Stream content, QString chosenEncoding, const Context& context)
    : file(std::move(input)), stream(std::move(content)), encoding(std::move(chosenEncoding)),
      sharedTexts(workbookStoreOf(context)) {
    GlobalsParser(*this).parse(context.stop);
}

const FormatCode& Globals::formatOfStyle(std::size_t style) const {
    static const FormatCode general;
    return style < formats.size() ? formats[style] : general;
}

std::string TextTaker::take(Records& records, std::size_t length, std::int64_t line) {
    if (globals_.version == 8)
        return records.takeUnicode(length).toStdString();
    const std::string_view bytes = records.takeBytes(length);
    if (std::ranges::none_of(bytes, isBeyondAscii))
        return std::string(bytes);
    if (!decoder_)
        decoder_.emplace(qPrintable(globals_.encoding), QStringDecoder::Flag::Stateless);
    const QString text = decoder_->decode(bytes);
    if (decoder_->hasError()) {
        throw Failure(
            Failure::Kind::Data,
            askingForEncoding(globals_.file.place().at(line),
                              QObject::tr("This text is not valid %1, so the file was saved in another encoding.")
                                  .arg(globals_.encoding),
                              bytes));
    }
    return text.toStdString();
}

} // namespace interfile::xls
