#include "ui/widgets/expression/conversion_dialog.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/expression/expression_names.h"
#include "ui/widgets/expression/scrolling_column.h"
#include "ui/widgets/expression/signed_amount_offer.h"
#include "ui/widgets/expression/trial_view.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace interfile {
namespace {

using Kind = Conversion::Kind;

constexpr int examplesInEditor = 10;

QLabel* labelFor(QWidget* control, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(control);
    return label;
}

/// Keeps Return, which inserts a name, from also closing the dialog.
class NameList final : public QTreeView {
    void keyPressEvent(QKeyEvent* event) override {
        QTreeView::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            event->accept();
    }
};

/// What the editor needs to know of a table.
struct EditedTable {
    Fields fields;
    std::optional<SignedAmount> signedAmount;
};

} // namespace

ConversionDialog::ConversionDialog(JobDocument* document, Side side, const Conversion& conversion,
                                   std::optional<std::size_t> position, QWidget* parent)
    : QDialog(parent), document_(document), kind_(conversion.kind), position_(position), field_(conversion.field),
      sideBox_(new QComboBox), fieldBox_(new FieldBox), newName_(new QLineEdit(conversion.field)),
      signedAmount_(new SignedAmountOffer), expression_(new ExpressionEdit(ExpressionUse::Value, 3)),
      help_(new ElidedLabel), errors_(new MessageView), trial_(new TrialView(examplesInEditor)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(kind_ == Kind::Convert ? tr("Convert a Field") : tr("Add a Field"));
    sideBox_->addItems({tr("Primary"), tr("Secondary")});
    sideBox_->setCurrentIndex(static_cast<int>(side));
    expression_->setObjectName("expression");
    expression_->setExpression(conversion.expression);
    expression_->setPlaceholderText(tr("Such as UPPER(Name), or ROUND(Net * 1.19, 2)"));
    help_->setObjectName("help");
    setTextColour(help_, Colour::Muted);
    errors_->setObjectName("expressionErrors");
    errors_->setWide(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    ok_->setObjectName("ok");
    setLook(ok_, Look::MainButton);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createTarget());
    layout->addWidget(signedAmount_);
    layout->addWidget(labelFor(expression_, tr("&Expression, written like a formula in Excel")));
    layout->addWidget(expression_);
    layout->addWidget(help_);
    layout->addLayout(createReference(), 1);
    layout->addWidget(buttons);
    resize(1040, 560);
    (field_.isEmpty() ? (kind_ == Kind::Convert ? static_cast<QWidget*>(fieldBox_) : newName_) : expression_)
        ->setFocus();

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(200);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConversionDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConversionDialog::reject);
    connect(signedAmount_, &SignedAmountOffer::chosen, this, &ConversionDialog::takeSignedAmount);
    connect(expression_, &ExpressionEdit::returnPressed, ok_, &QPushButton::click);
    connect(expression_, &ExpressionEdit::checked, this, &ConversionDialog::check);
    connect(expression_, &ExpressionEdit::cursorPositionChanged, this, &ConversionDialog::showHelp);
    connect(errors_, &MessageView::fixChosen, this,
            [this](const Fix& fix) { document_->applyFix(fix, {this->side()}); });
    connect(document, &JobDocument::tableChanged, this, &ConversionDialog::loadFields);
    connect(&typingPause_, &QTimer::timeout, this, &ConversionDialog::startTrial);
    connect(&trials_, &TrialRunner::resultsChanged, this, &ConversionDialog::showTrial);
    loadFields();
    showHelp();
}

QDialog* ConversionDialog::addField(JobDocument* document, Side side, QWidget* parent) {
    auto* dialog = new ConversionDialog(document, side, {Kind::Compute}, {}, parent);
    dialog->open();
    return dialog;
}

QLayout* ConversionDialog::createTarget() {
    sideBox_->setObjectName("side");
    sideBox_->setEnabled(!position_);
    fieldBox_->setObjectName("field");
    newName_->setObjectName("newName");
    connect(sideBox_, &QComboBox::activated, this, &ConversionDialog::loadFields);
    connect(fieldBox_, &QComboBox::textActivated, this, &ConversionDialog::chooseField);
    connect(newName_, &QLineEdit::textChanged, this, &ConversionDialog::check);

    auto* row = new QHBoxLayout;
    if (document_->step().sides().size() > 1) {
        row->addWidget(labelFor(sideBox_, tr("&Table")));
        row->addWidget(sideBox_);
        row->addSpacing(12);
    } else {
        sideBox_->setParent(this);
        sideBox_->hide();
    }
    row->addWidget(kind_ == Kind::Convert ? labelFor(fieldBox_, tr("&Field to convert"))
                                          : labelFor(newName_, tr("&Name of the new field")));
    row->addWidget(fieldBox_, 1);
    row->addWidget(newName_, 1);
    row->addStretch(1);
    (kind_ == Kind::Convert ? static_cast<QWidget*>(newName_) : fieldBox_)->hide();
    return row;
}

QLayout* ConversionDialog::createReference() {
    auto* names = new NameList;
    names->setObjectName("names");
    names->setModel(expression_->names());
    ExpressionNames::setUp(names);
    connect(names, &QTreeView::activated, expression_, &ExpressionEdit::insertName);

    auto* results = new ScrollingColumn;
    results->add(errors_);
    results->add(trial_);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setHorizontalSpacing(16);
    grid->addWidget(plainLabel(tr("Results on your rows"), Colour::Text, Look::Heading), 0, 0);
    grid->addWidget(plainLabel(tr("Fields and functions"), Colour::Text, Look::Heading), 0, 1);
    grid->addWidget(results, 1, 0);
    grid->addWidget(names, 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    return grid;
}

void ConversionDialog::accept() {
    document_->edit(windowTitle(), [this](Step& step) {
        std::vector<Conversion>& conversions = step.conversions[side()];
        (position_ ? conversions.at(*position_) : conversions.emplace_back()) = conversion();
    });
    QDialog::accept();
}

Side ConversionDialog::side() const {
    return static_cast<Side>(sideBox_->currentIndex());
}

Conversion ConversionDialog::conversion() const {
    return {kind_, kind_ == Kind::Convert ? field_ : newName_->text().trimmed(), expression_->expression()};
}

TableStage ConversionDialog::stage() const {
    return TableStage::of(*document_, side(), position_.value_or(document_->step().conversions[side()].size()));
}

std::vector<Message> ConversionDialog::obstacles() const {
    const QString name = conversion().field;
    const bool isKnown = FieldIndex(fields_).find(name).has_value();
    if (fields_.empty())
        return loadingErrors_;
    if (kind_ == Kind::Compute && isKnown)
        return {{.text = tr("The table has a field %1 already. Give the new one another name.").arg(quoted(name))}};
    if (kind_ == Kind::Convert && !isKnown && !name.isEmpty())
        return {{.text = tr("The table has no field %1 at this point. Choose another.").arg(quoted(name))}};
    if (name.isEmpty() && !expression_->expression().isEmpty())
        return {{.text = kind_ == Kind::Convert ? tr("Choose the field to convert.") : tr("Name the new field.")}};
    return {};
}

void ConversionDialog::loadFields() {
    fields_.clear();
    loadingErrors_.clear();
    loading_.abandon();
    expression_->setFields(fields_);
    signedAmount_->offer({});
    if (!document_->opened(side()))
        return;
    const auto load = [stage = stage(), kind = kind_](const Context& context) {
        const SharedTable table = stage.prepare(context);
        return EditedTable{table->info.fields,
                           kind == Kind::Compute ? findSignedAmount({*table, context}) : std::nullopt};
    };
    loading_.start(load, [this](const Outcome<EditedTable>& outcome) {
        if (const auto* failure = std::get_if<Failure>(&outcome))
            loadingErrors_ = failure->messages();
        if (const auto* table = std::get_if<EditedTable>(&outcome)) {
            fields_ = table->fields;
            signedAmount_->offer(table->signedAmount);
        }
        fieldBox_->showNames(namesOf(fields_), field_);
        expression_->setFields(fields_);
    });
}

void ConversionDialog::chooseField(const QString& name) {
    const QString earlier = std::exchange(field_, name);
    if (expression_->expression().isEmpty() || expression_->expression() == fieldInExpression(earlier))
        expression_->setExpression(fieldInExpression(name));
    check();
}

void ConversionDialog::takeSignedAmount(const QString& expression) {
    if (newName_->text().trimmed().isEmpty())
        newName_->setText(FieldIndex(fields_).find(tr("Amount")) ? tr("Signed amount") : tr("Amount"));
    expression_->setExpression(expression);
}

void ConversionDialog::check() {
    signedAmount_->markChoice(expression_->expression());
    std::vector<Message> errors = expression_->error() ? expression_->errorMessages(side()) : obstacles();
    ok_->setEnabled(errors.empty() && !fields_.empty() && !expression_->expression().isEmpty());
    errors_->showMessages(std::move(errors), Severity::Error);
    tried_.reset();
    if (!ok_->isEnabled())
        trial_->hide();
    typingPause_.start();
}

void ConversionDialog::showHelp() {
    const QString help = expression_->help();
    help_->setText(help.isEmpty() ? tr("Begin to type a field or a function, or double-click one in the list.") : help);
}

void ConversionDialog::startTrial() {
    if (ok_->isEnabled())
        tried_.emplace(stage(), conversion());
    trials_.request(tried_ ? std::vector{*tried_} : std::vector<TrialRequest>());
    showTrial();
}

void ConversionDialog::showTrial() {
    if (!tried_)
        return;
    trial_->showResult(trials_.resultOf(*tried_), kind_);
    trial_->show();
}

} // namespace interfile
