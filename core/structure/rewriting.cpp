#include "core/structure/rewriting.h"

#include "core/expression/language.h"

namespace interfile {

Proposal proposalAbout(const SampledPair& fields, Side side, Proposal::Kind kind, const QString& title) {
    return {
        .kind = kind, .pair = {fields.primary.field->name, fields.secondary.field->name}, .side = side, .title = title};
}

Proposal rewriting(const SampledPair& fields, Side side, Proposal::Kind kind, const QString& title,
                   const QString& function, const QStringList& arguments) {
    Proposal proposal = proposalAbout(fields, side, kind, title);
    const QString& name = proposal.pair[side];
    proposal.conversion = {Conversion::Kind::Convert, name,
                           function + '(' + (QStringList{fieldInExpression(name)} + arguments).join(", ") + ')'};
    return proposal;
}

Proposal reformatting(const SampledPair& fields, Side side, const QString& title, const QString& format) {
    const auto kind =
        fields[side].field->format.type == FieldType::Date ? Proposal::Kind::DateFormat : Proposal::Kind::NumberFormat;
    Proposal proposal = rewriting(fields, side, kind, title, "REFORMAT", {textInExpression(format)});
    proposal.losesNothing = side == Side::Secondary;
    return proposal;
}

} // namespace interfile
