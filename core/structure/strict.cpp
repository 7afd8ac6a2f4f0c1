#include "core/structure/strict.h"

#include <QObject>

namespace interfile {

std::vector<Message> strictKeyProblems(const PerSide<Key>& keys) {
    std::vector<Message> problems;
    for (std::size_t part = 0; part < std::min(keys.primary.size(), keys.secondary.size()); ++part) {
        const KeyField& primary = keys.primary[part];
        const KeyField& secondary = keys.secondary[part];
        const auto refuse = [&](const QString& text) { problems.push_back({{.field = primary.field.name}, text}); };
        if (primary.options.descending || primary.options.readsAs() != FieldType::Text) {
            refuse(
                QObject::tr(
                    "With identical structures required, a key must be ascending text, and this one is compared as %1.")
                    .arg(primary.options.words().join(", ")));
        }
        if (primary.position != secondary.position) {
            refuse(QObject::tr("With identical structures required, each key must be at the same position in both "
                               "tables. This one is field %1 in the primary and field %2 in the secondary.")
                       .arg(primary.position + 1)
                       .arg(secondary.position + 1));
        }
    }
    return problems;
}

} // namespace interfile
