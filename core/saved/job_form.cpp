#include "core/saved/job_form.h"

#include "core/base/wording.h"
#include "core/job/option_words.h"
#include "core/job/saved_format.h"

namespace interfile {
namespace {

constexpr auto required = JsonForm::Presence::Required;

void describePath(JsonForm& form, const QString& name, QString& path, const JobFolder& folder) {
    const auto resolve = [&](const QString& stored) {
        if (stored.isEmpty() || stored.contains(QChar(0)) || !stored.isValidUtf16())
            throw wrongCall(QObject::tr("%1 is not a path.").arg(quoted(stored)));
        return folder.resolved(stored);
    };
    form.worded(
        name, path, [&](const QString& given) { return folder.stored(given); }, resolve);
}

std::optional<char> delimiterFrom(const QString& text) {
    if (text.size() != 1 || text[0].unicode() > 127 || QStringView(u"\"\r\n").contains(text[0]))
        throw wrongCall(QObject::tr("%1 is not one ASCII character other than a quote.").arg(quoted(text)));
    return text[0].toLatin1();
}

void describeDeclaration(JsonForm& form, FieldDeclaration& declaration) {
    form.text("field", declaration.name, required);
    form.worded(
        "type", declaration, spellType, [&](const QString& type) { return declare(declaration.name, type); }, required);
    form.flag("optional", declaration.isOptional);
}

void describeAnswers(JsonForm& form, Answers& answers) {
    for (const AnswerOption& option : answerOptions()) {
        std::optional<std::ptrdiff_t> chosen;
        if (const auto* choice = answers.to(option))
            chosen = choice - option.choices.data();
        form.choice<std::ptrdiff_t>(QString(option.name).replace('-', '_'), chosen, option.words());
        if (chosen)
            answers.give(option.choices[static_cast<std::size_t>(*chosen)].answer);
    }
}

void describeReading(JsonForm& form, ReadOptions& options, const JobFolder& folder) {
    form.text("encoding", options.encoding);
    form.worded(
        "delimiter", options.delimiter, [](std::optional<char> one) { return QChar(*one); }, delimiterFrom);
    form.count("skip", options.skip, {});
    form.count("footer", options.footer, {});
    form.flag("header", options.hasHeader, true);
    form.count("header_rows", options.headerRows, {.least = 1});
    form.object("answers", [&](JsonForm& answers) { describeAnswers(answers, options.answers); });
    form.text("sheet", options.sheet);
    describePath(form, "layout", options.layout, folder);
    form.list("declarations", options.fields, describeDeclaration);
    form.texts("order_by", options.orderBy);
}

void describeConversion(JsonForm& form, Conversion& conversion) {
    form.choice<Conversion::Kind>("kind", conversion.kind, {"convert", "compute"}, required);
    form.text("field", conversion.field, required);
    form.text("expression", conversion.expression, required);
}

void describeExpectedField(JsonForm& form, ExpectedField& field) {
    form.text("field", field.name, required);
    form.worded("format", field.format, std::identity(), [](const QString& format) {
        checkSavedFormat(format);
        return format;
    });
    form.text("found_as", field.foundAs);
}

void describeTable(JsonForm& form, Job& job, Side side, const JobFolder& folder) {
    describePath(form, "path", job.tables[side].path, folder);
    describeReading(form, job.tables[side].options, folder);
    form.list("conversions", job.conversions[side], describeConversion);
    form.flag("presort", job.presort[side]);
    form.list("expects", job.expected[side], describeExpectedField);
}

void describePair(JsonForm& form, NamedPair& names) {
    for (const Side side : bothSides)
        form.text(sideWord(side), names[side], required);
}

void describeKeyPart(JsonForm& form, KeyPart& part) {
    describePair(form, part.field);
    form.worded(
        "options", part.options, [](const KeyOptions& options) { return options.words().join(','); },
        [](const QString& words) { return parseKeyPart("key:" + words).options; });
}

void describeScope(JsonForm& form, Scope& scope) {
    form.count("from", scope.from, {.least = 1}, 1);
    form.count("count", scope.count, {});
    form.text("while", scope.whileTest);
    form.text("if", scope.ifTest);
}

void describeStructure(JsonForm& form, StructureRules& rules) {
    form.list("map", rules.map, describePair);
    form.choice<KeptFields>("fields", rules.kept, {"unspecified", "union", "primary", "common", "position"});
    form.flag("as_is", rules.asIs);
    form.flag("harmonize", rules.harmonize);
    form.flag("strict", rules.strict);
}

void describeFieldRule(JsonForm& form, MatchRules::FieldRule& rule) {
    form.text("field", rule.field, required);
    form.choice<SetRule>("set", rule.rule, allSpellings<SetRule>(), required);
}

void describeMatching(JsonForm& form, MatchRules& rules) {
    form.flag("match_blank_keys", rules.matchesBlankKeys);
    form.choice<Duplicates>("duplicates", rules.duplicates);
    form.choice<SetRule>("set", rules.set);
    form.list("set_fields", rules.fieldRules, describeFieldRule);
    form.choice<JoinKind>("join_kind", rules.joinKind);
    form.choice<JoinOrder>("order", rules.order);
    form.choice<LinkKind>("link_kind", rules.linkKind);
    form.texts("keep", rules.keep);
    form.text("segmented_by", rules.segmentedBy);
}

void describeOutputs(JsonForm& form, Job& job, const JobFolder& folder) {
    describePath(form, "path", job.output.path, folder);
    form.choice<OutputDialect>("dialect", job.output.dialect);
    describePath(form, "rejects", job.rejectsPath, folder);
    describePath(form, "changes", job.changesPath, folder);
    for (const Side side : bothSides)
        describePath(form, "unmatched_" + sideWord(side), job.unmatchedPaths[side], folder);
    describePath(form, "summary", job.summaryPath, folder);
    describePath(form, "report", job.reportPath, folder);
}

void describeResources(JsonForm& form, Resources& resources, const JobFolder& folder) {
    constexpr std::int64_t mostThreads = 1024;
    form.count("memory", resources.memory, {.least = minMemory}, defaultMemory);
    form.count("threads", resources.threads, {.most = mostThreads}, 0);
    describePath(form, "temp_dir", resources.tempFolder, folder);
}

} // namespace

void describeJob(JsonForm& form, Job& job, const JobFolder& folder) {
    form.choice<Operation>("operation", job.operation, allSpellings<Operation>(), required);
    for (const Side side : bothSides)
        form.object(sideWord(side), [&](JsonForm& table) { describeTable(table, job, side, folder); });
    form.list("key", job.key, describeKeyPart);
    form.object("scope", [&](JsonForm& scope) { describeScope(scope, job.scope); });
    form.object("structure", [&](JsonForm& rules) { describeStructure(rules, job.structure); });
    form.object("matching", [&](JsonForm& rules) { describeMatching(rules, job.match); });
    form.text("source_field", job.sourceField);
    form.texts("totals", job.totals);
    form.flag("local", job.runsLocally);
    form.object("output", [&](JsonForm& outputs) { describeOutputs(outputs, job, folder); });
    form.object("resources", [&](JsonForm& resources) { describeResources(resources, job.resources, folder); });
}

} // namespace interfile
