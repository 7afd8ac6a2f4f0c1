#include "core/job/fix_wording.h"

#include "core/base/wording.h"
#include "core/combine/match_rules.h"
#include "core/sort/key_options.h"
#include "core/table/answers.h"
#include "core/table/output_spec.h"

#include <QHash>

namespace interfile {
namespace {

QString declarationInWords(const Fix& fix) {
    // Of "date(DD.MM.YYYY)", the format says it all.
    const QString format = fix.value.endsWith(')') ? fix.value.section('(', 1).chopped(1) : fix.value;
    return QObject::tr("Read %1 as %2").arg(fix.field, format);
}

QString keptFieldsInWords(const QString& rule) {
    if (rule == "union")
        return QObject::tr("Keep all fields");
    if (rule == "position")
        return QObject::tr("Pair the rest in their order");
    return rule == "primary" ? QObject::tr("Keep the first table's fields") : QObject::tr("Keep only shared fields");
}

QString pairingInWords(const Fix& fix) {
    if (fix.value.isEmpty())
        return QObject::tr("Pair the fields…");
    return fix.field.isEmpty() ? QObject::tr("Treat %1 as a different field").arg(fix.value)
                               : QObject::tr("Pair %1 with %2").arg(fix.field, fix.value);
}

QString dialectInWords(const QString& word) {
    const auto dialect = spelled<OutputDialect>(word);
    if (dialect == OutputDialect::Primary)
        return QObject::tr("Write with the primary's separator, line end and encoding");
    return dialect == OutputDialect::Excel ? QObject::tr("Write formulas as text, for Excel")
                                           : QObject::tr("Write the cells as they are");
}

QString duplicatesInWords(const QString& word) {
    const auto rule = spelled<Duplicates>(word);
    if (rule == Duplicates::Stop)
        return QObject::tr("Stop at any key that repeats");
    return rule == Duplicates::Last ? QObject::tr("Use the last row of each key")
                                    : QObject::tr("Use the first row of each key");
}

QString presortInWords(std::optional<Side> side) {
    if (!side)
        return QObject::tr("Presort both tables");
    return side == Side::Primary ? QObject::tr("Presort the primary") : QObject::tr("Presort the secondary");
}

} // namespace

QString fixInWords(const Fix& fix, std::optional<Side> side) {
    using enum Fix::Action;
    switch (fix.action) {
    case Presort:
        return presortInWords(side);
    case AddKeyOption:
        return keyOptionAsAction(fix.value, fix.field);
    case ChooseEncoding:
        return QObject::tr("Choose the encoding…");
    case ChooseDelimiter:
        if (fix.value.isEmpty())
            return QObject::tr("Choose the separator…");
        return fix.value == "," ? QObject::tr("Read each line as one field")
                                : QObject::tr("Split the lines at %1").arg(quoted(fix.value));
    case ChooseSheet:
        return QObject::tr("Read %1").arg(quoted(fix.value));
    case ChooseLayout:
        return QObject::tr("Set the fields' widths…");
    case SkipLines:
        if (fix.value.isEmpty())
            return QObject::tr("Say where the header is…");
        return QObject::tr("Start at line %1").arg(fix.value.toLongLong() + 1);
    case CountHeaderRows:
        return fix.value == "1" ? QObject::tr("Take the field names from one row")
                                : QObject::tr("Join %1 rows to make the field names").arg(fix.value);
    case GiveAnswer:
        return choiceOf(fix).effect;
    case ChooseDialect:
        return dialectInWords(fix.value);
    case DropFooter:
        if (fix.value == "0")
            return QObject::tr("Read the last rows as data");
        return fix.value == "1" ? QObject::tr("Leave out the last row")
                                : QObject::tr("Leave out the last %1 rows").arg(fix.value);
    case ReadWithoutHeader:
        return QObject::tr("Read the first row as data");
    case DeclareField:
        return declarationInWords(fix);
    case KeepFields:
        return keptFieldsInWords(fix.value);
    case PairFields:
        return pairingInWords(fix);
    case PassAsIs:
        return QObject::tr("Keep the cells as they are");
    case Harmonize:
        return QObject::tr("Rewrite in one format");
    case Convert:
        return (fix.value.startsWith("ALLTRIM(") ? QObject::tr("Trim %1") : QObject::tr("Convert %1")).arg(fix.field);
    case BlankMark:
        return QObject::tr("Make %1 blank").arg(quoted(fix.value));
    case ChooseDuplicate:
        return duplicatesInWords(fix.value);
    case MatchBlankKeys:
        return QObject::tr("Match blank keys");
    case ChooseAmount:
        return QObject::tr("Choose the amounts…");
    case AcceptDrift:
        return fix.value.isEmpty() ? QObject::tr("Stop checking %1").arg(fix.field)
                                   : QObject::tr("Use %1 for %2").arg(fix.value, fix.field);
    case SetAsideBadRows:
        return QObject::tr("Set bad rows aside");
    case ReplaceOutput:
        return QObject::tr("Replace the file");
    case ChooseTempFolder:
        return QObject::tr("Choose a folder for temporary files…");
    case ChooseRowOrder:
        return QObject::tr("Choose a field to order by…");
    case RunLocally:
        return QObject::tr("Run on this computer");
    }
    return {};
}

} // namespace interfile
