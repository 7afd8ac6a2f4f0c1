#include "core/operations/diff/row_contrast.h"

#include "core/base/limits.h"
#include "core/sort/key_encoder.h"

#include <QCryptographicHash>

namespace interfile {
namespace {

void appendCounted(std::string_view text, Bytes& out) {
    constexpr std::size_t mostInOneByte = 0xfe;
    out.push(static_cast<char>(std::min(text.size(), mostInOneByte + 1)));
    if (text.size() > mostInOneByte)
        qToBigEndian(static_cast<quint32>(text.size()), out.extend(sizeof(quint32)));
    // A long cell would make its row's key as long again.
    if (text.size() > kibibyte)
        out.append(QCryptographicHash::hash(text, QCryptographicHash::Sha256));
    else
        out.append(text);
}

void appendValue(const CellValue& value, Bytes& out) {
    out.push(static_cast<char>(value.kind));
    if (value.kind == CellValue::Kind::Value)
        appendNumberKey(value.number, out);
    if (value.kind == CellValue::Kind::Text)
        appendCounted(value.text, out);
}

} // namespace

RowContrast::RowContrast(std::span<const ComparedField> fields)
    : fields_(fields),
      areLaidOutAlike_(std::ranges::all_of(fields,
                                           [](const ComparedField& field) {
                                               return field.position.primary == field.position.secondary &&
                                                      field.hasOneFormat();
                                           })),
      contrasts_(fields.size()) {}

Contrast RowContrast::of(std::string_view primary, std::string_view secondary) {
    if (areLaidOutAlike_ && primary == secondary)
        return Contrast::None;
    cells_.primary.split(primary);
    cells_.secondary.split(secondary);
    Contrast greatest = Contrast::None;
    for (std::size_t index = 0; const ComparedField& field : fields_) {
        contrasts_[index] =
            contrastOf(cells_.primary[field.position.primary], cells_.secondary[field.position.secondary], field);
        greatest = std::max(greatest, contrasts_[index++]);
    }
    return greatest;
}

void RowContrast::appendClass(Side side, std::string_view row, Bytes& out) {
    cells_[side].split(row);
    out.push(0);
    for (const ComparedField& field : fields_) {
        if (!field.tolerance)
            appendValue(valueIn(side, field), out);
    }
}

void RowContrast::appendRank(Side side, Bytes& out) {
    for (const ComparedField& field : fields_) {
        if (field.tolerance)
            appendValue(valueIn(side, field), out);
    }
    for (const ComparedField& field : fields_) {
        if (field.formats[side].type != FieldType::Number)
            continue;
        const CellValue value = valueIn(side, field);
        appendCounted(value.kind == CellValue::Kind::Value ? value.text : std::string_view(), out);
    }
}

bool RowContrast::isInReach(Side earlierSide, std::string_view earlier, Side laterSide, std::string_view later) {
    const auto first =
        std::ranges::find_if(fields_, [](const ComparedField& one) { return one.tolerance.has_value(); });
    if (first == fields_.end())
        return true;
    cells_[earlierSide].split(earlier);
    const CellValue one = valueIn(earlierSide, *first);
    cells_[laterSide].split(later);
    const CellValue other = valueIn(laterSide, *first);
    if (one.kind != other.kind)
        return false;
    return one.kind == CellValue::Kind::Value ? areWithinTolerance(one.number, other.number, *first)
                                              : one.text == other.text;
}

} // namespace interfile
