#include "core/operations/update/update.h"

#include "core/base/wording.h"
#include "core/operations/update/erasure_search.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/pipeline.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

QString ruleInWords(SetRule rule) {
    return QStringList{QObject::tr("always used, even if it is blank"), QObject::tr("used unless it is blank"),
                       QObject::tr("used only where the primary's is blank")}
        .at(static_cast<qsizetype>(rule));
}

void takeRule(const QString& text, Update& update) {
    const auto [field, word] = splitAtMark(text, '=');
    const auto rule = spelled<SetRule>(word.value_or(field));
    if (!rule) {
        throw wrongCall(QObject::tr("Give overwrite, unless-blank or fill-blank, alone or after FIELD=, not %1.")
                            .arg(quoted(text)));
    }
    if (word)
        update.fieldRules.push_back({unescapeName(field), *rule});
    else
        update.set = *rule;
}

Tally::SummedFields totalsBeforeSelection(const Plan& plan) {
    Tally::SummedFields totals = plan.resultTotals;
    for (std::optional<Tally::SummedField>& total : totals) {
        if (total && !plan.selection.empty())
            total->position = *plan.selection[total->position];
    }
    return totals;
}

} // namespace

Traits Update::traits() const {
    return {.tables = Traits::Tables::Two,
            .takesScope = false,
            .pairing = Purpose::Carrying,
            .usualDuplicates = Duplicates::Stop,
            .addsEveryField = true,
            .hasSql = true};
}

Wording Update::wording() const {
    return {.name = "update",
            .title = QObject::tr("Update"),
            .purpose = QObject::tr("Bring a master table up to date, and add the new rows"),
            .example =
                "vendors.csv changes.xlsx --key Vendor --set unless-blank --changes changed.csv -o vendors-new.csv",
            .subject = QObject::tr("Update of %1 from %2"),
            .outcome = QObject::tr("The primary with the secondary's values, and then the secondary's new rows")};
}

void Update::describe(Options& options) {
    const QString subject = QObject::tr("New values");
    const auto take = [this](const QString& text) { takeRule(text, *this); };
    Option& option =
        options
            .add("set", {.placeholder = "[FIELD=]RULE", .take = take, .repeats = true},
                 QObject::tr("When a new value is used: overwrite (the default), unless-blank, fill-blank; repeats"))
            .told(subject, QObject::tr("The secondary's value is %1").arg(ruleInWords(set)));
    option.fields = {.side = Side::Primary, .one = QObject::tr("the rule for %1")};
    const auto give = [&](const QString& field, const QString& value) {
        option.value.given.push_back({.value = value});
        option.fields->names << field;
    };
    if (set != SetRule::Overwrite)
        give({}, spell(set));
    for (const auto& [field, rule] : fieldRules) {
        give(field, escapeName(field) + '=' + spell(rule));
        option.told(subject, QObject::tr("For %1 it is %2").arg(quoted(field), ruleInWords(rule)));
    }
}

void Update::run(Pipeline& pipeline) const {
    const Plan& plan = pipeline.plan;
    const auto marks =
        pipeline.destinations.marksChanges ? std::make_shared<ChangeMarks>(pipeline.context, plan.selection) : nullptr;
    UpdatedRows rows(plan.update, pipeline.output(), {pipeline.list(List::Changes), marks.get()},
                     totalsBeforeSelection(plan));
    const auto fates = pipeline.matchInto(rows);
    const auto& [primary, secondary] = pipeline.summary.tables;
    if (secondary->hasShortRows) {
        refuseErasures(pipeline.step, plan,
                       {pipeline.checkedTable(Side::Primary), pipeline.checkedTable(Side::Secondary)},
                       pipeline.summary.aliases, pipeline.context);
    }
    if (marks)
        marks->finish();
    pipeline.summary.marks = marks;
    const std::int64_t changed = rows.afterChange().rows();
    pipeline.summary.changes = {changed, primary->matched - changed, secondary->unmatched};
    for (std::size_t index = 0; const std::int64_t cells : rows.changedCells()) {
        const Field& field = plan.fieldsBeforeSelection[plan.update.carried[index++].position.primary];
        if (cells > 0)
            pipeline.summary.changes->fields.push_back({field.name, cells});
    }
    pipeline.explainResult(updatedParts(plan, *fates, rows.beforeChange(), rows.afterChange()));
}

} // namespace interfile
