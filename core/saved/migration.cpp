#include "core/saved/migration.h"

#include "core/base/limits.h"
#include "core/job/options.h"
#include "core/saved/job_members.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

/// Gives each member to the option that has taken its place.
class Migration {
public:
    Migration(Job& job, const JobFolder& folder)
        : step_(job.steps.front()), folder_(folder), ofStep_(optionsOf(step_)), ofJob_(optionsOf(job)) {}

    void read(JsonMembers& job) {
        for (const Side side : bothSides)
            job.object(sideWord(side), [&](JsonMembers& table) { readTable(table, side); });
        job.objects("key", [&](JsonMembers& part) {
            const NamedPair names = namesIn(part);
            step_.key.push_back({names});
            part.text("options",
                      [&](const QString& words) { step_.key.back().options = parseKeyPart("key:" + words).options; });
        });
        job.object("scope", [&](JsonMembers& scope) {
            scope.number("from", giving("from"));
            scope.number("count", giving("next"));
            texts(scope, {"while", "if"});
        });
        job.object("structure", [&](JsonMembers& rules) {
            rules.objects("map", [&](JsonMembers& pair) { give("map", spellPair(namesIn(pair))); });
            texts(rules, {"fields"});
            flags(rules, {"as_is", "harmonize", "strict"});
        });
        job.object("matching", [&](JsonMembers& rules) { readMatching(rules); });
        texts(job, {"source_field"});
        job.texts("totals", givingNames("total"));
        flags(job, {"local"});
        job.object("output", [&](JsonMembers& output) {
            output.text("path", giving("output"));
            texts(output,
                  {"dialect", "rejects", "changes", "unmatched_primary", "unmatched_secondary", "summary", "report"});
        });
        job.object("resources", [&](JsonMembers& resources) {
            resources.number("memory", [&](const QString& bytes) {
                give("memory", QString::number(bytes.toULongLong() / mebibyte) + 'M');
            });
            resources.number("threads", [&](const QString& count) {
                if (count != "0")
                    give("threads", count);
            });
            texts(resources, {"temp_dir"});
        });
    }

private:
    using Use = std::function<void(const QString&)>;

    void give(QString name, const QString& value = {}) const {
        const Options& options = ofJob_.find(name.replace('_', '-')) ? ofJob_ : ofStep_;
        if (const Option* option = options.find(name); option && option->isOffered)
            takeStored(options, {name, value}, folder_);
    }
    Use giving(const QString& name) const {
        return [this, name](const QString& value) { give(name, value); };
    }
    Use givingNames(const QString& name) const {
        return [this, name](const QString& field) { give(name, escapeName(field)); };
    }
    // These members have the names of their options.
    void texts(JsonMembers& members, const QStringList& names, const QString& prefix = {}) const {
        for (const QString& name : names)
            members.text(name, giving(prefix + name));
    }
    void flags(JsonMembers& members, const QStringList& names) const {
        for (const QString& name : names) {
            if (members.flag(name))
                give(name);
        }
    }
    static NamedPair namesIn(JsonMembers& pair) {
        return {pair.requiredText("primary"), pair.requiredText("secondary")};
    }

    void readTable(JsonMembers& table, Side side) {
        const QString prefix = sideWord(side) + '-';
        table.text("path", [&](const QString& path) { step_.tables[side].path = folder_.resolved(path); });
        texts(table, {"encoding", "delimiter", "sheet", "layout"}, prefix);
        for (const char* name : {"skip", "footer"})
            table.number(name, giving(prefix + name));
        if (!table.flag("header", true))
            give(prefix + "no-header");
        table.objects("declarations", [&](JsonMembers& field) {
            const QString name = prefix + (field.flag("optional") ? "optional-field" : "field");
            const QString declared = escapeName(field.requiredText("field"));
            give(name, declared + ':' + field.requiredText("type"));
        });
        table.texts("order_by", givingNames(prefix + "order-by"));
        table.objects("conversions", [&](JsonMembers& conversion) {
            const QString field = escapeName(conversion.requiredText("field"));
            const QString value = field + '=' + conversion.requiredText("expression");
            const QString kind = conversion.requiredText("kind");
            if (kind != "convert" && kind != "compute")
                throw wrongCall(QObject::tr("The kind of a conversion is convert or compute."));
            give(prefix + kind, value);
        });
        step_.presort[side] = table.flag("presort") && ofStep_.find("presort")->isOffered;
        step_.expected[side] = readExpectedFields(table, "expects");
    }

    void readMatching(JsonMembers& rules) const {
        flags(rules, {"match_blank_keys"});
        texts(rules, {"duplicates", "set", "order"});
        rules.objects("set_fields", [&](JsonMembers& rule) {
            const QString field = escapeName(rule.requiredText("field"));
            give("set", field + '=' + rule.requiredText("set"));
        });
        for (const QString operation : {"join", "link"}) {
            rules.text(operation + "_kind", [&](const QString& kind) {
                if (step_.operation.name() == operation)
                    give("kind", kind);
            });
        }
        rules.texts("keep", givingNames("keep"));
        rules.text("segmented_by", givingNames("segby"));
    }

    Step& step_;
    const JobFolder& folder_;
    Options ofStep_;
    Options ofJob_;
};

} // namespace

Job readFormat1(JsonMembers& members, const JobFolder& folder) {
    Job job{{readOperation(members)}};
    Migration(job, folder).read(members);
    return job;
}

} // namespace interfile
