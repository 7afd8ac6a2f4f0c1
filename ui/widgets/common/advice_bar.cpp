#include "ui/widgets/common/advice_bar.h"

#include "core/base/wording.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace interfile {

AdviceBar::AdviceBar(Kind kind, QWidget* parent) : QFrame(parent), text_(plainLabel()) {
    const bool isNotice = kind == Kind::Notice;
    setLook(this, isNotice ? Look::NoteBox : Look::HintBox);
    text_->setObjectName(isNotice ? "notice" : "advice");
    text_->setWordWrap(true);
    auto* close = new QToolButton;
    close->setIcon(icon("cancel"));
    close->setToolTip(isNotice ? tr("Close this notice") : tr("Close this advice"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 4, 5);
    layout->addWidget(new IconLabel(isNotice ? icon("note", Colour::Note) : icon("hint", Colour::Accent), 16));
    layout->addWidget(text_, 1);
    layout->addWidget(close);
    hide();
}

void AdviceBar::showText(const QString& text) {
    text_->setText(text);
    setVisible(!text.isEmpty());
}

void AdviceBar::addText(const QString& text) {
    showText((isHidden() ? QString() : text_->text() + '\n') + withVisibleControls(text));
}

} // namespace interfile
