#include "core/pipeline/rejects.h"

#include "core/base/failure.h"

namespace interfile {

void Rejects::settle(const RowBatch& rows) {
    const std::vector<BadRow>& badRows = rows.findings.badRows;
    otherRows_ += static_cast<std::int64_t>(rows.size());
    count_ += std::ssize(badRows);
    if (badRows.empty() || rule_ == BadRows::PassOver)
        return;
    if (rule_ == BadRows::Stop) {
        Message message = badRows.front().reason;
        if (count_ <= otherRows_)
            message.fixes.push_back({Fix::Action::SetAsideBadRows});
        throw Failure(Failure::Kind::Data, message);
    }
    for (const auto& [reason, text, cells] : badRows)
        lines_.add(reason.place, Message{{.field = reason.place.field}, reason.text}.located(), text);
}

} // namespace interfile
