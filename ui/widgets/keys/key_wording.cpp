#include "ui/widgets/keys/key_wording.h"

#include "core/base/wording.h"
#include "core/sort/key_options.h"
#include "core/table/field_names.h"

#include <QLocale>

namespace interfile {

QString keyOptionInWords(const QString& word) {
    const KeyOption* option = KeyOption::of(word);
    return option ? QString(option->menuText).replace("%1", languageInWords(word.section('=', 1))) : word;
}

QString keyFieldsInWords(const KeyPart& part) {
    const auto& [primary, secondary] = part.field;
    const bool isOneName = isSameName(primary, secondary);
    return withVisibleControls(isOneName ? primary : primary + " = " + secondary);
}

QString keyFieldsInWords(const std::vector<KeyPart>& key) {
    QStringList parts;
    for (const KeyPart& part : key)
        parts << keyFieldsInWords(part);
    return parts.join(", ");
}

QString languageInWords(const QString& tag) {
    const QLocale::Language language = QLocale::codeToLanguage(tag);
    return language == QLocale::AnyLanguage ? tag : QLocale::languageToString(language);
}

} // namespace interfile
