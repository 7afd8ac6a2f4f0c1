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
    Bytes text;
    for (const auto& [reason, rowText, cells] : badRows) {
        const QString why = Message{{.field = reason.place.field}, reason.text}.located();
        text.append(
            rowTextOf({reason.place.table.toStdString(), std::to_string(reason.place.line), why.toStdString(), rowText})
                .span());
    }
    if (!spool_)
        spool_.emplace(context_);
    spool_->append(text);
}

void Rejects::writeTo(TableWriter& writer) const {
    Bytes text;
    for (std::int64_t offset = 0; spool_ && offset < spool_->end();) {
        throwIfStopped(context_.stop);
        offset = spool_->read(offset, text);
        writer.write(viewOf(text));
    }
}

} // namespace interfile
