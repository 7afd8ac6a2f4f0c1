#include "ui/widgets/table/profile_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"
#include "ui/widgets/table/profile_histogram.h"

#include <QFormLayout>

namespace interfile {
namespace {

QString lengthInWords(const FieldProfile& profile) {
    if (profile.leastLength != profile.greatestLength)
        return ProfileView::tr("%1 to %2 characters")
            .arg(grouped(profile.leastLength), grouped(profile.greatestLength));
    return counted(profile.leastLength, ProfileView::tr("%1 character"), ProfileView::tr("%1 characters"));
}

QString histogramTitleOf(const FieldProfile& profile) {
    if (profile.barsAreRanges)
        return ProfileView::tr("Rows by value");
    return profile.isEstimate ? ProfileView::tr("Commonest values, with at least this many rows")
                              : ProfileView::tr("Commonest values");
}

} // namespace

QString typeAndFormatOf(const Field& field) {
    if (field.format.type == FieldType::Text)
        return ProfileView::tr("Text");
    return (field.format.type == FieldType::Date ? ProfileView::tr("Date, %1") : ProfileView::tr("Number, %1"))
        .arg(field.formatInWords());
}

ProfileView::ProfileView(QWidget* parent)
    : QScrollArea(parent), name_(new ElidedLabel), figures_(new QFormLayout), proposal_(new MessageView),
      histogramTitle_(plainLabel({}, Colour::Text, Look::Heading)), histogram_(new ProfileHistogram),
      misfitsTitle_(plainLabel({}, Colour::Text, Look::Heading)), misfits_(new MessageView) {
    setLook(name_, Look::Title);
    figures_->setHorizontalSpacing(16);
    figures_->setVerticalSpacing(3);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(name_);
    layout->addLayout(figures_);
    for (QWidget* widget : std::initializer_list<QWidget*>{proposal_, misfitsTitle_, misfits_, histogramTitle_})
        layout->addWidget(widget);
    layout->addWidget(histogram_, 1);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Profile of the field"));

    for (MessageView* view : {proposal_, misfits_}) {
        view->setWide(true);
        connect(view, &MessageView::fixChosen, this, &ProfileView::fixChosen);
        connect(view, &MessageView::placeChosen, this, [this](const Place& place) { emit lineChosen(place.line); });
    }
}

void ProfileView::showProfile(const FieldProfile& profile, const Field& asRead) {
    name_->setText(withVisibleControls(asRead.name));
    showFigures(profile, asRead);
    showMisfits(profile, asRead);
    histogramTitle_->setText(histogramTitleOf(profile));
    histogramTitle_->setVisible(!profile.bars.empty());
    histogram_->showBars(profile.bars);
    histogram_->setVisible(!profile.bars.empty());
}

void ProfileView::showFigures(const FieldProfile& profile, const Field& asRead) {
    while (figures_->rowCount() > 0)
        figures_->removeRow(0);
    const auto add = [this](const QString& name, const QString& value) {
        auto* label = new ElidedLabel;
        label->setText(value);
        figures_->addRow(plainLabel(name, Colour::Muted), label);
    };
    add(tr("Read as"), (asRead.isDeclared ? tr("%1 (set by you)") : tr("%1 (guessed)")).arg(typeAndFormatOf(asRead)));
    add(tr("Blank"), tr("%1 of %2").arg(grouped(profile.blanks), countedRows(profile.rows)));
    if (profile.blanks == profile.rows)
        return;
    add(tr("Distinct values"), profile.distinctInWords());
    add(tr("Length"), lengthInWords(profile));
    if (profile.field.format.type == FieldType::Number)
        add(tr("Decimals"), profile.decimals == 0 ? tr("none") : tr("up to %1").arg(profile.decimals));
    add(tr("Lowest"), withVisibleSpace(profile.least));
    add(tr("Highest"), withVisibleSpace(profile.greatest));
}

void ProfileView::showMisfits(const FieldProfile& profile, const Field& asRead) {
    std::vector<Message> proposal;
    if (profile.declaration) {
        proposal.push_back({.text = tr("The first rows suggested %1. Over the whole table it is %2.")
                                        .arg(typeAndFormatOf(asRead), typeAndFormatOf(profile.field)),
                            .fixes = {*profile.declaration}});
    }
    proposal_->showMessages(std::move(proposal), Severity::Note);

    QString title = counted(profile.misfitCount, tr("%1 value does not fit"), tr("%1 values do not fit"));
    if (profile.misfitCount > std::ssize(profile.misfits))
        title = tr("%1; these are the first").arg(title);
    misfitsTitle_->setText(title);
    misfitsTitle_->setVisible(profile.misfitCount > 0);
    misfits_->showMessages(profile.misfits, Severity::Error);
}

} // namespace interfile
