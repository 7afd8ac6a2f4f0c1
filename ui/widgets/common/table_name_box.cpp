#include "ui/widgets/common/table_name_box.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"

namespace interfile {

TableNameBox::TableNameBox(JobDocument* document, Side side, QWidget* parent) : QLineEdit(parent) {
    const bool isPrimary = side == Side::Primary;
    setObjectName(isPrimary ? "primaryName" : "secondaryName");
    setAccessibleName(isPrimary ? tr("Name of the primary") : tr("Name of the secondary"));
    setPlaceholderText(Step().titleOf(side));
    setToolTip(tr("What the window and the report call this table, such as Bank or Ledger"));
    setMaxLength(longestTableName);
    connect(this, &QLineEdit::editingFinished, this, [this, document, side] {
        setModified(false);
        document->edit(tr("Name Table"),
                       [&](Step& step) { step.names[side] = withVisibleControls(text().simplified()); });
    });
    const auto follow = [this, document, side] {
        if (!isModified())
            setText(document->step().names[side]);
    };
    connect(document, &JobDocument::jobChanged, this, follow);
    follow();
}

} // namespace interfile
