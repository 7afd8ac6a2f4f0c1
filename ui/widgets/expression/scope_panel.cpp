#include "ui/widgets/expression/scope_panel.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/expression/expression_edit.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QTimer>

namespace interfile {
namespace {

using Tone = StatusLine::Tone;

enum Range { AllRows, First, Next };

constexpr int usualCount = 1000;
constexpr std::chrono::milliseconds typingPause{700};

QSpinBox* createRowBox(const char* name, int least) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, std::numeric_limits<int>::max());
    box->setGroupSeparatorShown(true);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

/// Setting the same value would wipe out what the user is in the middle of typing.
void showRows(QSpinBox* box, std::int64_t rows) {
    const QSignalBlocker quiet(box);
    if (const auto value = static_cast<int>(std::min<std::int64_t>(rows, box->maximum())); value != box->value())
        box->setValue(value);
}

} // namespace

ScopePanel::ScopePanel(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), form_(new QFormLayout(this)), range_(new FieldBox),
      count_(createRowBox("scopeCount", 0)), from_(createRowBox("scopeFrom", 1)), status_(new StatusLine) {
    form_->setContentsMargins({});
    // The panel opens near the foot of the window, so what is used most comes first.
    status_->setObjectName("scopeStatus");
    form_->addRow(status_);
    if_ = addTest(tr("If"), &Scope::ifTest);
    if_->setObjectName("scopeIf");
    if_->setPlaceholderText(tr("Only rows that meet this condition, such as Status <> \"void\""));
    while_ = addTest(tr("While"), &Scope::whileTest);
    while_->setObjectName("scopeWhile");
    while_->setPlaceholderText(tr("Stop at the first row that does not meet this condition"));
    addRange();

    const auto showFields = [this] {
        const SharedTable table = document_->table(Side::Primary);
        for (ExpressionEdit* edit : {while_, if_})
            edit->setFields(table ? table->info.fields : Fields());
    };
    connect(document, &JobDocument::tableChanged, this, showFields);
    connect(document, &JobDocument::jobChanged, this, &ScopePanel::showScope);
    connect(document, &JobDocument::planChanged, this, &ScopePanel::showCount);
    showFields();
    showRange();
    showScope();
    showCount();
}

void ScopePanel::addRange() {
    range_->setObjectName("scopeRange");
    // In the order of Range.
    range_->addItems({tr("All rows"), tr("The first rows"), tr("Rows from a given one")});
    form_->addRow(tr("Rows"), range_);
    form_->addRow(tr("How many"), count_);
    form_->addRow(tr("From row"), from_);
    connect(range_, &QComboBox::activated, this, &ScopePanel::changeRange);
    for (QSpinBox* box : {count_, from_})
        connect(box, &QSpinBox::valueChanged, this, &ScopePanel::changeRange);
}

ExpressionEdit* ScopePanel::addTest(const QString& label, QString Scope::*test) {
    auto* edit = new ExpressionEdit(ExpressionUse::Test, 2);
    auto* error = new MessageView;
    auto* pause = new QTimer(edit);
    edit->setAccessibleName(label);
    pause->setSingleShot(true);
    pause->setInterval(typingPause);
    form_->addRow(label, edit);
    form_->addRow(error);

    // An error with fixes is a doubt about a format, which the job puts as a question once it has the test.
    const auto isWrong = [edit] { return edit->error() && edit->error()->fixes.empty(); };
    const auto showError = [edit, error, isWrong] {
        error->showMessages(isWrong() ? edit->errorMessages(Side::Primary) : std::vector<Message>(), Severity::Error);
    };
    // A test in error goes into the job too, once it is left, so that the job cannot run as if it were not there.
    const auto take = [this, edit, showError, test] {
        showError();
        changeScope([&](Scope& scope) { scope.*test = edit->expression(); });
    };
    connect(edit, &ExpressionEdit::editingFinished, this, take);
    connect(edit, &ExpressionEdit::checked, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [isWrong, showError, take] { isWrong() ? showError() : take(); });
    return edit;
}

void ScopePanel::changeScope(const std::function<void(Scope&)>& change) {
    document_->edit(tr("Change Scope"), [&](Step& step) { change(step.scope); });
}

void ScopePanel::changeRange() {
    changeScope([this](Scope& scope) {
        const int range = range_->currentIndex();
        scope.count = range == AllRows ? std::nullopt : std::optional<std::int64_t>(count_->value());
        scope.from = range == Next ? from_->value() : 1;
    });
    showRange();
}

void ScopePanel::showScope() {
    const Scope& scope = document_->step().scope;
    const Scope earlier = std::exchange(shown_, scope);
    // What is being typed stays, unless the job itself has another test now.
    if (scope.whileTest != earlier.whileTest)
        while_->setExpression(scope.whileTest);
    if (scope.ifTest != earlier.ifTest)
        if_->setExpression(scope.ifTest);
    showRange();
}

void ScopePanel::showRange() {
    const Scope& scope = document_->step().scope;
    // From row 1, First and Next are the same.
    const bool isNext = scope.from > 1 || (scope.count && range_->currentIndex() == Next);
    const Range range = isNext ? Next : scope.count ? First : AllRows;
    range_->setCurrentIndex(range);
    showRows(count_, scope.count.value_or(isNext ? count_->maximum() : usualCount));
    showRows(from_, scope.from);
    form_->setRowVisible(count_, range != AllRows);
    form_->setRowVisible(from_, range == Next);
}

RowCounts ScopePanel::count(const Rows& rows, const Context& context) {
    const SharedTable table = rows.inScope();
    TableReader reader(*table, {context.resources.batchBytes(), context.stop});
    for (RowBatch batch; reader.read(batch);)
        throwIfStopped(context.stop);
    return reader.counts();
}

void ScopePanel::showCount() {
    const Rows rows = document_->findings().rows(Side::Primary);
    const bool isCountable = rows.scope != Scope() && document_->prepared().scoped.primary;
    const Finding found = counts_.only(isCountable ? std::optional(rows) : std::nullopt);
    if (rows.scope == Scope()) {
        status_->setStatus(Tone::Waiting, tr("No row is left out."));
    } else if (!document_->step().traits().takesScope) {
        status_->setStatus(Tone::Error,
                           tr("This operation cannot have a scope. Take all rows, and clear both conditions."));
    } else if (found.failure()) {
        status_->setStatus(Tone::Error, found.failure()->messages().front().located());
    } else if (const RowCounts* counts = found.value(); !counts) {
        status_->setStatus(Tone::Waiting,
                           isCountable ? tr("Counting the rows…") : tr("The rows cannot be counted yet."));
    } else {
        QString text = tr("The scope takes %1 of %2, and leaves out %3.")
                           .arg(grouped(counts->takingPart()), countedRows(counts->read), grouped(counts->outOfScope));
        if (counts->rejected > 0)
            text += ' ' + counted(counts->rejected, tr("%1 is a bad row."), tr("%1 are bad rows."));
        status_->setStatus(counts->takingPart() == 0 || counts->rejected > 0 ? Tone::Note : Tone::Ok, text);
    }
}

} // namespace interfile
