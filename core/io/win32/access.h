#pragma once

#include <QStringList>

#include <windows.h>

namespace interfile::platform {

/// Who may use a file or a folder that is about to be made. By default, whoever its folder lets in.
class Access {
public:
    /// The access list of `path`, if there is something there.
    static Access of(const QString& path);
    /// For a file with data from the files `sources`. What they inherit is their folder's affair, but one that was
    /// given a list of its own hands that on.
    static Access derivedFrom(const QStringList& sources);
    static Access forThisUserOnly();

    bool isDefault() const { return descriptor_.isEmpty(); }
    /// For the call that makes the file, so that it is never open to more users. It points into this object.
    SECURITY_ATTRIBUTES attributes() const;
    /// Making a file works out anew what it inherits. This stores the list just as it is, where the user may.
    void giveTo(const QString& path) const;

private:
    /// A self-relative security descriptor.
    QByteArray descriptor_;
};

} // namespace interfile::platform
