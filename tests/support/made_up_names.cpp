#include "tests/support/made_up_names.h"

#include "core/base/wording.h"

#include <QStringList>

namespace interfile::test {

QString madeUpWord(Dice& dice) {
    QString word;
    for (int sound = 0; sound < 3; ++sound) {
        word += dice.pick({"b", "br", "d", "f", "g", "k", "l", "m", "n", "p", "r", "s", "st", "t", "v"});
        word += dice.pick({"a", "i", "o", "u", "an", "el", "or"});
    }
    return capitalized(word);
}

QString madeUpCompany(Dice& dice) {
    return QStringList{madeUpWord(dice), madeUpWord(dice), dice.pick({"Foods", "Timber", "Motors", "Printing"}),
                       dice.pick({"Ltd", "GmbH", "S.A."})}
        .join(' ');
}

QString misspelled(Dice& dice, const QString& company) {
    QStringList words = company.toUpper().split(' ');
    QString& word = words[dice.below(2)];
    const int place = dice.below(static_cast<int>(word.size()) - 1);
    if (dice.oneIn(3))
        word.remove(place, 1);
    else if (dice.oneIn(2))
        std::swap(word[place], word[place + 1]);
    else
        words.move(0, 2);
    return words.join(' ');
}

} // namespace interfile::test
