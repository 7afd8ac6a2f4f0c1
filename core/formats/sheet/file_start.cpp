#include "core/formats/sheet/file_start.h"

#include "core/io/gzip.h"

#include <QStringDecoder>

namespace interfile {

FileStart::FileStart(const InputFile& input) : file(input), isCompressed(isGzip(input)) {
    openBytes(file, isCompressed, 0)->appendTo(bytes, size);
    for (const char16_t first : {u'<', u'\r', u'\n'})
        evidentEncoding = evidentEncoding ? evidentEncoding : QStringConverter::encodingForData(viewOf(bytes), first);
    text = QStringDecoder(evidentEncoding.value_or(QStringConverter::Latin1)).decode(viewOf(bytes));
}

} // namespace interfile
