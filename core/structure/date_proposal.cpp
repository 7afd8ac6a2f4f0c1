#include "core/structure/date_proposal.h"

#include "core/base/wording.h"
#include "core/structure/rewriting.h"

namespace interfile {
namespace {

bool holdsAll(const DateFormat& format, const SampledField& dates) {
    Bytes written;
    return std::ranges::all_of(dates.values, [&](const std::string& value) {
        const auto date = dates.field->format.date.read(value);
        written.clear();
        return !date || format.writeWithoutLoss(*date, written);
    });
}

} // namespace

std::optional<Proposal> proposeForDates(const SampledPair& fields) {
    const DateFormat& primary = fields.primary.field->format.date;
    const DateFormat& secondary = fields.secondary.field->format.date;
    if (primary.readsLike(secondary))
        return std::nullopt;
    const QString pattern = toQString(primary.pattern());
    if (holdsAll(primary, fields.secondary))
        return reformatting(fields, Side::Secondary, QObject::tr("Write dates as %1").arg(pattern), pattern);
    // ISO holds every date, and the secondary's can then follow.
    const QString wider = toQString((holdsAll(secondary, fields.primary) ? secondary : DateFormat()).pattern());
    return reformatting(
        fields, Side::Primary,
        QObject::tr("Write dates as %1, since %2 would lose part of the secondary's").arg(wider, pattern), wider);
}

} // namespace interfile
