#include "core/formats/xml/package.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/sheet/workbook.h"

#include <QHash>

#include <utility>
#include <zip.h>

namespace interfile {
namespace {

constexpr std::uint64_t maxUnpackedBytes = std::uint64_t{16} * 1024 * mebibyte;
constexpr std::uint64_t maxUnpackingRatio = 1000;

/// Some programs for Windows write backslashes.
QString lookupForm(QString name) {
    return name.replace('\\', '/').toLower();
}

} // namespace

/// An InputFile as libzip reads it.
class ZipSource {
public:
    explicit ZipSource(const InputFile& file) : input_(file), file_(file.open()) { zip_error_init(&error_); }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto& source = *static_cast<ZipSource*>(self);
        try {
            return source.answer(data, length, command);
        } catch (...) {
            source.thrown_ = std::current_exception();
            zip_error_set(&source.error_, ZIP_ER_READ, EIO);
            return -1;
        }
    }

    const InputFile& input() const { return input_; }

    /// Throws if the file or its disk, and not its content, is to blame for an error.
    void throwOwnFailure() const {
        if (thrown_)
            std::rethrow_exception(thrown_);
        input_.verifyUnchanged();
    }

private:
    zip_int64_t answer(void* data, zip_uint64_t length, zip_source_cmd_t command) {
        const auto size = static_cast<zip_uint64_t>(input_.size());
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_OPEN:
            return position_ = 0;
        case ZIP_SOURCE_READ: {
            const auto count = static_cast<zip_int64_t>(file_->readAt(position_, {static_cast<char*>(data), length}));
            position_ += count;
            return count;
        }
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t target =
                zip_source_seek_compute_offset(static_cast<zip_uint64_t>(position_), size, data, length, &error_);
            position_ = target < 0 ? position_ : target;
            return target < 0 ? -1 : 0;
        }
        case ZIP_SOURCE_TELL:
            return position_;
        case ZIP_SOURCE_STAT:
            *static_cast<zip_stat_t*>(data) = {.valid = ZIP_STAT_SIZE, .size = size};
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&error_, data, length);
        default:
            return 0;
        }
    }

    InputFile input_;
    std::shared_ptr<const ReadableFile> file_;
    zip_int64_t position_ = 0;
    zip_error_t error_{};
    std::exception_ptr thrown_;
};

class Package::Archive {
public:
    explicit Archive(const InputFile& file) : source(file) {
        zip_source_t* callbacks = zip_source_function_create(&ZipSource::serve, &source, nullptr);
        zip.reset(zip_open_from_source(callbacks, ZIP_RDONLY, nullptr));
        if (!zip) {
            zip_source_free(callbacks);
            source.throwOwnFailure();
            throw damagedWorkbook(file.place(), QObject::tr("its list of contents cannot be read"));
        }
        listEntries();
    }

    ZipSource source;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{nullptr, zip_discard};
    QHash<QString, zip_stat_t> entries;

private:
    /// The sizes are the archive's own claims, to which a Part holds it.
    void listEntries() {
        std::uint64_t room =
            std::min(maxUnpackedBytes, maxUnpackingRatio * static_cast<std::uint64_t>(source.input().size()));
        for (zip_stat_t entry{}; zip_stat_index(zip.get(), entry.index, 0, &entry) == 0; ++entry.index) {
            if (entry.size > room) {
                throw Failure(Failure::Kind::Data,
                              {source.input().place(),
                               QObject::tr("The workbook unpacks to more than the limit, which is 16 GiB or 1,000 "
                                           "times its packed size. Save its table as CSV.")});
            }
            room -= entry.size;
            entries.insert(lookupForm(entry.name), entry);
        }
    }
};

/// One file of a package, unpacked from front to back.
class Package::Part final : public Markup {
public:
    Part(const Package& package, const QString& name);

    /// By its end, the part's checksum has been verified.
    std::size_t read(std::span<char> buffer) override;
    double shareRead() const override;
    bool isDecoded() const override { return false; }
    Failure damaged(const QString& detail) const override;

private:
    std::shared_ptr<Archive> archive_;
    QString name_;
    std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
    std::uint64_t size_ = 0;
    std::uint64_t unpacked_ = 0;
};

Package::Package(const InputFile& file) : archive_(std::make_shared<Archive>(file)) {}

const Place& Package::place() const {
    return archive_->source.input().place();
}

bool Package::has(const QString& name) const {
    return archive_->entries.contains(lookupForm(name));
}

QString Package::firstName() const {
    return zip_get_name(archive_->zip.get(), 0, 0);
}

std::unique_ptr<Markup> Package::open(const QString& name) const {
    return std::make_unique<Part>(*this, name);
}

Package::Part::Part(const Package& package, const QString& name)
    : archive_(package.archive_), name_(name), file_(nullptr, zip_fclose) {
    if (!package.has(name))
        throw damaged(QObject::tr("is missing"));
    const zip_stat_t entry = archive_->entries.value(lookupForm(name));
    size_ = entry.size;
    file_.reset(zip_fopen_index(archive_->zip.get(), entry.index, 0));
    if (!file_) {
        archive_->source.throwOwnFailure();
        throw damaged(QObject::tr("cannot be unpacked (%1)").arg(zip_strerror(archive_->zip.get())));
    }
}

std::size_t Package::Part::read(std::span<char> buffer) {
    const zip_int64_t count = zip_fread(file_.get(), buffer.data(), buffer.size());
    if (count <= 0)
        archive_->source.throwOwnFailure();
    if (count < 0)
        throw damaged(QObject::tr("cannot be unpacked (%1)").arg(zip_file_strerror(file_.get())));
    unpacked_ += static_cast<std::uint64_t>(count);
    if (unpacked_ > size_)
        throw damaged(QObject::tr("is larger than it claims to be"));
    return static_cast<std::size_t>(count);
}

double Package::Part::shareRead() const {
    return size_ == 0 ? 1 : static_cast<double>(unpacked_) / static_cast<double>(size_);
}

Failure Package::Part::damaged(const QString& detail) const {
    return damagedWorkbook(archive_->source.input().place(), QObject::tr("its part %1 %2").arg(quoted(name_), detail));
}

} // namespace interfile
