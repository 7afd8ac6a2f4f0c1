#include "ui/widgets/common/amounts.h"

#include "core/base/wording.h"

namespace interfile {

QString amountInWords(Decimal amount, Decimal model) {
    QString text = toQString(plainText(amount));
    const qsizetype missing = toQString(plainText(model)).section('.', 1).size() - text.section('.', 1).size();
    if (missing > 0)
        text += (text.contains('.') ? "" : ".") + QString(missing, '0');
    return withThousandsMarks(text);
}

} // namespace interfile
