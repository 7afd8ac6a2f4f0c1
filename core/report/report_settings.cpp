#include "core/base/wording.h"
#include "core/formats/server/server_table.h"
#include "core/report/report_sections.h"

#include <QMap>

namespace interfile::report {
namespace {

/// `words` are in the order of the enumeration's values.
template <typename Enumeration>
QString wordsFor(Enumeration value, const QStringList& words) {
    return words.at(static_cast<qsizetype>(value));
}

QString operationInWords(const Job& job) {
    const QString join =
        wordsFor(job.match.joinKind, {QObject::tr("Join: every pair of matching rows"),
                                      QObject::tr("Join: every pair of matching rows, and the primary's other rows"),
                                      QObject::tr("Join: every pair of matching rows, and the secondary's other rows"),
                                      QObject::tr("Join: every pair of matching rows, and both tables' other rows")});
    const QString link = wordsFor(
        job.match.linkKind,
        {QObject::tr("Look up: every primary row, with the fields of its match if it has one"),
         QObject::tr("Look up: the primary rows that have a match, with its fields"),
         QObject::tr("Look up: the primary rows that have a match, as they are"),
         QObject::tr("Look up: the primary rows that have no match"),
         QObject::tr("Look up: every primary row, with the latest match at or before the last part of its key")});
    return wordsFor(job.operation,
                    {QObject::tr("Merge: every row of both tables, in key order"),
                     QObject::tr("Update: the primary with the secondary's values, and then the secondary's new rows"),
                     join, link, QObject::tr("Sort: the table's rows in key order"),
                     QObject::tr("Export: the table's rows in their order")});
}

QString setRuleInWords(SetRule rule) {
    return wordsFor(rule, {QObject::tr("always taken, even if blank"), QObject::tr("taken unless it is blank"),
                           QObject::tr("taken only where the primary's is blank")});
}

class SettingsList {
public:
    SettingsList(const Job& job, const Summary& summary) : job_(job), summary_(summary) {}

    Grid grid() && {
        add(QObject::tr("Operation"), operationInWords(job_));
        for (const Side side : job_.sides())
            addReading(side);
        addScope();
        addKey();
        if (job_.matches())
            addMatching();
        if (job_.operation == Operation::Update)
            addUpdating();
        if (job_.sides().size() == 2)
            addStructure();
        addWriting();
        return std::move(grid_);
    }

private:
    /// A setting's name stands only on the first of its rows.
    void add(const QString& name, const QString& text, const QString& code = {}) {
        grid_.rows.push_back({{{std::exchange(lastName_, name) == name ? QString() : name}, {text, code}}});
    }

    void addReading(Side side) {
        const QString name = side == Side::Primary ? QObject::tr("Primary read as") : QObject::tr("Secondary read as");
        const TableInfo& info = summary_.infos[side];
        QStringList words{storageInWords(info)};
        if (info.dialect.skip.value > 0 && !job_.tables[side].options.skip)
            words << QObject::tr("from line %1").arg(grouped(info.dialect.skip.value + 1));
        if (!job_.expected[side].empty())
            words << QObject::tr("with its fields in the order and spelling of a saved job");
        add(name, words.join(", "));
    }

    void addScope() {
        const QString name = QObject::tr("Scope of the primary");
        const Scope& scope = job_.scope;
        if (scope.count)
            add(name, QObject::tr("%1 from row %2").arg(countedRows(*scope.count), grouped(scope.from)));
        else if (scope.from > 1)
            add(name, QObject::tr("From row %1").arg(grouped(scope.from)));
        if (!scope.whileTest.isEmpty())
            add(name, QObject::tr("Up to the first row that fails this test:"), scope.whileTest);
        if (!scope.ifTest.isEmpty())
            add(name, QObject::tr("Only the rows that pass this test:"), scope.ifTest);
    }

    void addKey() {
        for (const auto& [field, options] : job_.key) {
            const QString names = field.primary == field.secondary || job_.sides().size() == 1
                                      ? quoted(field.primary)
                                      : quoted(field.primary) + " = " + quoted(field.secondary);
            add(QObject::tr("Key"), names + ", " + keyOptionsInWords(options.words()));
        }
        if (!job_.needsOrder())
            return;
        const auto order = [this](Side side) {
            return job_.presort[side] ? QObject::tr("was sorted first") : QObject::tr("was checked to be in key order");
        };
        add(QObject::tr("Order"),
            QObject::tr("The primary %1, and the secondary %2").arg(order(Side::Primary), order(Side::Secondary)));
    }

    void addMatching() {
        const MatchRules& rules = job_.match;
        add(QObject::tr("Blank keys"),
            rules.matchesBlankKeys ? QObject::tr("Match each other") : QObject::tr("Match nothing"));
        const bool isUpdate = job_.operation == Operation::Update;
        if (!job_.choosesOneMatch())
            add(QObject::tr("Repeated keys"), QObject::tr("Give one row for each pair"));
        else if (!rules.duplicates && isUpdate)
            add(QObject::tr("Repeated keys"), QObject::tr("Not allowed in the secondary"));
        else if (!rules.duplicates)
            add(QObject::tr("Repeated keys"), QObject::tr("Allowed in the secondary where they make no difference"));
        if (!isUpdate && !rules.keep.isEmpty())
            add(QObject::tr("Fields added"), rules.keep.join(", "));
        if (job_.operation == Operation::Link && !rules.segmentedBy.isEmpty())
            add(QObject::tr("Segments"), QObject::tr("Required, on %1").arg(quoted(rules.segmentedBy)));
    }

    void addUpdating() {
        const QString name = QObject::tr("New values");
        add(name, QObject::tr("The secondary's value is %1").arg(setRuleInWords(job_.match.set)));
        for (const auto& [field, rule] : job_.match.fieldRules)
            add(name, QObject::tr("For %1 it is %2").arg(quoted(field), setRuleInWords(rule)));
    }

    void addStructure() {
        const StructureRules& rules = job_.structure;
        const QString name = QObject::tr("Fields");
        const bool isMerge = job_.operation == Operation::Merge;
        if (rules.harmonize)
            add(QObject::tr("Formats"), QObject::tr("The secondary's values are rewritten in the primary's formats"));
        if (!isMerge && job_.operation != Operation::Update)
            return;
        if (rules.asIs)
            add(QObject::tr("Formats"), QObject::tr("Where they differ, the cells pass through as they are"));
        if (isMerge && rules.strict)
            add(name, QObject::tr("Paired by position, and identical in structure (strict)"));
        else if (rules.map.empty())
            add(name, QObject::tr("Paired by name"));
        for (const auto& [primary, secondary] : rules.map) {
            add(name, primary.isEmpty()
                          ? QObject::tr("The secondary's %1 has no partner").arg(quoted(secondary))
                          : QObject::tr("The secondary's %1 goes to %2").arg(quoted(secondary), quoted(primary)));
        }
    }

    void addWriting() {
        if (!job_.matches() && !job_.sourceField.isEmpty())
            add(QObject::tr("Source field"), QObject::tr("%1 names each row's file").arg(quoted(job_.sourceField)));
        add(QObject::tr("Bad rows"),
            job_.rejectsPath.isEmpty() ? QObject::tr("Not allowed") : QObject::tr("Set aside, and counted"));
    }

    const Job& job_;
    const Summary& summary_;
    Grid grid_{{{.width = 22}, {.width = 78}}};
    QString lastName_;
};

} // namespace

QString keyOptionsInWords(const QStringList& words) {
    const QMap<QString, QString> phrases{
        {"exact", QObject::tr("byte for byte")},
        {"number", QObject::tr("as a number")},
        {"date", QObject::tr("as a date")},
        {"desc", QObject::tr("descending")},
        {"nocase", QObject::tr("ignoring case")},
        {"noaccents", QObject::tr("ignoring accents")},
        {"nosymbols", QObject::tr("ignoring spaces, punctuation and symbols")},
        {"nowidth", QObject::tr("taking full and half width as the same")},
        {"nokana", QObject::tr("taking hiragana and katakana as the same")},
        {"nozeros", QObject::tr("ignoring leading zeros")},
        {"natural", QObject::tr("with runs of digits by value")},
        {"windows", QObject::tr("in Windows word order")},
    };
    QStringList said;
    for (const QString& word : words) {
        said << (word.startsWith("locale=") ? QObject::tr("in the order of the language %1").arg(word.section('=', 1))
                                            : phrases.value(word, QObject::tr("as text")));
    }
    return said.isEmpty() ? QObject::tr("as text") : said.join(", ");
}

Section settingsSection(const Job& job, const Summary& summary) {
    return {QObject::tr("Settings"), {SettingsList(job, summary).grid()}};
}

} // namespace interfile::report
