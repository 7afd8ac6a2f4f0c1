#include "ui/document/settled_types.h"

#include "core/formats/table_types.h"

namespace interfile {
namespace {

bool areTypedAlike(const Fields& left, const Fields& right) {
    return std::ranges::equal(left, right, [](const Field& one, const Field& other) {
        return one.format == other.format && one.rivalDates == other.rivalDates &&
               one.sample.isWhole == other.sample.isWhole && one.sample.hasValues == other.sample.hasValues;
    });
}

} // namespace

SharedTable retypedByAllRows(const SharedTable& opened, const std::stop_token& stop) {
    const SharedTable settled = withSettledTypes(opened, stop);
    const bool isAlike = areTypedAlike(opened->info.fields, settled->info.fields) &&
                         std::ranges::equal(opened->fieldsOfFiles, settled->fieldsOfFiles, areTypedAlike);
    return isAlike ? nullptr : settled;
}

} // namespace interfile
