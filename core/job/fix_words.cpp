#include "core/job/fix_words.h"

#include "core/job/option_words.h"
#include "core/table/option_text.h"
#include "core/table/table.h"

namespace interfile {

QString keyOptionsWith(const std::vector<Fix>& fixes, Job job) {
    for (const Fix& fix : fixes)
        applyFix(job, fix, std::nullopt);
    QStringList words;
    for (const KeyPart& part : job.key)
        words << optionWithValue("--key", spellKeyPart(part));
    return words.join(' ');
}

QString fixAsOption(const Fix& fix, std::optional<Side> side, const Job& job) {
    const QString prefix = readingPrefix(side, job);
    switch (fix.action) {
    case Fix::Action::Presort: {
        PerSide<bool> presort = job.presort;
        presort[side.value_or(Side::Primary)] = true;
        return presortOption(presort);
    }
    case Fix::Action::AddKeyOption:
        return keyOptionsWith({fix}, job);
    case Fix::Action::ChooseEncoding:
        return prefix == "--" ? "--encoding NAME" : QObject::tr("%1encoding NAME (--encoding for both)").arg(prefix);
    case Fix::Action::ChooseDelimiter:
        return fix.value.isEmpty() ? prefix + "delimiter CHARACTER"
                                   : optionWithValue(prefix + "delimiter", delimiterName(fix.value.front().toLatin1()));
    case Fix::Action::ChooseSheet:
        return optionWithValue(prefix + "sheet", fix.value);
    case Fix::Action::ChooseLayout:
        return prefix + "layout FILE";
    case Fix::Action::SkipLines:
        return prefix + "skip " + (fix.value.isEmpty() ? "N" : fix.value);
    case Fix::Action::DropFooter:
        return prefix + "footer " + fix.value;
    case Fix::Action::ReadWithoutHeader:
        return prefix + "no-header";
    case Fix::Action::CountHeaderRows:
        return prefix + "header-rows " + fix.value;
    case Fix::Action::GiveAnswer:
        return prefix == "--" ? prefix + fix.field + ' ' + fix.value
                              : QObject::tr("%1%2 %3 (--%2 for both)").arg(prefix, fix.field, fix.value);
    case Fix::Action::ChooseDialect:
        return "--dialect " + fix.value;
    case Fix::Action::DeclareField:
        return optionWithValue(prefix + "field", escapeName(fix.field) + ':' + fix.value);
    case Fix::Action::KeepFields:
        return "--fields " + fix.value;
    case Fix::Action::PairFields:
        return optionWithValue("--map", fix.value.isEmpty() ? "SECONDARY~PRIMARY" : spellPair({fix.field, fix.value}));
    case Fix::Action::PassAsIs:
        return "--as-is";
    case Fix::Action::Harmonize:
        return "--harmonize";
    case Fix::Action::Convert:
        return optionWithValue(prefix + "convert", escapeName(fix.field) + '=' + fix.value);
    case Fix::Action::ChooseDuplicate:
        return "--duplicates " + fix.value;
    case Fix::Action::MatchBlankKeys:
        return "--match-blank-keys";
    case Fix::Action::AcceptDrift:
        return optionWithValue(prefix + "accept",
                               escapeName(fix.field) + (fix.value.isEmpty() ? "" : '=' + escapeName(fix.value)));
    case Fix::Action::SetAsideBadRows:
        return "--rejects FILE";
    case Fix::Action::ReplaceOutput:
        return "--force";
    case Fix::Action::ChooseTempFolder:
        return "--temp-dir FOLDER";
    case Fix::Action::ChooseRowOrder:
        return prefix + "order-by FIELD";
    case Fix::Action::RunLocally:
        return "--local";
    }
    return {};
}

QString messageWithOptions(const Message& message, const Job& job) {
    QStringList options;
    for (const Fix& fix : message.fixes)
        options << fixAsOption(fix, message.place.side, job);
    if (options.isEmpty())
        return message.located();
    return QObject::tr("%1 Try %2").arg(message.located(), options.join(QObject::tr(", or ")));
}

} // namespace interfile
