#include "ui/widgets/job/verdict_line.h"

#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"

#include <QLabel>

namespace interfile {
namespace {

std::pair<const char*, Colour> lookOfVerdict(Verdict verdict) {
    if (verdict == Verdict::Ties)
        return {"ok", Colour::Ok};
    return verdict == Verdict::Attention ? std::pair("note", Colour::Note) : std::pair("error", Colour::Error);
}

} // namespace

VerdictLine::VerdictLine(QBoxLayout::Direction direction, QWidget* parent)
    : QWidget(parent), mark_(new IconLabel({}, 18)), title_(plainLabel({}, Colour::Text, Look::Heading)),
      reasons_(plainLabel()) {
    reasons_->setWordWrap(true);
    reasons_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reasons_->setMinimumWidth(1);
    // Tab stops here, so that a screen reader says the verdict.
    reasons_->setFocusPolicy(Qt::TabFocus);
    reasons_->setObjectName("verdictReasons");
    auto* name = new QHBoxLayout;
    name->setSpacing(6);
    name->addWidget(mark_);
    name->addWidget(title_, 1);
    auto* layout = new QBoxLayout(direction, this);
    layout->setContentsMargins({});
    layout->setSpacing(direction == QBoxLayout::LeftToRight ? 10 : 2);
    layout->addLayout(name);
    layout->addWidget(reasons_, 1);
}

void VerdictLine::showVerdict(Verdict verdict, const QString& title, const QString& reasons) {
    const auto [name, meaning] = lookOfVerdict(verdict);
    mark_->setIcon(icon(name, meaning));
    title_->setText(title);
    setTextColour(title_, meaning);
    reasons_->setText(reasons);
    reasons_->setAccessibleName(QObject::tr("%1. %2").arg(title, reasons));
}

} // namespace interfile
