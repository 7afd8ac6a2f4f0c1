#include "core/io/spool.h"

#include "core/base/failure.h"

#include <QObject>

namespace interfile {

void readExactly(const TemporaryFile& file, std::int64_t offset, std::span<char> bytes) {
    if (file.readAt(offset, bytes) != bytes.size()) {
        throw Failure(Failure::Kind::System, Message{.text = QObject::tr("A temporary file was cut short."),
                                                     .fixes = {{Fix::Action::ChooseTempFolder}}});
    }
}

void Spool::readOn(std::int64_t& offset, void* data, std::size_t size) const {
    readExactly(*file_, offset, {static_cast<char*>(data), size});
    offset += static_cast<std::int64_t>(size);
}

} // namespace interfile
