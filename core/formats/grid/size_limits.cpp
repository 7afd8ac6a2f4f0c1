#include "core/formats/grid/size_limits.h"

#include "core/base/limits.h"
#include "core/base/wording.h"

#include <QObject>

namespace interfile {

void refuseTooManyFields(std::size_t count, const Place& place) {
    if (count > maxFields) {
        throw Failure(
            Failure::Kind::Data,
            {place, QObject::tr("The table has more than %1 fields, which is the limit.").arg(grouped(maxFields))});
    }
}

Failure rowTooLong(const Place& place) {
    return {Failure::Kind::Data, {place, QObject::tr("The row is longer than the limit of 16 MiB.")}};
}

} // namespace interfile
