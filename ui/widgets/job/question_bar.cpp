#include "ui/widgets/job/question_bar.h"

#include "core/base/wording.h"
#include "core/job/fix_wording.h"
#include "core/job/fixes.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/wrapping_row.h"
#include "ui/widgets/job/evidence_grid.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace interfile {
namespace {

constexpr int widestAnswer = 420;

const Findings& findingsAt(const JobDocument& document, const Place& place) {
    return place.step < document.allFindings().size() && place.step ? document.allFindings()[*place.step]
                                                                    : document.findings();
}

/// "Question about the primary: ledger.csv, line 12, field Amount".
QString headingOfQuestion(const JobDocument& document, Place place) {
    const auto step = std::exchange(place.step, {});
    const Step& asking = findingsAt(document, {.step = step}).step;
    QString heading = place.side && !asking.gathers()
                          ? QuestionBar::tr("Question about %1").arg(asking.inWords(*place.side))
                          : QuestionBar::tr("Question");
    if (step)
        heading = QuestionBar::tr("%1 in step %2").arg(heading).arg(*step + 1);
    QString where = Message{place}.located();
    where.truncate(where.lastIndexOf(':'));
    return where.isEmpty() ? heading : QuestionBar::tr("%1: %2").arg(heading, withVisibleControls(where));
}

/// Null unless `place` is in a table whose header is beyond doubt.
SharedTable tableOfQuestion(const JobDocument& document, const Place& place) {
    const SharedTable table = place.side ? findingsAt(document, place).shown[*place.side] : nullptr;
    return table && table->info.questions.empty() ? table : nullptr;
}

/// A row is quoted as its file has it or as the table does, so its cells have names only where those orders agree.
QStringList namesOverEvidence(const Table* table, const Place& place) {
    if (!table)
        return {};
    QStringList names = namesOf(table->info.fields);
    for (const auto& file : table->files) {
        const QStringList own = namesOf(file->info().fields);
        if (file->info().place.table == place.table && !std::ranges::equal(own, names.mid(0, own.size()), isSameName))
            return {};
    }
    return names;
}

/// Total rows and remarks are not among a table's rows.
bool isAboutLinesSetAside(const Message& question) {
    return std::ranges::any_of(question.fixes, [](const Fix& fix) {
        return fix.action == Fix::Action::DropFooter || fix == answering(Answer::KeepTotalRows);
    });
}

} // namespace

QuestionBar::QuestionBar(JobDocument* document, const OpenQuestions* questions, QWidget* parent)
    : QFrame(parent), document_(document), questions_(questions) {
    setObjectName("question");
    setLook(this, Look::QuestionBox);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 7, 10, 8);
    layout->setSpacing(8);
    layout->addWidget(new IconLabel(icon("question", Colour::Accent), 20), 0, Qt::AlignTop);
    hide();
    connect(questions, &OpenQuestions::changed, this, &QuestionBar::showQuestion);
    showQuestion();
}

void QuestionBar::showQuestion() {
    if (std::exchange(shown_, questions_->current()) == questions_->current())
        return;
    // One of the old buttons may be in the middle of its click.
    if (QWidget* old = std::exchange(content_, nullptr)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    setVisible(shown_.has_value());
    if (!shown_)
        return;
    content_ = createContent(*shown_);
    layout()->addWidget(content_);
    content_->show();
    setAccessibleName(headingOfQuestion(*document_, shown_->place));
    setAccessibleDescription(shown_->text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QWidget* QuestionBar::createContent(const Message& question) {
    auto* heading = new ElidedLabel(Qt::ElideMiddle);
    heading->setText(headingOfQuestion(*document_, question.place));
    setLook(heading, Look::Heading);
    QLabel* text = plainLabel(question.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word in the user's data must not widen the window.
    text->setMinimumWidth(1);

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(heading);
    column->addWidget(text);
    if (!question.evidence.empty()) {
        const QStringList names = namesOverEvidence(tableOfQuestion(*document_, question.place).get(), question.place);
        column->addWidget(new EvidenceGrid(question.evidence, names, question.place.field));
    }
    column->addLayout(createAnswers(question));
    return content;
}

QLayout* QuestionBar::createAnswers(const Message& question) {
    auto* row = new WrappingRow;
    const std::optional<Side> side = question.place.side;
    auto* forAll = new QCheckBox(tr("For all files"));
    forAll->setObjectName("forAllFiles");
    forAll->setToolTip(tr("Otherwise your answer holds for this file alone"));
    for (const Fix& answer : question.fixes) {
        const QString effect = fixInWords(answer, side);
        auto* button = new QPushButton(plainButtonText(*this, effect, widestAnswer));
        button->setAccessibleName(effect);
        button->setToolTip(plainToolTip(effect));
        connect(button, &QPushButton::clicked, this, [this, answer, forAll, place = question.place] {
            document_->answer(answer, forAll->isChecked() ? Place{.side = place.side, .step = place.step} : place);
        });
        row->addWidget(button);
    }
    row->addWidget(forAll);
    const Step& step = findingsAt(*document_, question.place).step;
    if (std::ranges::none_of(question.fixes,
                             [&](const Fix& fix) { return holdsForOneFile(step, fix, question.place); }))
        forAll->hide();
    addWayToRow(question, row);
    return row;
}

void QuestionBar::addWayToRow(const Message& question, QLayout* row) {
    const SharedTable table = tableOfQuestion(*document_, question.place);
    // In a folder of several files, a line names no one row.
    if (!table || table->files.size() > 1 || question.place.line == 0)
        return;
    auto* button = new QPushButton(isAboutLinesSetAside(question) ? tr("Show the rows above it")
                                                                  : tr("Show line %1").arg(question.place.line));
    button->setObjectName("showQuestionRow");
    setLook(button, Look::Link);
    connect(button, &QPushButton::clicked, this, [this, place = question.place] {
        document_->showStep(place.step.value_or(document_->currentStep()));
        emit lineRequested(*place.side, place.line);
    });
    row->addWidget(button);
}

} // namespace interfile
