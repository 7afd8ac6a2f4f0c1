#include "core/io/win32/access.h"

#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/win32/handles.h"

#include <aclapi.h>

namespace interfile::platform {
namespace {

PSECURITY_DESCRIPTOR asDescriptor(const QByteArray& bytes) {
    return const_cast<char*>(bytes.constData());
}

/// For a call that says how much room it needs. Empty if it fails.
template <typename Call>
QByteArray bytesFrom(const Call& call) {
    DWORD size = 0;
    call(nullptr, 0, &size);
    QByteArray bytes(size, '\0');
    return size > 0 && call(bytes.data(), size, &size) ? bytes : QByteArray();
}

/// Null where all may do all, as on a FAT disk.
ACL* listIn(const QByteArray& descriptor) {
    BOOL isPresent = FALSE;
    BOOL isDefaulted = FALSE;
    ACL* list = nullptr;
    if (!descriptor.isEmpty())
        GetSecurityDescriptorDacl(asDescriptor(descriptor), &isPresent, &list, &isDefaulted);
    return isPresent ? list : nullptr;
}

/// Whether the file itself, and not only its folder, keeps someone from reading it.
bool isRestricted(ACL* list) {
    bool isOpen = list == nullptr;
    for (DWORD index = 0; list != nullptr && index < list->AceCount; ++index) {
        void* found = nullptr;
        GetAce(list, index, &found);
        // An entry that denies has the same form.
        auto* entry = static_cast<ACCESS_ALLOWED_ACE*>(found);
        const bool isInherited = (entry->Header.AceFlags & INHERITED_ACE) != 0;
        const bool isAboutReading = (entry->Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) != 0;
        if (!isInherited && isAboutReading && entry->Header.AceType == ACCESS_DENIED_ACE_TYPE)
            return true;
        isOpen |= isInherited || (isAboutReading && entry->Header.AceType == ACCESS_ALLOWED_ACE_TYPE &&
                                  IsWellKnownSid(&entry->SidStart, WinWorldSid));
    }
    return !isOpen;
}

/// A descriptor that inherits nothing, and has `list`, which may be null, and all rights for this user.
QByteArray withThisUser(ACL* list) {
    HANDLE token = INVALID_HANDLE_VALUE;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    const Descriptor closesToken = owning(token);
    QByteArray user = bytesFrom(
        [&](void* bytes, DWORD room, DWORD* size) { return GetTokenInformation(token, TokenUser, bytes, room, size); });

    EXPLICIT_ACCESS_W entry{.grfAccessPermissions = FILE_ALL_ACCESS, .grfAccessMode = GRANT_ACCESS};
    ACL* joined = nullptr;
    if (!user.isEmpty())
        BuildTrusteeWithSidW(&entry.Trustee, reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid);
    const DWORD error = user.isEmpty() ? GetLastError() : SetEntriesInAclW(1, &entry, list, &joined);
    if (error != ERROR_SUCCESS)
        throw systemFailure(QObject::tr("Cannot restrict who may read a file"), {static_cast<int>(error)});
    const std::unique_ptr<void, decltype(&LocalFree)> freesList(joined, LocalFree);

    SECURITY_DESCRIPTOR descriptor;
    InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION);
    SetSecurityDescriptorDacl(&descriptor, TRUE, joined, FALSE);
    SetSecurityDescriptorControl(&descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
    return bytesFrom([&](void* bytes, DWORD, DWORD* size) { return MakeSelfRelativeSD(&descriptor, bytes, size); });
}

} // namespace

Access Access::of(const QString& path) {
    const std::filesystem::path name = nativePath(path);
    Access access;
    access.descriptor_ = bytesFrom([&](void* bytes, DWORD room, DWORD* size) {
        return GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, bytes, room, size);
    });
    // A list that is not even shown is no open one.
    return access.isDefault() && GetLastError() == ERROR_ACCESS_DENIED ? forThisUserOnly() : access;
}

Access Access::derivedFrom(const QStringList& sources) {
    QByteArray shared;
    for (const QString& source : sources) {
        const QByteArray own = namesOpenFile(source) || namesDevice(source) ? QByteArray() : of(source).descriptor_;
        if (!isRestricted(listIn(own)))
            continue;
        // Nobody but this user is known to be able to read two files that are shared in different ways.
        if (!shared.isEmpty() && shared != own)
            return forThisUserOnly();
        shared = own;
    }
    Access access;
    access.descriptor_ = shared.isEmpty() ? shared : withThisUser(listIn(shared));
    return access;
}

Access Access::forThisUserOnly() {
    static const QByteArray descriptor = withThisUser(nullptr);
    Access access;
    access.descriptor_ = descriptor;
    return access;
}

SECURITY_ATTRIBUTES Access::attributes() const {
    return {sizeof(SECURITY_ATTRIBUTES), isDefault() ? nullptr : asDescriptor(descriptor_), FALSE};
}

void Access::giveTo(const QString& path) const {
    if (!isDefault())
        SetFileSecurityW(nativePath(path).c_str(), DACL_SECURITY_INFORMATION, asDescriptor(descriptor_));
}

} // namespace interfile::platform
