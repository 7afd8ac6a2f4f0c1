#include "core/formats/proven_formats.h"

#include "core/io/record.h"
#include "core/table/field_names.h"

namespace interfile {

void ProvenFormats::claim(std::size_t position, const Field& field, FieldType type) {
    if (type != FieldType::Text)
        claims_.push_back({position, field.name, {type, field.format.number, field.format.date}});
}

void ProvenFormats::test(const RowBatch& rows) {
    std::vector<Claim> survivors;
    for (Claim& claim : claims_) {
        if (claim.survives(rows))
            survivors.push_back(std::move(claim));
    }
    claims_ = std::move(survivors);
}

bool ProvenFormats::Claim::survives(const RowBatch& rows) {
    Bytes scratch;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string_view cell = rows.cell(row, position, scratch);
        if (format.type == FieldType::Date && format.date.read(cell))
            continue;
        if (const auto number = format.type == FieldType::Number ? readNumber(cell, format.number) : std::nullopt)
            hasMarks |= number->hasDecimalMark || number->hasThousandsMarks;
        else if (!isBlank(cell))
            return false;
    }
    return true;
}

bool ProvenFormats::cover(const Field& field, FieldType type) const {
    const auto fits = [&](const Claim& claim) {
        if (claim.format.type != type || !isSameName(claim.field, field.name))
            return false;
        if (type == FieldType::Date)
            return claim.format.date.readsLike(field.format.date) &&
                   claim.format.date.firstShortYear() == field.format.date.firstShortYear();
        return claim.format.number.impliedDecimals == field.format.number.impliedDecimals &&
               (!claim.hasMarks || claim.format.number.decimalMark == field.format.number.decimalMark);
    };
    return type == FieldType::Text || std::ranges::any_of(claims_, fits);
}

void members(Record& record, DateFormat& format) {
    std::string pattern = format.pattern();
    record(pattern);
    format = DateFormat(pattern);
}

void members(Record& record, ValueFormat& format) {
    record(format.type, format.number.decimalMark, format.number.impliedDecimals, format.date);
}

void members(Record& record, ProvenFormats::Claim& claim) {
    record(claim.field, claim.format, claim.hasMarks);
}

void members(Record& record, ProvenFormats& formats) {
    record(formats.claims_);
}

} // namespace interfile
