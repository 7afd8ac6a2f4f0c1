#include "ui/widgets/keys/keys_page.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"
#include "ui/document/readiness.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/fitted_scroll_area.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/job_messages.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/census_rows_view.h"
#include "ui/widgets/keys/hint_view.h"
#include "ui/widgets/keys/key_chart.h"
#include "ui/widgets/keys/key_wording.h"
#include "ui/widgets/keys/repeated_keys_view.h"
#include "ui/widgets/keys/segments_card.h"
#include "ui/widgets/keys/survey_card.h"
#include "ui/widgets/table/table_view.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabWidget>

namespace interfile {
namespace {

constexpr std::size_t mostBars = 48;
constexpr std::size_t mostHints = 6;
constexpr int chartHeightInLines = 14;
constexpr double adviceShare = 0.24;

enum Page { EmptyState, Matches };

QLabel* createHeading() {
    auto* label = new ElidedLabel;
    setLook(label, Look::Heading);
    return label;
}

QFrame* createCard(QLabel* heading, QWidget* chart) {
    auto* card = new QFrame;
    setLook(card, Look::Card);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->setFixedHeight(chartHeightInLines * card->fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(card);
    layout->setSpacing(4);
    layout->addWidget(heading);
    layout->addWidget(chart, 1);
    return card;
}

QString relationshipInWords(const KeyCensus& census, const Step& step) {
    if (census.matched.primary == 0)
        return KeysPage::tr("The tables have no key in common.");
    if (census.repeats.primary)
        return census.repeats.secondary
                   ? KeysPage::tr("Many-to-many: keys repeat in both tables.")
                   : KeysPage::tr("Many-to-one: keys repeat in %1.").arg(step.inWords(Side::Primary));
    return census.repeats.secondary ? KeysPage::tr("One-to-many: keys repeat in %1.").arg(step.inWords(Side::Secondary))
                                    : KeysPage::tr("One-to-one: no matched key repeats.");
}

} // namespace

KeysPage::KeysPage(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), pages_(new QStackedLayout(this)), missing_(plainLabel({}, Colour::Muted)),
      verdict_(createHeading()), matches_(new MatchChart), relationship_(new ElidedLabel), rangeTitle_(createHeading()),
      range_(new KeyChart), warnings_(createJobMessages("forecastWarnings", document, this)), details_(new QTabWidget),
      rows_(new CensusRowsView(document)), segments_(new SegmentsCard(document)) {
    pages_->insertWidget(EmptyState, createEmptyState());
    pages_->insertWidget(Matches, createFindings());
    connect(document, &JobDocument::planChanged, this, &KeysPage::showKeys);
    connect(document, &JobDocument::surveyChanged, this, &KeysPage::showKeys);
    connect(document, &JobDocument::forecastChanged, this, &KeysPage::showForecast);
    connect(matches_, &MatchChart::groupChosen, this, &KeysPage::showGroup);
    showKeys();
    showForecast();
}

void KeysPage::allowExport(bool isAllowed) {
    rows_->allowExport(isAllowed);
}

TableView* KeysPage::shownRows() const {
    return rows_->view()->isVisible() ? rows_->view() : nullptr;
}

QWidget* KeysPage::createEmptyState() {
    missing_->setObjectName("whatIsMissing");
    missing_->setAlignment(Qt::AlignCenter);
    missing_->setWordWrap(true);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addWidget(new IconLabel(icon("key", Colour::Muted), 48), 0, Qt::AlignHCenter);
    layout->addWidget(
        plainLabel(tr("See which rows will match, before anything is written"), Colour::Text, Look::Heading), 0,
        Qt::AlignHCenter);
    layout->addWidget(missing_);
    layout->addStretch(3);
    return page;
}

QWidget* KeysPage::createFindings() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 9, 6, 0);
    layout->addLayout(createCharts());
    layout->addWidget(new FittedScrollArea(createAdvice(), adviceShare, page));
    layout->addWidget(createDetails(), 1);
    return page;
}

QLayout* KeysPage::createCharts() {
    verdict_->setObjectName("matchVerdict");
    relationship_->setObjectName("relationship");
    QFrame* matches = createCard(verdict_, matches_);
    matches->layout()->addWidget(relationship_);
    matches->layout()->addWidget(plainLabel(tr("Click a bar to see its rows."), Colour::Muted));
    auto* charts = new QHBoxLayout;
    charts->setSpacing(10);
    charts->addWidget(matches, 1);
    charts->addWidget(createCard(rangeTitle_, range_), 1);
    return charts;
}

QWidget* KeysPage::createAdvice() {
    auto* advice = new QWidget;
    auto* hints = new HintView(document_, mostHints, advice);
    hints->setObjectName("hints");
    connect(hints, &HintView::reviewRequested, this, &KeysPage::reviewRequested);
    warnings_->setWide(true);
    auto* layout = new QVBoxLayout(advice);
    layout->setContentsMargins({});
    layout->addWidget(hints);
    layout->addWidget(warnings_);
    return advice;
}

QWidget* KeysPage::createDetails() {
    details_->setObjectName("keyDetails");
    details_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    details_->addTab(createSurveys(), tr("Both tables"));
    details_->addTab(new RepeatedKeysView(document_), tr("Duplicate keys"));
    details_->addTab(rows_, tr("Rows: %1").arg(MatchChart::groups.front().name(document_->step())));
    details_->addTab(createSegments(), tr("Segments"));
    details_->setCornerWidget(rows_->exportButton());
    rows_->exportButton()->hide();
    connect(details_, &QTabWidget::currentChanged, this,
            [this] { rows_->exportButton()->setVisible(details_->currentWidget() == rows_); });
    connect(rows_, &CensusRowsView::exportRequested, this, [this](const SharedTable& rows, RowGroup group) {
        const QString name = group.fate == Fate::Matched ? tr("%1-matched.csv") : tr("%1-unmatched.csv");
        emit exportRequested(rows, name.arg(QFileInfo(rows->info.place.table).baseName()));
    });
    return details_;
}

QWidget* KeysPage::createSegments() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(segments_);
    layout->addStretch();
    return page;
}

QWidget* KeysPage::createSurveys() {
    auto* surveys = new QWidget;
    auto* layout = new QHBoxLayout(surveys);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(10);
    for (const Side side : bothSides) {
        auto* card = new SurveyCard(document_, side);
        connect(card, &SurveyCard::lineRequested, this, &KeysPage::lineRequested);
        layout->addWidget(card, 1);
    }
    return surveys;
}

void KeysPage::showKeys() {
    missing_->setText(whatIsMissing());
    pages_->setCurrentIndex(missing_->text().isEmpty() ? Matches : EmptyState);
    details_->setTabVisible(details_->indexOf(segments_->parentWidget()), segments_->hasFolder());
    rangeTitle_->setText(tr("Where the values of %1 lie").arg(keyFieldsInWords(document_->step().key)));
    matches_->showNames(document_->step());
    range_->showNames(document_->step());
    details_->setTabText(details_->indexOf(rows_), tr("Rows: %1").arg(shownGroup_.name(document_->step())));
    range_->showDistribution(
        distributeKeys({document_->survey(Side::Primary), document_->survey(Side::Secondary)}, mostBars));
}

void KeysPage::showForecast() {
    const KeyCensus* census = document_->findings().census();
    verdict_->setText(verdictInWords());
    matches_->showCensus(census);
    relationship_->setText(census ? relationshipInWords(*census, document_->step()) : QString());

    const Summary* summary = document_->findings().summary();
    segments_->showUse(summary ? summary->segments : std::vector<SegmentUse>());

    const Forecast* forecast = document_->findings().forecast.value();
    warnings_->showMessages(forecast ? forecast->warnings : std::vector<Message>(), Severity::Note);
}

void KeysPage::showGroup(RowGroup group) {
    rows_->showGroup(shownGroup_ = group);
    details_->setTabText(details_->indexOf(rows_), tr("Rows: %1").arg(group.name(document_->step())));
    details_->setCurrentWidget(rows_);
}

QString KeysPage::whatIsMissing() const {
    if (document_->step().sides().size() < bothSides.size())
        return tr("This step matches no rows.");
    if (!document_->table(Side::Primary) || !document_->table(Side::Secondary))
        return tr("Open both tables, then choose a key.");
    if (asksQuestion(document_->preparingFailure()))
        return tr("Answer the question above.");
    if (document_->preparingFailure())
        return tr("The tables' fields or the scope have a problem. It is shown in the job's panel.");
    if (document_->step().key.empty())
        return tr("Accept the suggested key, or choose your own.\nBoth tables are then read, and their keys counted.");
    const auto isIdle = [this](Side side) { return document_->surveyState(side) == WorkState::Idle; };
    if (!document_->plan() || !std::ranges::all_of(bothSides, isIdle))
        return {};
    return problemsAbout(*document_, Problem::Topic::Keys).empty()
               ? tr("Answer the question above.")
               : tr("The key has a problem. Its fix is shown below the key.");
}

QString KeysPage::verdictInWords() const {
    if (const KeyCensus* census = document_->findings().census()) {
        const std::int64_t rows = census->matched.primary + census->unmatched.primary;
        return tr("Matched: %1 of %2")
            .arg(grouped(census->matched.primary),
                 document_->step().names.primary.isEmpty()
                     ? counted(rows, tr("%1 primary row"), tr("%1 primary rows"))
                     : tr("%1 of %2").arg(countedRows(rows), document_->step().names.primary));
    }
    if (cluster::staysOnCluster(document_->findings().step))
        return tr("The cluster counts the matches during the run");
    return document_->findings().forecast.isPending() ? tr("Counting the matches…")
                                                      : tr("The matches cannot be counted yet");
}

} // namespace interfile
