#include "core/io/sealed_file.h"

#include "core/base/failure.h"
#include "core/io/fingerprint.h"

#include <QObject>
#include <QtEndian>

namespace interfile {
namespace {

constexpr std::int64_t numberSize = sizeof(quint64);

QByteArray titleOf(SealedFormat format) {
    return QByteArray("Interfile ") + format.name + ' ';
}

} // namespace

SealedWriter::SealedWriter(const QString& path, SealedFormat format, const QStringList& sources, FileSystem& files)
    : file_(files.createOutput(path, IfExists::Supersede, sources)) {
    write(titleOf(format).toStdString() + std::to_string(format.version) + '\n');
}

void SealedWriter::addBlock(std::string_view block) {
    writeNumber(block.size());
    write(block);
}

void SealedWriter::seal(const QByteArray& record) {
    const std::int64_t start = end_;
    addBlock(record.toStdString());
    writeNumber(static_cast<quint64>(start));
    writeNumber(hash_.value());
    file_->flush();
}

void SealedWriter::write(std::string_view bytes) {
    file_->write(bytes);
    hash_.add(bytes);
    end_ += std::ssize(bytes);
}

void SealedWriter::writeNumber(quint64 number) {
    std::array<char, numberSize> bytes{};
    qToLittleEndian(number, bytes.data());
    write({bytes.data(), bytes.size()});
}

std::variant<SealedFile, Flaw> SealedFile::open(const QString& path, SealedFormat format, const Context& context) {
    try {
        const auto status = context.files->status(path);
        if (!status || status->kind != FileStatus::Kind::File)
            return Flaw::Damaged;
        SealedFile sealed;
        sealed.path_ = path;
        sealed.file_ = context.files->open(path);
        sealed.files_ = context.files;
        sealed.status_ = *status;
        if (const auto flaw = sealed.verify(format, context.stop))
            return *flaw;
        return sealed;
    } catch (const Failure&) {
        return Flaw::Damaged;
    }
}

std::optional<Flaw> SealedFile::verify(SealedFormat format, const std::stop_token& stop) {
    std::string head(64, '\0');
    head.resize(file_->readAt(0, head));
    const QByteArray line = QByteArray::fromStdString(head.substr(0, head.find('\n')));
    const QByteArray title = titleOf(format);
    version_ = line.startsWith(title) ? line.sliced(title.size()).toInt() : 0;
    if (version_ > format.version)
        return Flaw::Newer;
    const std::int64_t hashAt = status_.size - numberSize;
    if (version_ < 1 || hashOf(*file_, hashAt, stop) != numberAt(hashAt))
        return Flaw::Damaged;
    return std::nullopt;
}

QByteArray SealedFile::record() const {
    Bytes block;
    readBlock(static_cast<std::int64_t>(numberAt(status_.size - 2 * numberSize)), block);
    return QByteArrayView(viewOf(block)).toByteArray();
}

std::int64_t SealedFile::readBlock(std::int64_t offset, Bytes& block) const {
    const quint64 size = numberAt(offset);
    block.resize(std::min(size, static_cast<quint64>(status_.size)));
    if (file_->readAt(offset + numberSize, block.span()) != size || wasWrittenTo()) {
        throw Failure(Failure::Kind::System,
                      Message{.text = QObject::tr("%1 changed while it was being read.").arg(path_)});
    }
    return offset + numberSize + static_cast<std::int64_t>(size);
}

/// One that another has replaced under its name is still open here, and whole.
bool SealedFile::wasWrittenTo() const {
    const auto now = files_->status(path_);
    return now && now->isSameFileAs(status_) && *now != status_;
}

quint64 SealedFile::numberAt(std::int64_t offset) const {
    std::array<char, numberSize> bytes{};
    file_->readAt(offset, bytes);
    return qFromLittleEndian<quint64>(bytes.data());
}

} // namespace interfile
