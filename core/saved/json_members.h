#pragma once

#include "core/base/failure.h"

#include <QJsonObject>
#include <functional>

namespace interfile {

/// Reads one object of a job file strictly. A missing member is no error. Whatever is wrong is thrown as a Failure
/// that names the member, as in `steps[2].options`.
class JsonMembers {
public:
    using Reader = std::function<void(JsonMembers&)>;

    /// Calls `read`, and then refuses any member that it has not asked for.
    static void read(const QJsonValue& object, const QString& place, const Reader& read);

    /// Each calls `use` if the member is there, and lays a Failure from that to the member.
    void text(const QString& name, const std::function<void(const QString&)>& use);
    void texts(const QString& name, const std::function<void(const QString&)>& use);
    void number(const QString& name, const std::function<void(const QString& digits)>& use);
    void object(const QString& name, const Reader& read);
    void objects(const QString& name, const Reader& read);

    QString text(const QString& name);
    QString requiredText(const QString& name);
    bool flag(const QString& name, bool usual = false);

private:
    JsonMembers(QJsonObject object, QString place) : object_(std::move(object)), place_(std::move(place)) {}

    /// Removes a member from those that are left to read. Undefined if it is missing.
    QJsonValue take(const QString& name, QJsonValue::Type type);
    QString placeOf(const QString& name) const;

    QJsonObject object_;
    QString place_;
    QStringList known_;
};

} // namespace interfile
