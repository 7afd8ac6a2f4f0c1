#include "core/formats/open_writer.h"

namespace interfile {

const FileFormat& outputFormatOf(const QString& path) {
    for (const FileFormat& format : fileFormats()) {
        for (const FileFormat::Output& output : format.outputs) {
            if (path.endsWith(output.ending, Qt::CaseInsensitive))
                return format;
        }
    }
    return fileFormats().front();
}

bool namesWorkbook(const QString& path) {
    return !outputFormatOf(path).isText();
}

std::unique_ptr<TableWriter> openWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                        const Dialect& primary, const Context& context) {
    return outputFormatOf(spec.path).openWriter(spec, sink, fields, primary, context);
}

} // namespace interfile
