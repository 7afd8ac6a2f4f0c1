#include "core/saved/json_members.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

Failure wrongMember(const QString& place, const QString& cause) {
    return {Failure::Kind::Request, Message{.text = QObject::tr("Member %1: %2").arg(quoted(place), cause)}};
}

QString typeInWords(QJsonValue::Type type) {
    switch (type) {
    case QJsonValue::Bool:
        return QObject::tr("true or false");
    case QJsonValue::Double:
        return QObject::tr("a number");
    case QJsonValue::String:
        return QObject::tr("text in quotes");
    case QJsonValue::Array:
        return QObject::tr("a list in [ ]");
    case QJsonValue::Object:
        return QObject::tr("an object in { }");
    default:
        return "null";
    }
}

void checkType(const QJsonValue& value, QJsonValue::Type type, const QString& place) {
    if (value.type() != type)
        throw wrongMember(place,
                          QObject::tr("It must be %1, not %2.").arg(typeInWords(type), typeInWords(value.type())));
}

/// People count from 1.
QString placeOfItem(const QString& list, qsizetype index) {
    return list + '[' + QString::number(index + 1) + ']';
}

void useAt(const QString& place, const std::function<void(const QString&)>& use, const QString& text) {
    try {
        use(text);
    } catch (const Failure& failure) {
        throw wrongMember(place, failure.messages().front().text);
    }
}

} // namespace

void JsonMembers::read(const QJsonValue& object, const QString& place, const Reader& read) {
    checkType(object, QJsonValue::Object, place);
    JsonMembers members(object.toObject(), place);
    read(members);
    if (!members.object_.isEmpty()) {
        throw wrongMember(
            members.placeOf(members.object_.begin().key()),
            QObject::tr("There is no such setting. Here there can be: %1.").arg(members.known_.join(", ")));
    }
}

void JsonMembers::text(const QString& name, const std::function<void(const QString&)>& use) {
    if (const QJsonValue value = take(name, QJsonValue::String); !value.isUndefined())
        useAt(placeOf(name), use, value.toString());
}

void JsonMembers::texts(const QString& name, const std::function<void(const QString&)>& use) {
    const QJsonArray items = take(name, QJsonValue::Array).toArray();
    for (qsizetype index = 0; index < items.size(); ++index) {
        checkType(items[index], QJsonValue::String, placeOfItem(placeOf(name), index));
        useAt(placeOfItem(placeOf(name), index), use, items[index].toString());
    }
}

void JsonMembers::number(const QString& name, const std::function<void(const QString&)>& use) {
    if (const QJsonValue value = take(name, QJsonValue::Double); !value.isUndefined())
        useAt(placeOf(name), use, value.toVariant().toString());
}

void JsonMembers::object(const QString& name, const Reader& read) {
    JsonMembers::read(take(name, QJsonValue::Object).toObject(), placeOf(name), read);
}

void JsonMembers::objects(const QString& name, const Reader& read) {
    const QJsonArray items = take(name, QJsonValue::Array).toArray();
    for (qsizetype index = 0; index < items.size(); ++index)
        JsonMembers::read(items[index], placeOfItem(placeOf(name), index), read);
}

QString JsonMembers::text(const QString& name) {
    return take(name, QJsonValue::String).toString();
}

QString JsonMembers::requiredText(const QString& name) {
    if (!object_.contains(name))
        throw wrongMember(placeOf(name), QObject::tr("It is missing."));
    return text(name);
}

bool JsonMembers::flag(const QString& name, bool usual) {
    return take(name, QJsonValue::Bool).toBool(usual);
}

QJsonValue JsonMembers::take(const QString& name, QJsonValue::Type type) {
    known_ << name;
    QJsonValue value = object_.take(name);
    if (!value.isUndefined())
        checkType(value, type, placeOf(name));
    return value;
}

QString JsonMembers::placeOf(const QString& name) const {
    return place_.isEmpty() ? name : place_ + '.' + name;
}

} // namespace interfile
