#include "core/saved/json_form.h"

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

} // namespace

QJsonObject JsonForm::write(const Description& describe) {
    JsonForm form(false, {}, {});
    describe(form);
    return form.object_;
}

void JsonForm::read(const QJsonObject& object, const Description& describe) {
    readObject(object, {}, describe);
}

void JsonForm::text(const QString& name, QString& value, Presence presence) {
    worded(name, value, std::identity(), std::identity(), presence);
}

void JsonForm::texts(const QString& name, QStringList& values) {
    if (!isReading_) {
        if (!values.isEmpty())
            object_[name] = QJsonArray::fromStringList(values);
        return;
    }
    for (const QJsonArray items = take(name, QJsonValue::Array).toArray(); const QJsonValue item : items) {
        checkType(item, QJsonValue::String, placeOfItem(placeOf(name), values.size()));
        values << item.toString();
    }
}

void JsonForm::flag(const QString& name, bool& value, bool usual) {
    if (isReading_)
        value = take(name, QJsonValue::Bool).toBool(usual);
    else if (value != usual)
        object_[name] = value;
}

void JsonForm::count(const QString& name, std::optional<std::int64_t>& value, Range range) {
    if (!isReading_) {
        if (value)
            object_[name] = qint64{*value};
        return;
    }
    const QJsonValue number = take(name, QJsonValue::Double);
    if (number.isUndefined())
        return;
    value = number.toInteger(range.least - 1);
    if (*value < range.least || *value > range.most) {
        throw wrongMember(
            placeOf(name),
            QObject::tr("It must be a whole number from %1 to %2.").arg(grouped(range.least), grouped(range.most)));
    }
}

void JsonForm::object(const QString& name, const Description& describe) {
    if (isReading_)
        readObject(take(name, QJsonValue::Object).toObject(), placeOf(name), describe);
    else if (const QJsonObject members = write(describe); !members.isEmpty())
        object_[name] = members;
}

void JsonForm::readObject(const QJsonValue& value, const QString& place, const Description& describe) {
    checkType(value, QJsonValue::Object, place);
    JsonForm form(true, value.toObject(), place);
    describe(form);
    if (!form.object_.isEmpty()) {
        throw wrongMember(form.placeOf(form.object_.begin().key()),
                          QObject::tr("There is no such setting. Here there can be: %1.").arg(form.known_.join(", ")));
    }
}

qsizetype JsonForm::indexOf(const QString& word, const QStringList& words) {
    if (!words.contains(word)) {
        throw Failure(Failure::Kind::Request,
                      Message{.text = QObject::tr("%1 is none of: %2.").arg(quoted(word), words.join(", "))});
    }
    return words.indexOf(word);
}

void JsonForm::objects(const QString& name, std::size_t count,
                       const std::function<void(JsonForm&, std::size_t)>& describe) {
    const auto item = [&](qsizetype index) {
        return [&describe, index](JsonForm& form) { describe(form, static_cast<std::size_t>(index)); };
    };
    if (isReading_) {
        const QJsonArray items = take(name, QJsonValue::Array).toArray();
        for (qsizetype index = 0; index < items.size(); ++index)
            readObject(items.at(index), placeOfItem(placeOf(name), index), item(index));
    } else if (count > 0) {
        QJsonArray items;
        while (std::cmp_less(items.size(), count))
            items.append(write(item(items.size())));
        object_[name] = items;
    }
}

void JsonForm::readText(const QString& name, Presence presence, const std::function<void(const QString&)>& use) {
    const QJsonValue word = take(name, QJsonValue::String);
    if (word.isUndefined() && presence == Presence::Required)
        throw wrongMember(placeOf(name), QObject::tr("It is missing."));
    if (word.isUndefined())
        return;
    try {
        use(word.toString());
    } catch (const Failure& failure) {
        throw wrongMember(placeOf(name), failure.messages().front().text);
    }
}

QJsonValue JsonForm::take(const QString& name, QJsonValue::Type type) {
    known_ << name;
    QJsonValue value = object_.take(name);
    if (!value.isUndefined())
        checkType(value, type, placeOf(name));
    return value;
}

QString JsonForm::placeOf(const QString& name) const {
    return place_.isEmpty() ? name : place_ + '.' + name;
}

} // namespace interfile
