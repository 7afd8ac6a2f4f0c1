#include "core/job/fixes.h"

#include "core/expression/language.h"
#include "core/job/command_words.h"
#include "core/job/options.h"
#include "core/job/saved_format.h"
#include "core/table/field_names.h"
#include "core/table/option_text.h"
#include "core/table/table.h"

namespace interfile {
namespace {

/// The option that `fix` stands for. Its value is empty where the user has yet to supply it.
GivenOption optionFor(const Fix& fix) {
    using enum Fix::Action;
    static const std::map<Fix::Action, QString> names{
        {ChooseEncoding, "encoding"},
        {ChooseSheet, "sheet"},
        {ChooseLayout, "layout"},
        {SkipLines, "skip"},
        {DropFooter, "footer"},
        {ReadWithoutHeader, "no-header"},
        {CountHeaderRows, "header-rows"},
        {ChooseDialect, "dialect"},
        {KeepFields, "fields"},
        {PassAsIs, "as-is"},
        {Harmonize, "harmonize"},
        {ChooseDuplicate, "duplicates"},
        {MatchBlankKeys, "match-blank-keys"},
        {ChooseAmount, "amount"},
        {SetAsideBadRows, "rejects"},
        {ReplaceOutput, "force"},
        {ChooseTempFolder, "temp-dir"},
        {ChooseRowOrder, "order-by"},
        {RunLocally, "local"},
        {Presort, "presort"},
        {AddKeyOption, "key"},
    };
    switch (fix.action) {
    case ChooseDelimiter:
        return {"delimiter", fix.value.isEmpty() ? "" : delimiterName(fix.value.front().toLatin1())};
    case GiveAnswer:
        return {fix.field, fix.value};
    case DeclareField:
        return {"field", escapeName(fix.field) + ':' + fix.value};
    case PairFields:
        return {"map", fix.value.isEmpty() ? "" : spellPair({fix.field, fix.value})};
    case Convert:
        return {"convert", escapeName(fix.field) + '=' + fix.value};
    case BlankMark:
        // Joined to nothing, the other cells are text, and so stay as they are written.
        return {"convert", escapeName(fix.field) + QString(R"(=IF(ONEOF(%1, %2), "", %1 & ""))")
                                                       .arg(fieldInExpression(fix.field), textInExpression(fix.value))};
    case AcceptDrift:
        return {"accept", escapeName(fix.field) + (fix.value.isEmpty() ? "" : '=' + escapeName(fix.value))};
    default:
        return {names.at(fix.action), fix.value};
    }
}

/// Empty for a flag.
QString placeholderOf(const QString& name, const Step& step) {
    Job job{{step}};
    for (const Options& options : {optionsOf(job.steps.front()), optionsOf(job)}) {
        if (const Option* option = options.find(name))
            return QString(option->value.placeholder).remove("|...");
    }
    return {};
}

bool isTableOption(const QString& name) {
    ReadOptions reading;
    std::vector<Conversion> conversions;
    return name == "accept" || tableOptions(reading, conversions).find(name) != nullptr;
}

} // namespace

bool holdsForOneFile(const Step& step, const Fix& fix, const Place& place) {
    const QString name = optionFor(fix).name;
    // A format that is declared for all leaves alone the files that clearly have another.
    const bool isAboutAll = fix.action == Fix::Action::BlankMark ||
                            QStringList{"accept", "field", "layout", "blank-numbers"}.contains(name);
    return step.gathers() && !place.table.isEmpty() && isTableOption(name) && !isAboutAll;
}

bool applyFix(Step& step, const Fix& fix, const Place& place) {
    const Side side = place.side.value_or(Side::Primary);
    const GivenOption option = optionFor(fix);
    switch (fix.action) {
    case Fix::Action::Presort:
        return step.presort[side] = true;
    case Fix::Action::AddKeyOption:
        for (KeyPart& part : step.key) {
            for (const QString& word : isSameName(part.field.primary, fix.field) ? fix.value.split(',') : QStringList())
                part.options = part.options.with(word);
        }
        return true;
    case Fix::Action::AcceptDrift:
        return acceptDrift(step.expected[side], fix.field, fix.value);
    case Fix::Action::ReplaceOutput:
        return false;
    default:
        if (option.value.isEmpty() && !placeholderOf(option.name, step).isEmpty())
            return false;
    }
    step.structure.asIs &= fix.action != Fix::Action::Harmonize;
    // Among many files, several names may stand for one field.
    if (fix.action == Fix::Action::PairFields) {
        step.structure.pair({step.gathers() ? QString() : fix.field, fix.value});
        step.structure.map.back().primary = fix.field;
    } else if (holdsForOneFile(step, fix, place)) {
        step.fileOptions.push_back({place.table, option});
    } else {
        optionsOf(step).take({(isTableOption(option.name) ? sideWord(side) + '-' : "") + option.name, option.value});
    }
    return true;
}

bool applyFix(Job& job, const Fix& fix, const Place& place) {
    if (fix.action == Fix::Action::ReplaceOutput)
        return job.force = true;
    return applyFix(job.steps.at(place.step.value_or(0)), fix, place);
}

QString keyOptionsWith(const std::vector<Fix>& fixes, Step step) {
    for (const Fix& fix : fixes)
        applyFix(step, fix, {});
    QStringList words;
    for (const KeyPart& part : step.key)
        words << optionInCommand({"key", spellKeyPart(part)});
    return words.join(' ');
}

QString fixAsOption(const Fix& fix, const Place& place, const Step& step) {
    if (fix.action == Fix::Action::AddKeyOption)
        return keyOptionsWith({fix}, step);
    GivenOption option = optionFor(fix);
    const Side side = place.side.value_or(Side::Primary);
    if (fix.action == Fix::Action::Presort)
        option.value = step.presort[otherSide(side)] ? "both" : sideWord(side);
    const QString placeholder = option.value.isEmpty() ? placeholderOf(option.name, step) : QString();
    const auto named = [&](const QString& name) { return optionInCommand({name, option.value + placeholder}); };
    if (holdsForOneFile(step, fix, place)) {
        const FileOption own{place.table, {option.name, option.value + placeholder}};
        return QObject::tr("%1 (%2 for all files)")
            .arg(optionInCommand({"for", spellFileOption(own)}), named(option.name));
    }
    if (!isTableOption(option.name) || !place.side || step.sides().size() == 1)
        return named(option.name);
    const QString own = named(sideWord(side) + '-' + option.name);
    const bool maySuitBoth = fix.action == Fix::Action::ChooseEncoding || fix.action == Fix::Action::GiveAnswer;
    return maySuitBoth ? QObject::tr("%1 (--%2 for both)").arg(own, option.name) : own;
}

QString messageWithOptions(const Message& message, const Step& step) {
    QStringList options;
    for (const Fix& fix : message.fixes)
        options << fixAsOption(fix, message.place, step);
    if (options.isEmpty())
        return message.located();
    return QObject::tr("%1 Try %2").arg(message.located(), options.join(QObject::tr(", or ")));
}

} // namespace interfile
