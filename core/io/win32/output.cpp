// An output is written under a staging name and marked for deletion, so the system removes it however the process ends.
// The commit takes the mark back and renames it. A file that is replaced gets a staging name too, and so can be put
// back for as long as the run lasts.

#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/staging.h"
#include "core/io/win32/access.h"
#include "core/io/win32/handles.h"
#include "core/io/win32/replacing.h"

namespace interfile::platform {
namespace {

bool markForDeletion(const Descriptor& file, bool isMarked) {
    FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(isMarked)};
    return SetFileInformationByHandle(handleOf(file), FileDispositionInfo, &disposition, sizeof disposition);
}

/// In one step. Only the newer of the two calls replaces a file that is being read, and only NTFS knows that call.
bool renameOpenFile(const Descriptor& file, const QString& path, bool replaces) {
    constexpr DWORD replaceEvenIfOpen = 0x3;
    constexpr auto fileRenameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    const std::wstring name = nativePath(path);
    const std::size_t nameBytes = name.size() * sizeof(wchar_t);
    std::vector<char> room(sizeof(FILE_RENAME_INFO) + nameBytes);
    auto* request = reinterpret_cast<FILE_RENAME_INFO*>(room.data());
    request->ReplaceIfExists = replaces ? replaceEvenIfOpen : 0;
    request->FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(room.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), nameBytes);
    return std::ranges::any_of(std::array{fileRenameInfoEx, FileRenameInfo}, [&](FILE_INFO_BY_HANDLE_CLASS call) {
        return SetFileInformationByHandle(handleOf(file), call, request, static_cast<DWORD>(room.size())) != 0;
    });
}

/// A run was killed while the older file was aside. It comes back, unless its successor has the name.
void restoreFileSetAside(const QString& target) {
    const QString aside = asidePathOf(target);
    if (!moveEntry(aside, target) && SystemError::last().isNameTaken())
        removeAll(aside);
}

class AtomicOutput final : public OutputFile {
public:
    AtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources)
        : path_(path), target_(realPathOf(path)), folder_(folderOf(target_)), ifExists_(ifExists) {
        checkName(target_, path_);
        restoreFileSetAside(target_);
        removeAbandonedOutputs(folder_);
        if (ifExists != IfExists::Refuse)
            checkReplaceable(target_, path_);
        const Access older = ifExists == IfExists::Replace ? Access::of(target_) : Access();
        create(older.isDefault() ? Access::derivedFrom(sources) : older);
    }

    ~AtomicOutput() override {
        if (file_.isOpen())
            markForDeletion(file_, true);
        if (!older_.isEmpty())
            removeAll(older_);
        discard(std::move(file_), size_);
    }

    void write(std::string_view bytes) override {
        size_ += static_cast<std::int64_t>(bytes.size());
        check(file_.write(bytes));
    }

    void flush() override {
        check(FlushFileBuffers(handleOf(file_)));
        isFlushed_ = true;
    }

    void commit() override {
        const std::optional<FileStatus> older = statusOf(target_);
        hadOlder_ = older.has_value();
        check(markForDeletion(file_, false));
        if (older && older->kind == FileStatus::Kind::File && ifExists_ != IfExists::Refuse)
            replaceOlder();
        else
            check(renameOpenFile(file_, target_, !older && ifExists_ != IfExists::Refuse));
        const bool isSynced = !isFlushed_ || FlushFileBuffers(handleOf(file_));
        const SystemError error = SystemError::last();
        // While it is open for writing, Excel could not open it, and nor could a folder with it be renamed.
        file_ = Descriptor();
        inPlace_ = statusOf(target_);
        if (isSynced)
            return;
        const Failure cause = writeFailure(path_, size_, error);
        if (revert())
            throw Failure(cause);
        throw PartlySaved(cause, QObject::tr("The new file has that name, but may not have reached the disk."));
    }

    bool revert() override {
        if (inPlace_ && (isOvertaken() || takeBack()))
            inPlace_.reset();
        return !inPlace_;
    }

private:
    void create(const Access& access) {
        const QString staging = newStagingPath(folder_);
        SECURITY_ATTRIBUTES attributes = access.attributes();
        file_ = owning(CreateFileW(nativePath(staging).c_str(), GENERIC_WRITE | DELETE, shareAll, &attributes,
                                   CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
        check(file_.isOpen());
        access.giveTo(staging);
        markForDeletion(file_, true);
    }

    void replaceOlder() {
        const QString second = newStagingPath(folder_);
        if (CreateHardLinkW(nativePath(second).c_str(), nativePath(target_).c_str(), nullptr))
            older_ = second;
        if (renameOpenFile(file_, target_, true))
            return;
        // On a share, a file that is being read, as the window reads its last result, can only step aside.
        const QString aside = asidePathOf(target_);
        check(moveEntry(target_, aside));
        if (!renameOpenFile(file_, target_, false)) {
            const Failure cause = writeFailure(path_, size_, SystemError::last());
            if (moveEntry(aside, target_))
                throw Failure(cause);
            throw PartlySaved(cause, QObject::tr("The older file is now %1.").arg(aside));
        }
        removeAll(second);
        older_ = newStagingPath(folder_);
        if (!moveEntry(aside, older_))
            older_ = aside;
    }

    /// Whether another run has taken the name since the commit.
    bool isOvertaken() const {
        const auto found = attempt([this] { return statusOf(target_); });
        const auto* status = std::get_if<std::optional<FileStatus>>(&found);
        return status != nullptr && !(*status && (*status)->isSameFileAs(*inPlace_));
    }

    bool takeBack() const {
        if (!hadOlder_)
            return DeleteFileW(nativePath(target_).c_str());
        return !older_.isEmpty() &&
               MoveFileExW(nativePath(older_).c_str(), nativePath(target_).c_str(), MOVEFILE_REPLACE_EXISTING);
    }

    void check(bool succeeded) const {
        if (!succeeded)
            throw writeFailure(path_, size_, SystemError::last());
    }

    QString path_;
    QString target_;
    QString folder_;
    /// The staging name of the file that this one has replaced, while it has any.
    QString older_;
    IfExists ifExists_;
    /// Open until the commit.
    Descriptor file_;
    std::optional<FileStatus> inPlace_;
    bool isFlushed_ = false;
    bool hadOlder_ = false;
    std::int64_t size_ = 0;
};

} // namespace

std::unique_ptr<OutputFile> createAtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources) {
    return std::make_unique<AtomicOutput>(path, ifExists, sources);
}

} // namespace interfile::platform
