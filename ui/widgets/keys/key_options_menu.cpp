#include "ui/widgets/keys/key_options_menu.h"

#include "core/base/failure.h"
#include "core/sort/key_options.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_wording.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMap>

namespace interfile {
namespace {

KeyOptions without(const KeyOptions& options, const QString& word) {
    KeyOptions rest;
    for (const QString& kept : options.words()) {
        if (kept != word)
            rest = rest.with(kept);
    }
    return rest;
}

} // namespace

KeyOptionsMenu::KeyOptionsMenu(QWidget* parent) : QMenu(parent) {
    using enum KeyOption::Group;
    auto* comparisons = new QActionGroup(this);
    for (const KeyOption::Group group : {Comparison, Direction, Ignoring, Ordering}) {
        if (!isEmpty())
            addSeparator();
        for (const KeyOption& option : KeyOption::all()) {
            if (option.group != group || option.word.endsWith('='))
                continue;
            QAction* action = addOption(this, option.word, option.menuText);
            if (group == Comparison)
                comparisons->addAction(action);
            else if (group != Direction)
                textOnly_ << action;
        }
    }
    addLanguages();
}

void KeyOptionsMenu::showOptions(const KeyOptions& options) {
    options_ = options;
    const bool isText = options.comparison == KeyOptions::Comparison::Text;
    const QStringList words = options.words();
    for (QAction* action : findChildren<QAction*>())
        action->setChecked(words.contains(action->objectName()) || (isText && action->objectName() == "text"));
    for (QAction* action : std::as_const(textOnly_))
        action->setEnabled(isText);
}

QAction* KeyOptionsMenu::addOption(QMenu* menu, const QString& word, const QString& text) {
    QAction* action = menu->addAction(text);
    action->setObjectName(word);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, word](bool on) { switchOption(word, on); });
    return action;
}

void KeyOptionsMenu::addLanguages() {
    QMap<QString, QString> tagsByName;
    for (const QString& tag :
         QString("ar cs da de el en es fi fr he hi hu it ja ko nb nl pl pt ro ru sv th tr uk vi zh").split(' '))
        tagsByName.insert(languageInWords(tag), tag);
    QMenu* languages = addMenu(tr("Alphabetical order of a language"));
    for (const auto& [name, tag] : tagsByName.asKeyValueRange())
        addOption(languages, "locale=" + tag, name);
    languages->addSeparator();
    languages->addAction(tr("Another language…"), this, [this] { askForLanguage(options_.locale, {}); })
        ->setObjectName("anotherLanguage");
    textOnly_ << languages->menuAction();
}

void KeyOptionsMenu::askForLanguage(const QString& tag, const QString& complaint) {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Alphabetical Order of a Language"));
    const QString request =
        tr("Type the code of the language, such as is, pt-BR or de-u-co-phonebk. Leave it empty for none.");
    dialog->setLabelText(plainToolTip(complaint.isEmpty() ? request : complaint));
    dialog->setTextValue(tag);
    connect(dialog, &QInputDialog::textValueSelected, this, &KeyOptionsMenu::chooseLanguage);
    dialog->open();
}

void KeyOptionsMenu::chooseLanguage(const QString& tag) {
    const QString chosen = tag.trimmed();
    const Outcome<KeyOptions> outcome = attempt([&] {
        return chosen.isEmpty() ? without(options_, "locale=" + options_.locale) : options_.with("locale=" + chosen);
    });
    if (const auto* failure = std::get_if<Failure>(&outcome))
        askForLanguage(tag, failure->messages().front().text);
    else
        emit optionsChosen(std::get<KeyOptions>(outcome));
}

void KeyOptionsMenu::switchOption(const QString& word, bool on) {
    emit optionsChosen(on ? options_.with(word) : without(options_, word));
}

} // namespace interfile
