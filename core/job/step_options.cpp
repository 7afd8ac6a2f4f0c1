#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/io/file_system.h"
#include "core/job/fix_wording.h"
#include "core/job/option_values.h"
#include "core/job/options.h"
#include "core/sort/key_options.h"
#include "core/table/option_text.h"

#include <QFileInfo>

namespace interfile {
namespace {

QString choiceInWords(Fix::Action action, const Option& option) {
    return option.isGiven() ? fixInWords({action, {}, option.value.given.front().value}, std::nullopt) : QString();
}

void addPresort(Options& options, Step& step, const Traits& traits) {
    const auto [primary, secondary] = step.presort;
    const auto order = [](bool isSorted) {
        return isSorted ? QObject::tr("was sorted first") : QObject::tr("was checked to be in key order");
    };
    const QString present = primary && secondary ? "both" : primary ? "primary" : secondary ? "secondary" : "";
    const auto take = [&step](const QString& word) { step.presort = {word != "secondary", word != "primary"}; };
    options
        .add("presort", values::choice({"primary", "secondary", "both"}, present, take),
             QObject::tr("Sort first, where the key's order is needed"))
        .told(QObject::tr("Order"), QObject::tr("%1 %2, and %3 %4")
                                        .arg(capitalized(step.inWords(Side::Primary)), order(primary),
                                             step.inWords(Side::Secondary), order(secondary)))
        .listedIf(!traits.usualDuplicates && !traits.keyIsOptional)
        .offeredIf(traits.tables == Traits::Tables::Two)
        .idleIf(!step.needsOrder());
}

void addKeys(Options& options, Step& step, const Traits& traits) {
    options.start(Option::Group::Keys);
    const QString placeholder =
        traits.tables == Traits::Tables::Two ? "NAME[=SECONDARY][:OPTION,...]" : "NAME[:OPTION,...]";
    Option& key = options.add(
        "key", values::list(placeholder, step.key, parseKeyPart, spellKeyPart),
        QObject::tr("One part of the key, outermost first; repeats. Options:\n%1").arg(keyOptionWords().join(", ")));
    for (const auto& [field, comparison] : step.key) {
        const bool hasOneName = field.primary == field.secondary || traits.tables == Traits::Tables::One;
        key.told(traits.groups ? QObject::tr("Grouped by") : QObject::tr("Key"),
                 quoted(field.primary) + (hasOneName ? "" : " = " + quoted(field.secondary)) + ", " +
                     keyOptionsInWords(comparison.words()));
    }
    key.offeredIf(traits.takesKey);
    addPresort(options, step, traits);
    options.add("match-blank-keys", values::flag(step.matchesBlankKeys), QObject::tr("Let blank keys match each other"))
        .told(QObject::tr("Blank keys"),
              step.matchesBlankKeys ? QObject::tr("Match each other") : QObject::tr("Match nothing"))
        .offeredIf(traits.matches())
        .listedIf(!traits.compares())
        .idleIf(traits.compares() || (traits.keyIsOptional && step.key.empty()));
    Option& repeats = options.add("duplicates", values::choice<Duplicates>(step.duplicates),
                                  QObject::tr("Which row to use where a key repeats in the secondary"));
    repeats.side = Side::Secondary;
    repeats.answers(QObject::tr("Duplicate keys"), choiceInWords(Fix::Action::ChooseDuplicate, repeats));
    if (!step.duplicates) {
        repeats.told(
            QObject::tr("Duplicate keys"),
            traits.usualDuplicates == Duplicates::Stop
                ? QObject::tr("Not allowed in %1").arg(step.inWords(Side::Secondary))
                : QObject::tr("Allowed in %1 where they make no difference").arg(step.inWords(Side::Secondary)));
    }
    repeats.offeredIf(traits.usualDuplicates.has_value());
}

void addDecisions(Options& options, Step& step, const Traits& traits) {
    options.start(Option::Group::Shape);
    const QString subject = QObject::tr("Suggested matches");
    Option& files = options.add("decisions", values::paths(step.decisionPaths),
                                QObject::tr("A list of suggestions, with accept or reject under decision; repeats"));
    for (const QString& path : std::as_const(step.decisionPaths))
        files.told(subject, QObject::tr("Decided in %1").arg(QFileInfo(path).fileName()));
    files.offeredIf(traits.suggests());
    options
        .add("decide", values::list("DECISION", step.decisions, parseDecision, spellDecision),
             QObject::tr("One such decision, as the window saves it with a job; repeats"))
        .toldIfGiven(subject, QObject::tr("The job holds %1, with the SHA-256 %2")
                                  .arg(counted(std::ssize(step.decisions), QObject::tr("%1 decision"),
                                               QObject::tr("%1 decisions")),
                                       sha256Of(step.decisions)))
        .offeredIf(traits.suggests());
    options
        .add("accept-likely", values::flag(step.acceptsLikely),
             QObject::tr("Accept the likely suggestions that are not rejected"))
        .toldIfGiven(subject, QObject::tr("The likely ones are accepted without review"))
        .offeredIf(traits.suggests());
    options
        .add("similar-names", values::flag(step.reviewsNames),
             QObject::tr("Count the similar names that wait for a decision; the other options for suggestions do too"))
        .toldIfGiven(subject, QObject::tr("Each similar name needs a decision"))
        .offeredIf(traits.suggestsNames());
}

QString parseTableName(const QString& text) {
    if (text.simplified().size() > longestTableName)
        throw wrongCall(QObject::tr("A table's name has at most %1 characters.").arg(longestTableName));
    return withVisibleControls(text.simplified());
}

void addNames(Options& options, Step& step, const Traits& traits) {
    options.start(Option::Group::Evidence);
    for (const Side side : bothSides) {
        options
            .add(sideWord(side) + "-name", values::parsed("NAME", step.names[side], parseTableName, std::identity()),
                 QObject::tr("What the report calls the %1, such as %2")
                     .arg(sideWord(side), side == Side::Primary ? QObject::tr("Bank") : QObject::tr("Ledger")))
            .offeredIf(traits.tables == Traits::Tables::Two);
    }
}

SelectedField parseSelectedField(const QString& text) {
    const auto [name, newName] = splitAtMark(text, '=');
    SelectedField field{unescapeName(name), unescapeName(newName.value_or(QString()))};
    if (field.name.isEmpty() || (newName && field.newName.isEmpty()))
        throw wrongCall(QObject::tr("%1 is not of the form FIELD or FIELD=NEW_NAME.").arg(quoted(text)));
    return field;
}

QString spellSelectedField(const SelectedField& field) {
    return escapeName(field.name) + (field.newName.isEmpty() ? "" : '=' + escapeName(field.newName));
}

void addSelection(Options& options, Step& step) {
    options.start(Option::Group::Shape);
    QStringList selected;
    for (const auto& [name, newName] : step.selected)
        selected << (newName.isEmpty() ? quoted(name) : QObject::tr("%1 as %2").arg(quoted(name), quoted(newName)));
    QStringList dropped;
    for (const QString& name : step.dropped)
        dropped << quoted(name);
    options
        .add("select", values::list("FIELD[=NEW_NAME]", step.selected, parseSelectedField, spellSelectedField),
             QObject::tr("Give the result just these fields, in this order; repeats"))
        .toldIfGiven(QObject::tr("Fields of the result"), selected.join(", "));
    options.add("drop", values::fieldNames(step.dropped), QObject::tr("Leave a field out of the result; repeats"))
        .toldIfGiven(QObject::tr("Left out of the result"), dropped.join(", "));
}

Option::Value mapOf(std::vector<NamedPair>& map) {
    Option::Value value{.placeholder = "SECONDARY~PRIMARY|...", .repeats = true};
    value.take = [&map](const QString& text) {
        for (SplitText rest{.after = text}; rest.after;) {
            rest = splitAtMark(*rest.after, '|');
            const auto [secondary, primary] = splitAtMark(rest.before, '~');
            if (!primary || unescapeName(secondary).isEmpty())
                throw wrongCall(
                    QObject::tr("%1 is not a pair of the form SECONDARY~PRIMARY.").arg(quoted(rest.before)));
            map.push_back({unescapeName(*primary), unescapeName(secondary)});
        }
    };
    QStringList pairs;
    std::ranges::transform(map, std::back_inserter(pairs), spellPair);
    if (!pairs.isEmpty())
        value.given.push_back({.value = pairs.join('|')});
    return value;
}

void addStructure(Options& options, StructureRules& rules, const Traits& traits) {
    options.start(Option::Group::Structure);
    const QString formats = QObject::tr("Formats");
    const QString fields = QObject::tr("Fields");
    options
        .add("harmonize", values::flag(rules.harmonize),
             QObject::tr("Write the dates and numbers of later tables and files in the first one's formats"))
        .toldIfGiven(formats, QObject::tr("The values of later tables are rewritten in the first one's formats"));
    options
        .add("as-is", values::flag(rules.asIs),
             QObject::tr("Keep the cells as they are where two fields' formats differ"))
        .toldIfGiven(formats, QObject::tr("Where they differ, the cells stay as they are"));

    Option& map = options.add("map", mapOf(rules.map),
                              traits.carries() ? QObject::tr("The fields to update (those of the same name)")
                                               : QObject::tr("Pair fields whose names differ"));
    if (rules.map.empty() && !(rules.strict && traits.stacks()))
        map.told(fields, QObject::tr("Paired by name"));
    for (const auto& [primary, secondary] : rules.map) {
        const QString from = (traits.tables == Traits::Tables::Two ? QObject::tr("The secondary's %1")
                                                                   : QObject::tr("A field that is called %1"))
                                 .arg(quoted(secondary));
        map.told(fields, primary.isEmpty() ? QObject::tr("%1 has no partner").arg(from)
                                           : QObject::tr("%1 goes to %2").arg(from, quoted(primary)));
    }
    map.offeredIf(traits.pairsFields());

    const auto keep = [&rules](const QString& word) { rules.kept = *keptFieldsNamed(word); };
    Option& kept = options.add(
        "fields", values::choice({"union", "primary", "common", "position"}, keptFieldsName(rules.kept), keep),
        QObject::tr("Keep all fields, the first table's, or the paired ones;\nor pair the rest in their order"));
    kept.answers(QObject::tr("Fields without a partner"), choiceInWords(Fix::Action::KeepFields, kept))
        .offeredIf(traits.stacks());
    options
        .add("strict", values::flag(rules.strict), QObject::tr("Require identical structures, and check every value"))
        .toldIfGiven(fields, QObject::tr("Paired by position, and required to be identical in structure"))
        .offeredIf(traits.stacks());
}

/// It takes a value for every table, and gives nothing yet.
Option forAllTables(Option bare, const PerSide<const Option*>& own, std::span<const Side> sides) {
    bare.value.given.clear();
    bare.value.take = [takes = PerSide<decltype(bare.value.take)>{own.primary->value.take, own.secondary->value.take},
                       sides](const QString& text) {
        for (const Side side : sides)
            takes[side](text);
    };
    bare.sentences.clear();
    return bare;
}

Option forOneTable(Option option, Side side) {
    const QString prefix = sideWord(side) + '-';
    for (GivenOption& given : option.value.given)
        given.name.prepend(given.name.isEmpty() ? "" : prefix);
    option.name.prepend(prefix);
    option.side = side;
    return option.listedIf(false);
}

/// The bare options give what the tables have alike, and the prefixed ones give the rest.
void addTableOptions(Options& options, Step& step) {
    PerSide<Options> own;
    for (const Side side : bothSides)
        own[side] = tableOptions(step.tables[side].options, step.conversions[side]);
    const bool hasTwo = step.sides().size() == 2;
    QStringList givenBare;
    for (const Option& option : own.primary) {
        // A bare declaration is for whichever of two tables has the field.
        const QString name = hasTwo && option.name == "field" ? "optional-field" : option.name;
        const PerSide<const Option*> behind{own.primary.find(name), own.secondary.find(name)};
        if (!option.isListed)
            continue;
        Option bare = forAllTables(option, behind, step.sides());
        if (!hasTwo || behind.primary->value.given == behind.secondary->value.given) {
            bare.value.given = behind.primary->value.given;
            givenBare << name;
        }
        options.add(bare);
    }
    for (const Side side : step.sides()) {
        for (Option option : own[side]) {
            if (givenBare.contains(option.name))
                option.value.given.clear();
            options.add(forOneTable(option, side));
        }
    }
}

/// Throws unless one file can have the option, with that value. Returns what the report says of it.
std::vector<Option::Sentence> checkedSentencesOf(const GivenOption& given) {
    // All files get the same fields, and a job file knows no path within a value.
    if (given.name == "compute" || given.name == "layout")
        throw wrongCall(QObject::tr("--%1 holds for all files alike.").arg(given.name));
    ReadOptions reading;
    std::vector<Conversion> conversions;
    tableOptions(reading, conversions).take(given);
    const auto sentences = tableOptions(reading, conversions).find(given.name)->sentences;
    return sentences.empty() ? std::vector<Option::Sentence>{{"--" + given.name, given.value}} : sentences;
}

FileOption parseFileOption(const QString& text) {
    const auto [file, option] = splitAtMark(text, ':');
    if (!option)
        throw wrongCall(QObject::tr("%1 is not of the form FILE:OPTION=VALUE.").arg(quoted(text)));
    const GivenOption given{option->section('=', 0, 0), option->section('=', 1)};
    checkedSentencesOf(given);
    return {unescapeName(file), given};
}

void addFileOptions(Options& options, Step& step) {
    options.start(Option::Group::Reading);
    Option& option =
        options.add("for", values::list("FILE:OPTION[=VALUE]", step.fileOptions, parseFileOption, spellFileOption),
                    QObject::tr("One of these options for one file alone, as in march.csv:skip=2; repeats"));
    for (const auto& [file, given] : step.fileOptions) {
        for (const Option::Sentence& sentence : checkedSentencesOf(given))
            option.answers(QObject::tr("%1, in %2").arg(sentence.subject, file), sentence.text);
    }
    option.offeredIf(step.gathers());
}

void addScope(Options& options, Step& step, const Traits& traits) {
    Scope& scope = step.scope;
    options.start(Option::Group::Scope);
    const QString subject =
        QObject::tr("Scope of %1").arg(traits.compares() ? QObject::tr("both tables") : step.inWords(Side::Primary));
    const QString range = QObject::tr("%1 from row %2").arg(countedRows(scope.count.value_or(0)), grouped(scope.from));
    // An operation without a scope takes these only to say why it refuses them.
    const auto add = [&](const QString& name, Option::Value value, const QString& help) -> Option& {
        return options.add(name, std::move(value), help).listedIf(traits.takesScope);
    };
    add("first", values::count(scope.count, 0), QObject::tr("Rows 1 to N"))
        .toldIfGiven(subject, range)
        .idleIf(scope.from > 1);
    add("next", values::count(scope.count, 0), QObject::tr("N rows, from the row that --from gives"))
        .toldIfGiven(subject, range)
        .idleIf(scope.from == 1);
    Option& from = add("from",
                       values::parsed<std::int64_t>(
                           "N", scope.from, [](const QString& text) { return values::parseCount(text, 1); },
                           [](std::int64_t row) { return QString::number(row); }, 1),
                       QObject::tr("The first row to take (1)"));
    if (!scope.count)
        from.toldIfGiven(subject, QObject::tr("From row %1").arg(grouped(scope.from)));
    add("while", values::text("TEST", scope.whileTest),
        QObject::tr("Stop at the first row that does not meet the condition"))
        .toldIfGiven(subject, QObject::tr("Up to the first row that does not meet this condition:"), scope.whileTest);
    add("if", values::text("TEST", scope.ifTest), QObject::tr("Only the rows that meet the condition"))
        .toldIfGiven(subject, QObject::tr("Only the rows that meet this condition:"), scope.ifTest);
}

void addWriting(Options& options, Step& step, const Traits& traits) {
    using values::path;
    options.start(Option::Group::Writing);
    options
        .add("source-field", values::text("NAME", step.sourceField),
             QObject::tr("Add a field with the file that each row came from"))
        .toldIfGiven(QObject::tr("File name field"),
                     QObject::tr("%1 holds the name of each row's file").arg(quoted(step.sourceField)))
        .offeredIf(!traits.matches() && !traits.groups);
    options.add("output", path("FILE", step.output.path, standardStream.toString()),
                QObject::tr("Instead of standard output; .tsv, .csv.gz and .xlsx choose that format"));
    Option& dialect = options.add("dialect", values::choice<OutputDialect>(step.output.dialect),
                                  QObject::tr("UTF-8 with commas; as the primary; or safe to open in Excel"));
    dialect.answers(QObject::tr("Kind of CSV"), choiceInWords(Fix::Action::ChooseDialect, dialect));
    options.add("rejects", path("FILE", step.rejectsPath), QObject::tr("Set bad rows aside there, and go on"))
        .told(QObject::tr("Bad rows"),
              step.rejectsPath.isEmpty() ? QObject::tr("Not allowed") : QObject::tr("Set aside, and counted"));
    options.add("changes", path("FILE", step.changesPath), QObject::tr("List each cell that changed"))
        .offeredIf(traits.listsChanges());
    for (const Side side : bothSides) {
        options
            .add("unmatched-" + sideWord(side), path("FILE", step.unmatchedPaths[side]),
                 QObject::tr("The %1's rows without a match").arg(sideWord(side)))
            .offeredIf(traits.listsUnmatched());
    }
    options
        .add("suggestions", path("FILE", step.suggestionsPath),
             QObject::tr("List the suggested matches, to be decided"))
        .offeredIf(traits.suggests());
    options.add("local", values::flag(step.runsLocally),
                QObject::tr("Fetch the rows, though tables and result are on one Trino cluster"));
    options.start(Option::Group::Evidence);
    options.add("total", values::fieldNames(step.totals),
                traits.groups
                    ? QObject::tr("Sum a number field for each key, and as a control total; repeats")
                    : QObject::tr("Sum a number field over the tables and the result of every step; repeats"));
}

} // namespace

Options optionsOf(Step& step) {
    const Traits traits = step.traits();
    Options options;
    addKeys(options, step, traits);
    for (const Option& option : step.operation.options())
        options.add(option);
    addDecisions(options, step, traits);
    addNames(options, step, traits);
    addSelection(options, step);
    addStructure(options, step.structure, traits);
    addTableOptions(options, step);
    addFileOptions(options, step);
    addScope(options, step, traits);
    addWriting(options, step, traits);
    return options;
}

QString sideWord(Side side) {
    return side == Side::Primary ? "primary" : "secondary";
}

QString spellPair(const NamedPair& pair) {
    return escapeName(pair.secondary) + '~' + escapeName(pair.primary);
}

QString spellFileOption(const FileOption& option) {
    const auto& [name, value] = option.option;
    return escapeName(option.file) + ':' + name + (value.isEmpty() ? "" : '=' + value);
}

} // namespace interfile
