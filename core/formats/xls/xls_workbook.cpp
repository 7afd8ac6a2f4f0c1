#include "core/formats/xls/xls_workbook.h"

#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/xls/biff_sheet.h"
#include "core/formats/xls/compound_file.h"
#include "core/io/text_stream.h"

#include <QObject>

namespace interfile::xls {
namespace {

Stream streamOfRecords(const InputFile& file) {
    if (file.firstBytes(compoundFileSignature.size()) != compoundFileSignature) {
        Stream whole;
        // A position in a workbook has 32 bits.
        whole.append(0, std::min<std::int64_t>(file.size(), std::numeric_limits<std::uint32_t>::max()));
        return whole;
    }
    const CompoundFile container(file);
    if (container.has("EncryptedPackage"))
        throw encryptedWorkbook(file.place());
    for (const char* name : {"Workbook", "Book"}) {
        if (container.has(name))
            return container.stream(name);
    }
    throw Failure(Failure::Kind::Data,
                  {file.place(), QObject::tr("This is an old Office file, such as a Word document or "
                                             "an e-mail, and not a workbook. Copy its table into one.")});
}

} // namespace

bool recognizes(const FileStart& start) {
    const auto type = static_cast<RecordType>(littleEndianAt<std::uint16_t>(viewOf(start.bytes), 0));
    const auto size = littleEndianAt<std::uint16_t>(viewOf(start.bytes), 2);
    // A tab in UTF-16 looks like the first version's start, but no character follows it that is like its size.
    return start.startsWith(compoundFileSignature) ||
           (isStart(type) && size >= 4 && size <= (type == RecordType::Start2 ? 8 : 20));
}

Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context) {
    const QString chosen = encoding.isEmpty() ? encoding : encodingOf(file, encoding).name;
    const auto globals = std::make_shared<const Globals>(file, streamOfRecords(file), chosen, context);
    Workbook workbook{.encoding = globals->version == 8 ? QString() : globals->encoding};
    for (const Globals::SheetEntry& entry : globals->sheets) {
        const auto sheet = std::make_shared<StreamedSheet>(
            workbookStoreOf(context), [globals, position = entry.position] { return sheetParser(*globals, position); });
        sheet->name = entry.name;
        sheet->isVisible = entry.isVisible;
        workbook.sheets.push_back(sheet);
    }
    return workbook;
}

} // namespace interfile::xls
