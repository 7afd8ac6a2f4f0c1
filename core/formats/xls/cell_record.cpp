#include "core/formats/xls/cell_record.h"

#include <bit>

namespace interfile::xls {
namespace {

bool hasFirstVersionsHeader(RecordType type, int version) {
    return type < RecordType::Formula || (type == RecordType::Formula && version == 2);
}

} // namespace

bool holdsCells(RecordType type) {
    using enum RecordType;
    constexpr std::array types{LabelSst, Number,   Rk,      MulRk,  Label,   RichString,
                               BoolErr,  Integer2, Number2, Label2, BoolErr2};
    return std::ranges::find(types, type) != types.end() || isFormula(type);
}

CellHeader takeCellHeader(Records& records, RecordType type, int version) {
    const FormulaPlace place{records.take<std::uint16_t>(), records.take<std::uint16_t>()};
    if (hasFirstVersionsHeader(type, version))
        return {place, littleEndianAt<std::uint8_t>(records.takeBytes(3), 1) & 0x3fU};
    return {place, records.take<std::uint16_t>()};
}

StoredFormula::StoredFormula(Records& records, int version) {
    constexpr std::uint16_t markOfNoNumber = 0xffff;
    constexpr std::uint8_t calculateOnLoad = 2;
    const std::string_view value = records.takeBytes(sizeof(double));
    number = littleEndianAt<double>(value, 0);
    code = littleEndianAt<std::uint8_t>(value, 2);
    if (littleEndianAt<std::uint16_t>(value, 6) == markOfNoNumber)
        result = std::array{Result::Text, Result::Truth, Result::Error, Result::EmptyText}[value[0] & 3];
    asksForRecalculation = (records.take<std::uint8_t>() & calculateOnLoad) != 0;
    if (version >= 5) {
        records.skip(5);
        const std::size_t length = records.take<std::uint16_t>();
        tokens = records.rest().substr(0, length);
    }
}

double unpackedNumber(std::uint32_t packed) {
    enum Flag : std::uint32_t { IsInHundredths = 1, IsWhole = 2 };
    const double number = (packed & IsWhole) != 0 ? static_cast<std::int32_t>(packed) >> 2
                                                  : std::bit_cast<double>(std::uint64_t{packed & ~3U} << 32);
    return (packed & IsInHundredths) != 0 ? number / 100 : number;
}

std::string_view errorText(std::uint8_t code) {
    static const std::map<std::uint8_t, std::string_view> texts{{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0f, "#VALUE!"},
                                                                {0x17, "#REF!"},  {0x1d, "#NAME?"},  {0x24, "#NUM!"}};
    const auto found = texts.find(code);
    return found == texts.end() ? "#N/A" : found->second;
}

} // namespace interfile::xls
