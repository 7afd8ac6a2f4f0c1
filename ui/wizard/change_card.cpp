#include "ui/wizard/change_card.h"

#include "core/base/wording.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/trial_view.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace interfile {
namespace {

using Standing = Change::Standing;

constexpr int mostExamples = 3;

QAbstractButton* createTool(const char* name, const QString& text, const QString& iconName = {}) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
        button->setToolTip(text);
    }
    return button;
}

} // namespace

ChangeCard::ChangeCard(QWidget* parent)
    : QFrame(parent), field_(new ElidedLabel), table_(plainLabel()), badge_(plainLabel()), title_(plainLabel()),
      choices_(new MessageView), trial_(new TrialView(mostExamples)) {
    setLook(this, Look::Card);
    setLook(field_, Look::Heading);
    badge_->setObjectName("badge");
    title_->setObjectName("title");
    title_->setWordWrap(true);
    title_->setMinimumWidth(1);
    choices_->setObjectName("choices");

    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    for (QLabel* label : {field_, table_, badge_})
        top->addWidget(label);
    top->addStretch();
    top->addLayout(createButtons());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 10);
    layout->addLayout(top);
    layout->addWidget(title_);
    layout->addWidget(choices_);
    layout->addWidget(trial_);

    connect(choices_, &MessageView::fixChosen, this, &ChangeCard::fixChosen);
    connect(trial_, &TrialView::fixChosen, this,
            [this](const Fix& fix) { emit fixChosen(fix, {.side = change_.side()}); });
    connect(trial_, &TrialView::placeChosen, this, &ChangeCard::placeChosen);
}

QLayout* ChangeCard::createButtons() {
    auto* apply = new QPushButton(tr("Apply"));
    apply->setObjectName("apply");
    apply->setAutoDefault(false);
    buttons_ = {apply, createTool("edit", tr("Edit…")), createTool("moveUp", tr("Apply earlier"), "up"),
                createTool("moveDown", tr("Apply later"), "down"), createTool("remove", tr("Remove"), "remove")};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (std::size_t action = 0; action < buttons_.size(); ++action) {
        row->addWidget(buttons_[action]);
        // A copy, since the receiver gives this card another change.
        connect(buttons_[action], &QAbstractButton::clicked, this,
                [this, action] { emit actionChosen(static_cast<Action>(action), Change(change_)); });
    }
    return row;
}

void ChangeCard::showChange(const Change& change, const TrialResult& result) {
    change_ = change;
    const std::optional<Conversion>& conversion = change.proposal.conversion;
    field_->setText(withVisibleControls(change.field()));
    table_->setText(change.side() == Side::Primary ? tr("Primary") : tr("Secondary"));
    setTextColour(table_, colourOf(change.side()));
    title_->setText(withVisibleControls(change.standing == Standing::Listed ? "= " + conversion->expression
                                                                            : change.proposal.title));
    title_->setToolTip(conversion ? plainToolTip(conversion->expression) : QString());
    setAccessibleName(tr("%1, %2: %3").arg(field_->text(), table_->text(), title_->text()));
    showBadge(result);
    showButtons();
    showChoices();
    trial_->setVisible(conversion.has_value());
    if (conversion)
        trial_->showResult(result, conversion->kind);
}

void ChangeCard::showButtons() {
    const auto button = [this](Action action) { return buttons_[static_cast<std::size_t>(action)]; };
    const bool isProposed = change_.standing == Standing::Proposed;
    const bool isOneOfSeveral = change_.standing == Standing::Listed && (change_.position > 0 || !change_.isLast);
    button(Action::Apply)->setVisible(isProposed && change_.proposal.choices.empty());
    button(Action::Edit)->setVisible(change_.proposal.conversion && change_.standing != Standing::Harmonized);
    button(Action::MoveUp)->setVisible(isOneOfSeveral);
    button(Action::MoveUp)->setEnabled(change_.position > 0);
    button(Action::MoveDown)->setVisible(isOneOfSeveral);
    button(Action::MoveDown)->setEnabled(!change_.isLast);
    button(Action::Remove)->setVisible(!isProposed);
    for (QAbstractButton* each : buttons_)
        each->setAccessibleDescription(accessibleName());
}

void ChangeCard::showBadge(const TrialResult& result) {
    const Proposal& proposal = change_.proposal;
    std::pair<Colour, QString> badge{Colour::Muted, tr("Your choice")};
    if (change_.standing == Standing::Listed)
        badge.second = proposal.conversion->kind == Conversion::Kind::Convert ? tr("Converted") : tr("Added");
    else if (change_.standing == Standing::Harmonized)
        badge.second = tr("Harmonized");
    else if (!proposal.choices.empty())
        badge = {Colour::Note, tr("Needs your answer")};
    else if (result.trial && result.trial->unreadable > 0)
        badge = {Colour::Error, tr("Makes bad rows")};
    else if (proposal.losesNothing)
        badge = {Colour::Ok, tr("Loses nothing")};
    badge_->setText(badge.second);
    setTextColour(badge_, badge.first);
}

void ChangeCard::showChoices() {
    const Proposal& proposal = change_.proposal;
    const QString question = proposal.choices.size() == 1 ? tr("Its first rows were taken for another type.")
                                                          : tr("The values can be read in two ways. Which is right?");
    if (proposal.choices.empty())
        choices_->clear();
    else
        choices_->showMessages({{{.side = proposal.side}, question, proposal.choices}}, Severity::Note);
}

} // namespace interfile
