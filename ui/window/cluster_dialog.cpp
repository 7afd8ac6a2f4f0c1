#include "ui/window/cluster_dialog.h"

#include "core/cluster/cluster.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace interfile {
namespace {

/// Each translation asks the cluster, so it waits for the typing to end.
constexpr std::chrono::milliseconds typingPause(400);

QStringList clusterFieldsOf(const JobDocument& document, Side side) {
    return document.opened(side) ? namesOf(document.opened(side)->info.fields) : QStringList();
}

void setRowOrder(JobDocument& document, Side side, const QStringList& fields) {
    document.edit(QObject::tr("Choose Row Order"), [&](Step& step) { step.tables[side].options.orderBy = fields; });
}

/// "catalog.schema.table".
QString dottedName(const ServerAddress& address) {
    return QStringList{address.database, address.schema, address.table}.join('.');
}

} // namespace

Job writingToCluster(Job job) {
    Step& step = job.steps.back();
    if (cluster::runsOnCluster(step) || step.tables.primary.path.isEmpty())
        return job;
    ServerAddress address = parseAddress(step.tables.primary.path);
    address.table = address.name() + '_' + step.operation.name();
    address.query.clear();
    step.output.path = address.text();
    return job;
}

void askForRowOrder(JobDocument* document, Side side, QWidget* parent) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Row Order"));
    dialog->setLabelText(side == Side::Primary ? QObject::tr("Take the primary's rows in the order of:")
                                               : QObject::tr("Take the secondary's rows in the order of:"));
    dialog->setComboBoxItems(clusterFieldsOf(*document, side));
    QObject::connect(dialog, &QInputDialog::textValueSelected, document,
                     [document, side](const QString& field) { setRowOrder(*document, side, {field}); });
    dialog->open();
}

ClusterDialog::ClusterDialog(JobDocument* document, QWidget* parent)
    : QDialog(parent), document_(document),
      table_(new QLineEdit(dottedName(parseAddress(writingToCluster(document->job()).output().path)))),
      replace_(new QCheckBox(tr("Re&place a table of that name"))), order_{new FieldBox, new FieldBox},
      messages_(new MessageView), sql_(new QPlainTextEdit), run_(new QPushButton(tr("&Run on the Cluster"))) {
    setWindowTitle(tr("Run on the Cluster"));
    QLabel* about =
        plainLabel(tr("The job runs where its tables are, and only the counts, the totals and a preview come "
                      "back. A cluster's tables have no row order. Choose one where the job takes the first "
                      "rows, or the first or last of a duplicate key."),
                   Colour::Muted);
    about->setWordWrap(true);
    sql_->setObjectName("sql");
    messages_->setObjectName("refusal");
    sql_->setReadOnly(true);
    sql_->setTabChangesFocus(true);
    sql_->setAccessibleName(tr("SQL"));
    sql_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(about);
    layout->addLayout(createForm());
    layout->addWidget(messages_);
    layout->addWidget(sql_, 1);
    layout->addLayout(createButtons());
    resize(fontMetrics().averageCharWidth() * 120, fontMetrics().height() * 36);

    delay_.setSingleShot(true);
    delay_.setInterval(typingPause);
    connect(&delay_, &QTimer::timeout, this, &ClusterDialog::translate);
    connect(document, &JobDocument::jobChanged, this, &ClusterDialog::follow);
    connect(table_, &QLineEdit::textChanged, this, &ClusterDialog::follow);
    connect(messages_, &MessageView::fixChosen, this, &ClusterDialog::applyFix);
    follow();
}

QLayout* ClusterDialog::createForm() {
    auto* form = new QFormLayout;
    table_->setPlaceholderText(tr("catalog.schema.table"));
    replace_->setChecked(document_->job().force);
    form->addRow(tr("Result &table:"), table_);
    form->addRow(QString(), replace_);
    const PerSide<QString> labels{tr("Order the pr&imary by:"), tr("Order the &secondary by:")};
    for (const Side side : bothSides) {
        QComboBox* box = order_[side];
        box->setObjectName(side == Side::Primary ? "primaryOrder" : "secondaryOrder");
        box->addItems(QStringList{tr("(no order)")} + clusterFieldsOf(*document_, side));
        form->addRow(labels[side], box);
        connect(box, &QComboBox::activated, this, [this, box, side](int index) {
            setRowOrder(*document_, side, index == 0 ? QStringList() : QStringList{box->currentText()});
        });
    }
    return form;
}

QLayout* ClusterDialog::createButtons() {
    auto* local = new QPushButton(tr("Run on This &Computer…"));
    local->setObjectName("runLocally");
    local->setAutoDefault(false);
    local->setToolTip(tr("Fetch both tables, and write the result to a file"));
    connect(local, &QPushButton::clicked, this, [this] { applyFix({Fix::Action::RunLocally}, {}); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    buttons->addButton(run_, QDialogButtonBox::AcceptRole);
    run_->setObjectName("runOnCluster");
    setLook(run_, Look::MainButton);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(local);
    row->addWidget(buttons, 1);
    return row;
}

Job ClusterDialog::job() const {
    Job job = writingToCluster(document_->job());
    ServerAddress address = parseAddress(job.output().path);
    const QString name = table_->text().trimmed();
    address.database = name.section('.', 0, 0);
    address.schema = name.section('.', 1, 1);
    address.table = name.section('.', 2);
    job.output().path = address.text();
    job.force = replace_->isChecked();
    return job;
}

void ClusterDialog::follow() {
    for (const Side side : bothSides) {
        const QString field = document_->step().tables[side].options.orderBy.value(0);
        order_[side]->setCurrentIndex(std::max(order_[side]->findText(field, Qt::MatchFixedString), 0));
    }
    task_.abandon();
    run_->setEnabled(false);
    messages_->clear();
    sql_->clear();
    const bool isNamed = table_->text().trimmed().split('.', Qt::SkipEmptyParts).size() >= 3;
    sql_->setPlaceholderText(isNamed ? tr("Writing the SQL…") : tr("Name the result as catalog.schema.table."));
    if (isNamed)
        delay_.start();
    else
        delay_.stop();
}

void ClusterDialog::translate() {
    task_.start([step = job().stepToRun(0)](const Context& context) { return cluster::explain(step, context); },
                [this](const Outcome<QString>& outcome) {
                    const auto* sql = std::get_if<QString>(&outcome);
                    if (const auto* failure = std::get_if<Failure>(&outcome))
                        messages_->showMessages({failure->messages().front()}, Severity::Error);
                    sql_->setPlaceholderText({});
                    sql_->setPlainText(sql != nullptr ? *sql : QString());
                    run_->setEnabled(sql != nullptr);
                    run_->setDefault(true);
                });
}

void ClusterDialog::applyFix(const Fix& fix, const Place& place) {
    if (fix.action == Fix::Action::ChooseRowOrder)
        order_[place.side.value_or(Side::Primary)]->showPopup();
    else
        document_->applyFix(fix, place);
    if (document_->step().runsLocally) {
        delay_.stop();
        accept();
    }
}

} // namespace interfile
