#include "core/job/job.h"

#include "core/plan/drift.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool applyReadingFix(ReadOptions& options, const Fix& fix) {
    switch (fix.action) {
    case Fix::Action::SkipLines:
        if (fix.value.isEmpty())
            return false;
        options.skip = fix.value.toLongLong();
        return true;
    case Fix::Action::ChooseDelimiter:
        if (fix.value.isEmpty())
            return false;
        options.delimiter = fix.value.front().toLatin1();
        return true;
    case Fix::Action::ChooseSheet:
        options.sheet = fix.value;
        return true;
    case Fix::Action::DropFooter:
        options.footer = fix.value.toLongLong();
        return true;
    case Fix::Action::CountHeaderRows:
        options.headerRows = fix.value.toLongLong();
        return true;
    case Fix::Action::GiveAnswer:
        options.answers.give(choiceOf(fix).answer);
        return true;
    case Fix::Action::ReadWithoutHeader:
        options.hasHeader = false;
        return true;
    case Fix::Action::DeclareField:
        std::erase_if(options.fields, [&](const FieldDeclaration& one) { return isSameName(one.name, fix.field); });
        options.fields.push_back(declare(fix.field, fix.value));
        return true;
    default:
        return false;
    }
}

} // namespace

bool applyFix(Job& job, const Fix& fix, std::optional<Side> side) {
    switch (fix.action) {
    case Fix::Action::Presort:
        job.presort[side.value_or(Side::Primary)] = true;
        return true;
    case Fix::Action::AddKeyOption:
        for (KeyPart& part : job.key) {
            for (const QString& word : isSameName(part.field.primary, fix.field) ? fix.value.split(',') : QStringList())
                part.options = part.options.with(word);
        }
        return true;
    case Fix::Action::KeepFields:
        job.structure.kept = keptFieldsNamed(fix.value).value_or(KeptFields::Union);
        return true;
    case Fix::Action::PairFields:
        if (!fix.value.isEmpty())
            job.structure.pair({fix.field, fix.value});
        return !fix.value.isEmpty();
    case Fix::Action::PassAsIs:
        job.structure.asIs = true;
        return true;
    case Fix::Action::Harmonize:
        job.structure.harmonize = true;
        job.structure.asIs = false;
        return true;
    case Fix::Action::Convert:
        job.conversions[side.value_or(Side::Primary)].push_back({Conversion::Kind::Convert, fix.field, fix.value});
        return true;
    case Fix::Action::ChooseDuplicate:
        job.match.duplicates = spelled<Duplicates>(fix.value);
        return true;
    case Fix::Action::MatchBlankKeys:
        job.match.matchesBlankKeys = true;
        return true;
    case Fix::Action::AcceptDrift:
        return acceptDrift(job.expected[side.value_or(Side::Primary)], fix.field, fix.value);
    case Fix::Action::ChooseDialect:
        job.output.dialect = spelled<OutputDialect>(fix.value);
        return true;
    case Fix::Action::ReplaceOutput:
        job.force = true;
        return true;
    case Fix::Action::RunLocally:
        job.runsLocally = true;
        return true;
    default:
        return applyReadingFix(job.tables[side.value_or(Side::Primary)].options, fix);
    }
}

} // namespace interfile
