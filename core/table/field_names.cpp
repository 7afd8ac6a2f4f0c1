#include "core/table/field_names.h"

#include "core/base/wording.h"

#include <QSet>

#include <numeric>

namespace interfile {
namespace {

QString lookupForm(const QString& name) {
    return name.trimmed().normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString lettersAndDigits(const QString& name) {
    constexpr qsizetype longestCompared = 64;
    return lookupForm(name)
        .removeIf([](QChar character) { return !character.isLetterOrNumber(); })
        .left(longestCompared);
}

qsizetype editDistance(const QString& left, const QString& right) {
    QList<qsizetype> costs(right.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar character : left) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype at = 1; at <= right.size(); ++at) {
            const qsizetype replaced = diagonal + (character == right[at - 1] ? 0 : 1);
            diagonal = std::exchange(costs[at], std::min({replaced, costs[at] + 1, costs[at - 1] + 1}));
        }
    }
    return costs.back();
}

} // namespace

QStringList uniqueNames(const QStringList& names) {
    QStringList unique;
    QSet<QString> taken;
    QHash<QString, int> lastSuffix;
    for (const QString& given : names) {
        const QString base = given.trimmed().isEmpty() ? QString("field_%1").arg(unique.size() + 1) : given.trimmed();
        QString name = base;
        int& suffix = lastSuffix[lookupForm(base)];
        while (taken.contains(lookupForm(name)))
            name = base + '_' + QString::number(++suffix + 1);
        taken.insert(lookupForm(name));
        unique << name;
    }
    return unique;
}

Fields withUniqueNames(Fields fields) {
    const QStringList names = uniqueNames(namesOf(fields));
    for (qsizetype position = 0; Field & field : fields)
        field.name = names[position++];
    return fields;
}

QStringList namesOf(const Fields& fields) {
    QStringList names;
    for (const Field& field : fields)
        names << field.name;
    return names;
}

bool isSameName(const QString& one, const QString& other) {
    return lookupForm(one) == lookupForm(other);
}

bool listsName(const QStringList& names, const QString& name) {
    return std::ranges::any_of(names, std::bind_front(isSameName, name));
}

FieldIndex::FieldIndex(const Fields& fields) {
    for (std::size_t position = 0; position < fields.size(); ++position)
        add(fields[position].name, position);
}

void FieldIndex::add(const QString& name, std::size_t position) {
    positions_.insert(lookupForm(name), position);
}

std::optional<std::size_t> FieldIndex::find(const QString& name) const {
    const auto found = positions_.find(lookupForm(name));
    return found == positions_.end() ? std::nullopt : std::optional(*found);
}

double nameSimilarity(const QString& left, const QString& right) {
    QString shorter = lettersAndDigits(left);
    QString longer = lettersAndDigits(right);
    if (shorter.size() > longer.size())
        shorter.swap(longer);
    if (shorter.isEmpty())
        return 0;
    const double alike = 1 - static_cast<double>(editDistance(shorter, longer)) / static_cast<double>(longer.size());
    // An abbreviation or a name with a suffix, such as Lat for Latitude, is closer than its edit distance says.
    const bool isPart = shorter.size() >= 3 && (longer.startsWith(shorter) || longer.endsWith(shorter));
    return isPart ? 0.6 + 0.4 * alike : alike;
}

Message unknownFieldMessage(const QString& name, const Fields& fields, const Place& table) {
    constexpr qsizetype mostListed = 40;
    if (fields.empty())
        return {table, QObject::tr("There is no field %1.").arg(quoted(name))};
    const QStringList names = namesOf(fields);
    const QString nearest = std::ranges::max(names, {}, [&](const QString& one) { return nameSimilarity(name, one); });
    QString listed = withVisibleControls(names.mid(0, mostListed).join(", "));
    if (names.size() > mostListed)
        listed += QObject::tr(" and %1 more").arg(names.size() - mostListed);
    return {table, QObject::tr("There is no field %1. The nearest name is %2. The fields are: %3.")
                       .arg(quoted(name), quoted(nearest), listed)};
}

} // namespace interfile
