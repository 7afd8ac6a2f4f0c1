#include "ui/wizard/compare_page.h"

#include "ui/document/readiness.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/wizard/comparison_model.h"
#include "ui/wizard/page_parts.h"
#include "ui/wizard/pair_change.h"
#include "ui/wizard/pair_editor.h"
#include "ui/wizard/suggested_pairs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace interfile {
namespace {

/// The row that has the field which `earlier` was about, unless that got settled and another row still stops the run.
int rowToSelect(const Comparison& comparison, const std::optional<FieldPair>& earlier) {
    const auto problem = std::ranges::find_if(comparison, &FieldPair::stopsRun);
    auto row = problem;
    if (earlier) {
        const Side side = earlier->field.primary ? Side::Primary : Side::Secondary;
        row = std::ranges::find(comparison, earlier->field[side],
                                [side](const FieldPair& line) { return line.field[side]; });
        if (row != comparison.end() && earlier->stopsRun() && !row->stopsRun() && problem != comparison.end())
            row = problem;
    }
    return row == comparison.end() ? 0 : static_cast<int>(row - comparison.begin());
}

} // namespace

ComparePage::ComparePage(JobDocument* document, QWidget* parent)
    : QWizardPage(parent), document_(document), model_(new ComparisonModel(this)), grid_(new QTableView),
      errors_(createErrorView(document, "compareErrors")), pairEditor_(new PairEditor(document)),
      suggestions_(new SuggestedPairs(document)), keptLabel_(new QLabel(tr("Fields &without a partner:"))),
      kept_(new QComboBox), asIs_(new QCheckBox(tr("&Keep differing formats as they are"))),
      harmonize_(new QCheckBox(tr("Rewrite in one &format"))),
      strict_(new QCheckBox(tr("Require identical &structures"))),
      resetPairs_(createButton("resetPairs", tr("Rese&t pairs"))) {
    setTitle(tr("Step 1 of 3: Compare the fields"));
    setUpGrid();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new StructureSummary(document));
    layout->addWidget(errors_);
    layout->addWidget(suggestions_);
    layout->addLayout(createCaptions());
    layout->addWidget(grid_, 1);
    layout->addWidget(pairEditor_);
    layout->addLayout(createRules());

    connect(suggestions_, &SuggestedPairs::changed, this, &ComparePage::showSelectedPair);
    connect(document, &JobDocument::planChanged, this, &ComparePage::refresh);
    refresh();
}

void ComparePage::setUpGrid() {
    grid_->setObjectName("comparison");
    grid_->setAccessibleName(tr("Fields of both tables"));
    grid_->setModel(model_);
    grid_->setSelectionBehavior(QAbstractItemView::SelectRows);
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setTabKeyNavigation(false);
    grid_->setWordWrap(false);
    grid_->verticalHeader()->hide();
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);

    QHeaderView* header = grid_->horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(100);
    header->setMaximumSectionSize(fontMetrics().averageCharWidth() * 28);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Side side : bothSides) {
        for (const auto aspect : {ComparisonModel::Expression, ComparisonModel::Example})
            header->setSectionResizeMode(ComparisonModel::columnOf(side, aspect), QHeaderView::Stretch);
    }
    connect(grid_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ComparePage::showSelectedPair);
}

QLayout* ComparePage::createCaptions() {
    auto* row = new QHBoxLayout;
    for (const Side side : bothSides) {
        captions_[side] = plainLabel({}, colourOf(side), Look::Heading);
        captions_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(captions_[side], 1);
    }
    captions_.secondary->setAlignment(Qt::AlignRight);
    return row;
}

QLayout* ComparePage::createRules() {
    kept_->setObjectName("keptFields");
    // In the order of KeptFields.
    kept_->addItems({tr("Ask me"), tr("Keep all fields"), tr("Keep the first table's fields"),
                     tr("Keep only shared fields"), tr("Pair them by position")});
    keptLabel_->setBuddy(kept_);
    asIs_->setObjectName("asIs");
    asIs_->setToolTip(tr("The result may then have two formats in one field."));
    harmonize_->setObjectName("harmonize");
    harmonize_->setToolTip(tr("Dates and numbers are written as in the first file, wherever that loses nothing."));
    strict_->setObjectName("strict");
    strict_->setToolTip(tr("Both tables must have the same fields, in the same order and format."));

    connect(kept_, &QComboBox::activated, this, [this](int choice) {
        document_->edit(tr("Choose Fields to Keep"),
                        [&](Step& step) { step.structure.kept = static_cast<KeptFields>(choice); });
    });
    connect(asIs_, &QCheckBox::clicked, this, [this](bool on) {
        document_->edit(tr("Change Differing Formats"), [&](Step& step) { step.structure.asIs = on; });
    });
    connect(harmonize_, &QCheckBox::clicked, this, [this](bool on) {
        document_->edit(tr("Change Differing Formats"), [&](Step& step) { step.structure.harmonize = on; });
    });
    connect(strict_, &QCheckBox::clicked, this, [this](bool on) {
        // These rules leave room for no others.
        document_->edit(tr("Change Identical Structures"),
                        [&](Step& step) { step.structure = {.harmonize = step.structure.harmonize, .strict = on}; });
    });
    connect(resetPairs_, &QPushButton::clicked, this,
            [this] { document_->edit(tr("Reset Pairs"), [](Step& step) { step.structure.map.clear(); }); });

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(keptLabel_);
    row->addWidget(kept_);
    row->addWidget(asIs_);
    row->addWidget(harmonize_);
    row->addWidget(strict_);
    row->addStretch();
    row->addWidget(resetPairs_);
    return row;
}

void ComparePage::refresh() {
    showRules();
    if (isUnderWay(*document_))
        return;
    showComparison();
    for (const Side side : bothSides)
        captions_[side]->setText(captionOf(*document_, side));
    // With a comparison, each problem stands on its own line.
    const bool mapIsAtFault = document_->plan() && model_->comparison().empty();
    errors_->showMessages(mapIsAtFault ? problemsAbout(*document_, Problem::Topic::Structure) : tableErrors(*document_),
                          Severity::Error);
}

void ComparePage::showRules() {
    const Step& step = document_->step();
    const StructureRules& rules = step.structure;
    const bool isLenient = pairsByHand(*document_);
    kept_->setCurrentIndex(static_cast<int>(rules.kept));
    kept_->setVisible(isLenient && !step.matches());
    keptLabel_->setVisible(isLenient && !step.matches());
    asIs_->setChecked(rules.asIs);
    asIs_->setVisible(isLenient);
    // Between two files, the next page lists each rewriting by itself.
    harmonize_->setChecked(rules.harmonize);
    harmonize_->setVisible(std::ranges::any_of(
        bothSides, [this](Side side) { return document_->opened(side) && document_->opened(side)->info.isFolder; }));
    strict_->setChecked(rules.strict);
    strict_->setVisible(!step.matches());
    resetPairs_->setEnabled(!rules.map.empty());
    resetPairs_->setVisible(isLenient);
}

void ComparePage::showComparison() {
    const QModelIndex current = grid_->currentIndex();
    const auto earlier = current.isValid() ? std::optional(model_->pair(current.row())) : std::nullopt;
    model_->setComparison(document_->findings());
    fitColumns();
    pairEditor_->setVisible(model_->rowCount() > 0);
    grid_->setCurrentIndex(model_->index(rowToSelect(model_->comparison(), earlier), ComparisonModel::verdictColumn));
}

/// Most tables have no layout and no expression. The room is needed, so an expression takes the example's place.
void ComparePage::fitColumns() {
    for (const Side side : bothSides) {
        for (const auto aspect : {ComparisonModel::Start, ComparisonModel::Expression})
            grid_->setColumnHidden(ComparisonModel::columnOf(side, aspect), !model_->isUsed(side, aspect));
        grid_->setColumnHidden(ComparisonModel::columnOf(side, ComparisonModel::Example),
                               model_->isUsed(side, ComparisonModel::Expression));
    }
}

void ComparePage::showSelectedPair() {
    if (const QModelIndex current = grid_->currentIndex(); current.isValid()) {
        const FieldPair& line = model_->pair(current.row());
        pairEditor_->showPair(line, model_->tables(), suggestions_->suggestionFor(namesOf(line, model_->tables())));
    }
}

} // namespace interfile
