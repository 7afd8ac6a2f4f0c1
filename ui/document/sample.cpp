#include "ui/document/sample.h"

#include "core/io/file_system.h"
#include "core/operations/append/append.h"
#include "core/operations/diff/diff.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/reconcile/reconcile.h"
#include "core/operations/summarize/summarize.h"
#include "core/operations/update/update.h"
#include "core/structure/signed_amount.h"

#include <QDir>
#include <QObject>
#include <QResource>

namespace interfile {
namespace {

QString writeSample(const QString& name, const QDir& folder) {
    if (const QDir files(":/samples/" + name); files.exists()) {
        folder.mkpath(name);
        for (const QString& file : files.entryList())
            writeSample(name + '/' + file, folder);
        return folder.filePath(name);
    }
    const QByteArray bytes = QResource(":/samples/" + name).uncompressedData();
    QString path = folder.filePath(name);
    QFile existing(path);
    // A window may have the sample open, and would take a new copy for a change.
    if (existing.open(QIODevice::ReadOnly) && existing.read(bytes.size() + 1) == bytes)
        return path;
    const auto file = realFileSystem().createOutput(path, IfExists::Replace);
    file->write(bytes.toStdString());
    file->flush();
    file->commit();
    return path;
}

Sample operationSample(const AnyOperation& operation, const PerSide<QString>& files, const QString& key,
                       const QString& total, const QString& story) {
    Step step{.operation = operation,
              .tables = {{files.primary}, {files.secondary}},
              .key = {{.field = {key, key}}},
              .totals = {total}};
    step.presort.secondary = step.needsOrder();
    return {.id = operation.name(), .title = operation->wording().title, .story = story, .job = {{step}}};
}

Sample appendSample() {
    const Step step{.operation = Append(),
                    .tables = {{"ledgers"}},
                    .structure = {{{"Vendor", "Supplier"}}, KeptFields::Union},
                    .totals = {"Amount"}};
    return {.id = step.operation.name(),
            .title = step.operation->wording().title,
            .story = QObject::tr("Twelve ledgers become one table."),
            .job = {{step}}};
}

Sample lookUpSample() {
    Sample sample = operationSample(Link(), {"orders.csv", "vendors.csv"}, "Vendor", "Amount",
                                    QObject::tr("Orders get their vendors' names."));
    sample.advice = QObject::tr("Many orders found no vendor, since their numbers have lost their leading zeros. "
                                "Click Apply beside the hint above Run, and run again.");
    return sample;
}

Sample differencesSample() {
    Sample sample = operationSample(Diff(), {"master-march.csv", "master-april.csv"}, "Vendor", "Credit limit",
                                    QObject::tr("What changed in a vendor master."));
    sample.job.steps.front().names = {QObject::tr("March"), QObject::tr("April")};
    return sample;
}

Sample bankSample() {
    Reconcile reconcile;
    reconcile.amount = {"Amount", "Amount"};
    reconcile.date = {"Date", "Posted"};
    reconcile.days = {-3, 3};
    reconcile.reference = {{"Cheque", "Cheque no"}};
    reconcile.group.secondary = "Deposit slip";
    const Conversion signedAmount{Conversion::Kind::Compute, "Amount",
                                  SignedAmount{{"Paid in"}, {"Paid out"}}.expression()};
    return {.id = reconcile.wording().name,
            .title = reconcile.wording().title,
            .story = QObject::tr("A bank statement against the cash book."),
            .job = {{{.operation = reconcile,
                      .tables = {{"bank-march.csv"}, {"cashbook-march.csv"}},
                      .names = {QObject::tr("Bank"), QObject::tr("Ledger")},
                      .conversions = {{signedAmount}}}}},
            .advice = QObject::tr("Some matches are only suggested. Decide them on the Review tab, and run again.")};
}

Sample monthEndSample() {
    const auto lookUp = [](std::size_t earlier, const QString& list, const QString& key) {
        return Step{.operation = Link(), .tables = {{pathOfResult(earlier)}, {list}}, .key = {{.field = {key, key}}}};
    };
    return {.id = "monthEnd",
            .kind = Sample::Kind::Exercise,
            .title = QObject::tr("A month-end in one job"),
            .story = QObject::tr("Twelve ledgers get names and cost centres."),
            .job = {{{.operation = Append(), .tables = {{"ledgers"}}, .totals = {"Amount"}},
                     lookUp(0, "vendors.csv", "Vendor"),
                     lookUp(1, "centres.csv", "Centre")}},
            .advice = QObject::tr(
                "Pair Vendor with Supplier, and keep all fields. Then click each step to see its rows, and run.")};
}

Sample foreignExportSample() {
    return {.id = "auditor",
            .kind = Sample::Kind::Exercise,
            .title = QObject::tr("Merge a foreign export"),
            .story = QObject::tr("A German file has other dates and numbers."),
            .job = {{{.operation = Merge(), .tables = {{"ledger-erp.csv"}, {"kreditoren.txt"}}, .totals = {"Amount"}}}},
            .advice = QObject::tr("Choose the export's encoding and accept the key. Then compare the structures, "
                                  "and under Scope leave out voided rows with Status <> \"void\".")};
}

/// Last month's job, on a workbook in which one field has another name, keys repeat and cells are blank.
Sample monthlyUpdateSample() {
    Step step{.operation = Update(),
              .tables = {{"vendors.csv"}, {"vendor-changes-may.xlsx"}},
              .key = {{.field = {"Vendor", "Vendor"}}},
              .totals = {"Credit limit"}};
    for (const char* name : {"Vendor", "Vendor name", "City", "Terms", "Credit limit", "Status"})
        step.expected.secondary.push_back({name});
    return {.id = "monthlyUpdate",
            .kind = Sample::Kind::Exercise,
            .title = QObject::tr("Last month's job"),
            .story = QObject::tr("A new workbook has a renamed field and blanks."),
            .job = {{step}},
            .advice = QObject::tr("Accept the renamed field and use the last row of each key. Set “New values” to "
                                  "“Skip blank ones”, run, and step through the changes.")};
}

/// The payroll writes its numbers with leading zeros, and the staff list without.
Sample payrollSample() {
    return {.id = "payroll",
            .kind = Sample::Kind::Exercise,
            .title = QObject::tr("Who was paid?"),
            .story = QObject::tr("A payroll finds nobody in the staff list."),
            .job = {{{.operation = Link(),
                      .tables = {{"payroll.txt", {.layout = "payroll-layout.csv"}}, {"staff.csv"}},
                      .key = {{.field = {"Employee", "Staff no"}}},
                      .totals = {"Net pay"}}}},
            .advice = QObject::tr("Keys and matches shows why nothing matches. Apply the hint, then click the bar "
                                  "“Primary only” for the payments to people who are not on the staff list.")};
}

Sample supplierSample() {
    return {.id = "suppliers",
            .kind = Sample::Kind::Exercise,
            .title = QObject::tr("Match by name"),
            .story = QObject::tr("Suppliers are spelled differently in the master."),
            .job = {{{.operation = Link(),
                      .tables = {{"suppliers.csv"}, {"vendor-master.csv"}},
                      .names = {QObject::tr("Suppliers"), QObject::tr("Master")},
                      .key = {{.field = {"Supplier", "Name"}}},
                      .totals = {"Spend"}}}},
            .advice = QObject::tr("Click Review beside the similar names. Accept the likely ones, decide the others "
                                  "with A and R, and run.")};
}

} // namespace

std::vector<Sample> samples() {
    Join leftJoin;
    leftJoin.kind = JoinKind::Left;
    return {
        operationSample(Merge(), {"ledger-north.csv", "ledger-south.csv"}, "Invoice", "Amount",
                        QObject::tr("Two branches' bills, in invoice order.")),
        appendSample(),
        operationSample(Update(), {"vendors.csv", "vendor-changes.csv"}, "Vendor", "Credit limit",
                        QObject::tr("A vendor list takes this month's changes.")),
        operationSample(leftJoin, {"ledger-north.csv", "payments.csv"}, "Invoice", "Amount",
                        QObject::tr("Each invoice beside all of its payments.")),
        lookUpSample(),
        differencesSample(),
        bankSample(),
        operationSample(Summarize(), {"ledger-north.csv"}, "Vendor name", "Amount",
                        QObject::tr("What each vendor has billed, with a chart.")),
        monthEndSample(),
        foreignExportSample(),
        monthlyUpdateSample(),
        payrollSample(),
        supplierSample(),
    };
}

Job unpack(const Sample& sample, const QString& folder) {
    QDir().mkpath(folder);
    Job job = sample.job;
    for (Step& step : job.steps) {
        for (QString* path : step.tablePaths())
            *path = stepIn(*path) ? *path : writeSample(*path, folder);
        if (QString& layout = step.tables.primary.options.layout; !layout.isEmpty())
            layout = writeSample(layout, folder);
    }
    return job;
}

} // namespace interfile
