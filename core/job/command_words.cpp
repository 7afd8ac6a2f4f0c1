#include "core/job/command_words.h"

#include "core/io/file_system.h"
#include "core/job/option_words.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

QStringList readingOptions(const ReadOptions& options, const QString& prefix) {
    QStringList words;
    if (!options.encoding.isEmpty())
        words << optionWithValue(prefix + "encoding", options.encoding);
    if (options.delimiter)
        words << optionWithValue(prefix + "delimiter",
                                 options.delimiter == '\t' ? "tab" : QString(QChar(*options.delimiter)));
    if (!options.sheet.isEmpty())
        words << optionWithValue(prefix + "sheet", options.sheet);
    if (!options.layout.isEmpty())
        words << optionWithValue(prefix + "layout", options.layout);
    if (options.skip)
        words << optionWithValue(prefix + "skip", QString::number(*options.skip));
    if (options.footer)
        words << optionWithValue(prefix + "footer", QString::number(*options.footer));
    if (options.headerRows)
        words << optionWithValue(prefix + "header-rows", QString::number(*options.headerRows));
    for (const AnswerOption& option : answerOptions()) {
        if (const auto* choice = options.answers.to(option))
            words << optionWithValue(prefix + option.name, choice->word);
    }
    if (!options.hasHeader)
        words << prefix + "no-header";
    for (const FieldDeclaration& declaration : options.fields)
        words << optionWithValue(declaration.isOptional ? "--field" : prefix + "field", spellDeclaration(declaration));
    for (const QString& field : options.orderBy)
        words << optionWithValue(prefix + "order-by", escapeName(field));
    return words;
}

QStringList conversionOptions(const std::vector<Conversion>& conversions, const QString& prefix) {
    QStringList words;
    for (const auto& [kind, field, expression] : conversions)
        words << optionWithValue(prefix + (kind == Conversion::Kind::Convert ? "convert" : "compute"),
                                 escapeName(field) + '=' + expression);
    return words;
}

QStringList scopeOptions(const Scope& scope) {
    QStringList words;
    if (scope.count)
        words << optionWithValue(scope.from == 1 ? "--first" : "--next", QString::number(*scope.count));
    if (scope.from != 1)
        words << optionWithValue("--from", QString::number(scope.from));
    if (!scope.whileTest.isEmpty())
        words << optionWithValue("--while", scope.whileTest);
    if (!scope.ifTest.isEmpty())
        words << optionWithValue("--if", scope.ifTest);
    return words;
}

QStringList structureOptions(const Job& job) {
    const StructureRules& rules = job.structure;
    const bool isMerge = job.operation == Operation::Merge;
    const bool pairsFields = isMerge || job.operation == Operation::Update;
    QStringList words;
    QStringList pairs;
    std::ranges::transform(rules.map, std::back_inserter(pairs), spellPair);
    if (pairsFields && !pairs.isEmpty())
        words << optionWithValue("--map", pairs.join('|'));
    if (isMerge && rules.kept != KeptFields::Unspecified)
        words << optionWithValue("--fields", keptFieldsName(rules.kept));
    if (rules.harmonize)
        words << "--harmonize";
    if (rules.asIs)
        words << "--as-is";
    if (isMerge && rules.strict)
        words << "--strict";
    return words;
}

QStringList matchOptions(const Job& job) {
    const MatchRules& rules = job.match;
    QStringList words;
    if (rules.matchesBlankKeys)
        words << "--match-blank-keys";
    if (rules.duplicates && job.operation != Operation::Join)
        words << optionWithValue("--duplicates", spell(*rules.duplicates));
    if (job.operation == Operation::Update) {
        if (rules.set != SetRule::Overwrite)
            words << optionWithValue("--set", spell(rules.set));
        for (const auto& [field, rule] : rules.fieldRules)
            words << optionWithValue("--set", escapeName(field) + '=' + spell(rule));
        return words;
    }
    words << optionWithValue("--kind",
                             job.operation == Operation::Join ? spell(rules.joinKind) : spell(rules.linkKind));
    if (job.needsOrder())
        words << optionWithValue("--order", spell(rules.order));
    for (const QString& field : rules.keep)
        words << optionWithValue("--keep", escapeName(field));
    if (job.operation == Operation::Link && !rules.segmentedBy.isEmpty())
        words << optionWithValue("--segby", escapeName(rules.segmentedBy));
    return words;
}

QStringList writingOptions(const Job& job) {
    QStringList words;
    const auto add = [&](const char* name, const QString& value, bool applies = true) {
        if (applies && !value.isEmpty())
            words << optionWithValue(name, value);
    };
    add("--source-field", job.sourceField, !job.matches());
    for (const QString& field : job.totals)
        add("--total", escapeName(field));
    add("-o", job.output.path, job.output.path != standardStream);
    add("--dialect", job.output.dialect ? spell(*job.output.dialect) : QString());
    add("--rejects", job.rejectsPath);
    add("--changes", job.changesPath, job.operation == Operation::Update);
    add("--unmatched-primary", job.unmatchedPaths.primary, job.matches());
    add("--unmatched-secondary", job.unmatchedPaths.secondary, job.matches());
    add("--summary", job.summaryPath);
    add("--report", job.reportPath);
    if (job.isDryRun)
        words << "--dry-run";
    if (job.force)
        words << "--force";
    if (job.runsLocally)
        words << "--local";
    add("--memory", QString("%1M").arg(job.resources.memory / mebibyte), job.resources.memory != defaultMemory);
    add("--threads", QString::number(job.resources.threads), job.resources.threads > 0);
    add("--temp-dir", job.resources.tempFolder);
    return words;
}

} // namespace

QStringList commandParts(const Job& job) {
    QStringList words{"interfile-cli", spell(job.operation)};
    for (const Side side : job.sides()) {
        const QString& path = job.tables[side].path;
        words << shellWord(path.startsWith('-') && path != standardStream ? "./" + path : path);
    }
    for (const KeyPart& part : job.key)
        words << optionWithValue("--key", spellKeyPart(part));
    for (const Side side : job.sides()) {
        words << readingOptions(job.tables[side].options, readingPrefix(side, job));
        words << conversionOptions(job.conversions[side], readingPrefix(side, job));
    }
    if (job.needsOrder() && (job.presort.primary || job.presort.secondary))
        words << presortOption(job.presort);
    words << scopeOptions(job.scope) << structureOptions(job) << (job.matches() ? matchOptions(job) : QStringList());
    return words + writingOptions(job);
}

QString commandFor(const Job& job) {
    return commandParts(job).join(' ');
}

} // namespace interfile
