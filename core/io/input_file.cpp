#include "core/io/input_file.h"

#include "core/base/failure.h"

#include <QFileInfo>

namespace interfile {
namespace {

class CountingSink final : public ByteSink {
public:
    CountingSink(ByteSink& sink, std::int64_t& count) : sink_(sink), count_(count) {}

    void write(std::string_view bytes) override {
        sink_.write(bytes);
        count_ += static_cast<std::int64_t>(bytes.size());
    }

private:
    ByteSink& sink_;
    std::int64_t& count_;
};

} // namespace

InputFile::InputFile(const QString& path, Side side, const Context& context, const QString& name)
    : files_(context.files),
      path_(path), place_{side, path == standardStream ? QObject::tr("standard input") : QFileInfo(path).fileName()} {
    if (!name.isEmpty())
        place_.table = name;
    const auto status = files_->status(path);
    if (!status) {
        throw Failure(Failure::Kind::System,
                      {{side}, QObject::tr("There is no file %1. Check its name and its folder.").arg(path)});
    }
    status_ = *status;
    if (status_.kind == FileStatus::Kind::Stream) {
        std::shared_ptr copy = context.createTemporary();
        CountingSink sink(*copy, status_.size);
        files_->drain(path, sink, context.stop);
        copy_ = std::move(copy);
    }
}

std::shared_ptr<const ReadableFile> InputFile::open() const {
    verifyUnchanged();
    return copy_ ? copy_ : files_->open(path_);
}

std::string InputFile::firstBytes(std::size_t count) const {
    std::string bytes(count, '\0');
    bytes.resize(open()->readAt(0, bytes));
    return bytes;
}

void InputFile::verifyUnchanged() const {
    if (!copy_ && files_->status(path_) != status_) {
        throw Failure(Failure::Kind::System,
                      {place_, QObject::tr("The file changed while it was being read. Wait until the program that "
                                           "writes it has finished, then open it again.")});
    }
}

} // namespace interfile
