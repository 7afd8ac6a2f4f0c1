#include "ui/wizard/pair_editor.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/wizard/pair_change.h"

#include <QBoxLayout>
#include <QLabel>

namespace interfile {
namespace {

constexpr int choiceWidthInCharacters = 36;

Message remarkOn(const FieldPair& line, const PairSuggestion* suggestion) {
    Message remark{{.side = line.fixSide}, line.remark, line.fixes};
    // The page has a control with all the rules for lone fields, so the likeliest is enough here.
    std::erase_if(remark.fixes, [](const Fix& fix) {
        return fix.action == Fix::Action::KeepFields && keptFieldsNamed(fix.value) != KeptFields::Union;
    });
    if (suggestion) {
        const Fix pairing{Fix::Action::PairFields, suggestion->pair.primary, suggestion->pair.secondary};
        // A remark that came with this fix names the partner already.
        if (std::erase(remark.fixes, pairing) == 0) {
            const QString& partner = suggestion->pair[line.field.primary ? Side::Secondary : Side::Primary];
            remark.text += ' ' + QObject::tr("%1 may be the same field.").arg(quoted(partner));
        }
        remark.fixes.insert(remark.fixes.begin(), pairing);
        remark.text = (remark.text + ' ' + suggestion->reason + '.').trimmed();
    }
    return remark;
}

} // namespace

PairEditor::PairEditor(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), choice_(new QWidget), subject_(new ElidedLabel(Qt::ElideMiddle)),
      partner_(new FieldBox), agreement_(plainLabel({}, Colour::Muted)), remark_(new MessageView) {
    // The grid above keeps its place as the selection moves.
    setMinimumHeight(fontMetrics().height() * 7 / 2);
    choice_->setFixedWidth(fontMetrics().averageCharWidth() * choiceWidthInCharacters);
    partner_->setObjectName("partner");
    partner_->setAccessibleName(tr("Partner of the selected field"));
    remark_->setObjectName("remark");
    remark_->setWide(true);

    auto* choice = new QVBoxLayout(choice_);
    choice->setContentsMargins({});
    choice->setSpacing(3);
    choice->addWidget(subject_);
    choice->addWidget(partner_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(choice_, 0, Qt::AlignVCenter);
    row->addWidget(agreement_, 1);
    row->addWidget(remark_, 1);

    connect(partner_, &QComboBox::activated, this, &PairEditor::choosePartner);
    connect(remark_, &MessageView::fixChosen, this, &PairEditor::applyFix);
}

void PairEditor::showPair(const FieldPair& line, const PerSide<SharedTable>& tables, const PairSuggestion* suggestion) {
    names_ = namesOf(line, tables);
    partnerSide_ = line.field.primary ? Side::Secondary : Side::Primary;
    subject_->setText(tr("Partner of %1").arg(quoted(names_[otherSide(partnerSide_)])));
    const QString nobody = tr("(no partner)");
    const QString& partner = names_[partnerSide_];
    partner_->showNames(QStringList{nobody} + namesOf(tables[partnerSide_]->info.fields),
                        partner.isEmpty() ? nobody : partner);
    choice_->setVisible(pairsByHand(*document_));

    const Message remark = remarkOn(line, suggestion);
    agreement_->setText(line.field.primary && line.field.secondary ? tr("These two fields fit together.")
                                                                   : tr("This field needs no partner."));
    agreement_->setVisible(remark.text.isEmpty());
    if (remark.text.isEmpty())
        remark_->clear();
    else
        remark_->showMessages({remark}, line.stopsRun() ? Severity::Error : Severity::Note);
}

void PairEditor::applyFix(const Fix& fix, const Place& place) {
    if (fix.action == Fix::Action::PairFields)
        makePairs(*document_, {{fix.field, fix.value}});
    else
        document_->applyFix(fix, place);
}

void PairEditor::choosePartner(int choice) {
    const QString partner = choice == 0 ? QString() : partner_->itemText(choice);
    if (partner == names_[partnerSide_])
        return;
    NamedPair names = names_;
    if (partner.isEmpty())
        names.primary.clear();
    else
        names[partnerSide_] = partner;
    makePairs(*document_, {names});
}

} // namespace interfile
