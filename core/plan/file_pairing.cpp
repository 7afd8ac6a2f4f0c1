#include "core/plan/file_pairing.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/structure/judging.h"
#include "core/structure/likely_pairs.h"
#include "core/structure/likeness.h"
#include "core/structure/pairing.h"
#include "core/table/field_names.h"

#include <set>

namespace interfile {
namespace {

void checkMap(const std::vector<NamedPair>& map, std::span<const SharedTable> files) {
    Fields all;
    for (const SharedTable& file : files) {
        std::ranges::copy_if(file->info.fields, std::back_inserter(all),
                             [known = FieldIndex(all)](const Field& field) { return !known.find(field.name); });
    }
    const FieldIndex index(all);
    for (const NamedPair& names : map) {
        for (const QString& name : {names.secondary, names.primary}) {
            if (!name.isEmpty() && !index.find(name))
                throw Failure(Failure::Kind::Request, unknownFieldMessage(name, all, {}));
        }
    }
}

/// Returns the rules with just the pairs that concern `file`. A field whose partner is yet to appear takes its name.
StructureRules rulesFor(TableInfo& file, const Fields& known, StructureRules rules) {
    const PerSide<FieldIndex> indexes{FieldIndex(known), FieldIndex(file.fields)};
    std::erase_if(rules.map, [&](const NamedPair& names) {
        const auto position = indexes.secondary.find(names.secondary);
        if (!position || names.primary.isEmpty() || indexes.primary.find(names.primary))
            return !position || known.empty();
        if (!indexes.secondary.find(names.primary))
            file.fields[*position].name = names.primary;
        return true;
    });
    return rules;
}

using Renamings = std::vector<PerSide<std::size_t>>;

/// Between the `free` fields that an earlier file has and `file` lacks, and those that are the other way round: by
/// their names, or else by their place or by being the only ones of their type.
Renamings renamingsAmong(const FilePairing& pairing, std::size_t earlier, std::size_t file, FieldPositions free) {
    const Fields& fields = pairing.fields;
    Renamings pairs;
    for (const Likeness& likeness : partnersByName(free, fields, fields)) {
        pairs.push_back(likeness.field);
        for (const Side side : bothSides)
            std::erase(free[side], likeness.field[side]);
    }
    const auto isOnlyNumber = [&](Side side, std::size_t position) {
        const auto isNumber = [&](std::size_t one) { return fields[one].format.type == FieldType::Number; };
        return isNumber(position) &&
               std::ranges::all_of(free[side], [&](std::size_t one) { return one == position || !isNumber(one); });
    };
    const bool areAlone = free.primary.size() == 1 && free.secondary.size() == 1;
    for (const std::size_t extra : free.secondary) {
        const bool isLoneNumber = isOnlyNumber(Side::Secondary, extra);
        const auto missing = std::ranges::find_if(free.primary, [&](std::size_t one) {
            if (areAlone)
                return mayHoldTheSame(fields[one], fields[extra]);
            return (pairing.sources[earlier][one] == pairing.sources[file][extra] &&
                    agreeInType(fields[one], fields[extra])) ||
                   (isLoneNumber && isOnlyNumber(Side::Primary, one));
        });
        if (missing != free.primary.end())
            pairs.push_back({*missing, extra});
    }
    return pairs;
}

/// Against the first file and, for numbers that came later and are still without a partner, against the file before.
Renamings likelyRenamings(const FilePairing& pairing, std::size_t file, const std::vector<std::vector<Fix>>& known) {
    const auto has = [&](std::size_t one, std::size_t position) { return pairing.sources[one][position].has_value(); };
    Renamings pairs;
    for (const std::size_t earlier : std::set<std::size_t>{0, file - 1}) {
        FieldPositions free;
        for (std::size_t position = 0; position < pairing.fields.size(); ++position) {
            const bool isOpen =
                earlier == 0 ||
                (!has(0, position) && pairing.fields[position].format.type == FieldType::Number &&
                 known[position].empty() && std::ranges::count(pairs, position, &PerSide<std::size_t>::secondary) == 0);
            if (isOpen && has(earlier, position) != has(file, position))
                free[has(earlier, position) ? Side::Primary : Side::Secondary].push_back(position);
        }
        std::ranges::copy(renamingsAmong(pairing, earlier, file, free), std::back_inserter(pairs));
    }
    return pairs;
}

/// For each field, the pairings that may settle it.
std::vector<std::vector<Fix>> likelyFixes(const FilePairing& pairing) {
    std::vector<std::vector<Fix>> fixes(pairing.fields.size());
    for (std::size_t file = 1; file < pairing.sources.size(); ++file) {
        for (const auto& [missing, extra] : likelyRenamings(pairing, file, fixes)) {
            const Fix fix{Fix::Action::PairFields, pairing.fields[missing].name, pairing.fields[extra].name};
            for (const std::size_t position : {missing, extra}) {
                if (std::ranges::count(fixes[position], fix) == 0)
                    fixes[position].push_back(fix);
            }
        }
    }
    return fixes;
}

/// Of a field that `files` lack if the first has it, and have if it does not.
Message leftoverMessage(const FileComparison& comparison, std::size_t position, bool isInFirst,
                        std::span<const std::size_t> files, const std::vector<Fix>& pairs) {
    QStringList sentences{(isInFirst ? QObject::tr("%1 is missing from %2.") : QObject::tr("%1 is only in %2."))
                              .arg(quoted(comparison.fields[position].name), filesInWords(comparison, files))};
    for (const Fix& pair : pairs)
        sentences << QObject::tr("%1 may be the same field as %2.").arg(quoted(pair.value), quoted(pair.field));
    return {{Side::Primary}, sentences.join(' '), pairs};
}

/// Makes it a question, unless a rule covers the field. `isExpected` is whether a saved job found it in every file.
void conclude(Message& message, const Step& step, const QString& field, bool isKept) {
    const StructureRules& rules = step.structure;
    const bool wasInEveryFile = std::ranges::any_of(step.expected.primary, [&](const ExpectedField& expected) {
        return expected.isInEveryFile && isSameName(expected.name, field);
    });
    message.isQuestion = true;
    if (rules.strict) {
        message = {message.place,
                   message.text +
                       QObject::tr(" The job requires identical structures, and so the same number of fields.")};
    } else if (rules.kept == KeptFields::Unspecified || rules.kept == KeptFields::Position) {
        for (const KeptFields rule : {KeptFields::Union, KeptFields::Primary, KeptFields::Common})
            message.fixes.push_back({Fix::Action::KeepFields, {}, keptFieldsName(rule)});
    } else if (wasInEveryFile) {
        message.text += QObject::tr(" When the job was saved, every file had it.");
        message.fixes.push_back({Fix::Action::AcceptDrift, field});
    } else {
        message.isQuestion = false;
        message.text += isKept ? QObject::tr(" The rows of a file without it get a blank.")
                               : QObject::tr(" The result leaves it out.");
    }
}

} // namespace

FilePairing pairFiles(const Step& step, std::span<const SharedTable> files) {
    if (step.expected.primary.empty())
        checkMap(step.structure.map, files);
    FilePairing pairing;
    TableInfo known{.place = files.front()->info.place, .dialect = files.front()->info.dialect};
    // Where the fields stand that found no partner, though their names were taken.
    QHash<QString, std::size_t> keptApart;
    for (const SharedTable& file : files) {
        TableInfo info = file->info;
        const StructureRules rules = rulesFor(info, known.fields, step.structure);
        Sources& sources = pairing.sources.emplace_back(known.fields.size());
        for (const FieldPair& pair : pairFields(known, info, rules, {}, Purpose::Stacking)) {
            const auto [position, source] = pair.field;
            const QString name = source ? info.fields[*source].name.toCaseFolded() : QString();
            if (position) {
                sources[*position] = source;
            } else if (keptApart.contains(name) && !sources[keptApart[name]]) {
                sources[keptApart[name]] = source;
            } else {
                keptApart[name] = known.fields.size();
                known.fields.push_back(info.fields[*source]);
                sources.push_back(source);
            }
        }
        known.fields = withUniqueNames(std::move(known.fields));
        if (known.fields.size() > maxFields) {
            throw Failure(
                Failure::Kind::Data,
                {info.place, QObject::tr("Together the tables have more than %1 fields.").arg(grouped(maxFields))});
        }
    }
    pairing.fields = std::move(known.fields);
    for (Sources& sources : pairing.sources)
        sources.resize(pairing.fields.size());
    return pairing;
}

std::vector<Message> judgeLeftovers(const Step& step, const FilePairing& pairing, FileComparison& comparison) {
    const std::vector<std::vector<Fix>> pairs = likelyFixes(pairing);
    const KeptFields rule = step.structure.kept;
    std::vector<Message> notes;
    for (std::size_t position = 0; position < pairing.fields.size(); ++position) {
        const bool isInFirst = pairing.sources.front()[position].has_value();
        std::vector<std::size_t> odd;
        for (std::size_t file = 0; file < pairing.sources.size(); ++file) {
            if (pairing.sources[file][position].has_value() != isInFirst)
                odd.push_back(file);
        }
        if (odd.empty())
            continue;
        const bool isKept = rule != KeptFields::Common && (rule != KeptFields::Primary || isInFirst);
        Message message = leftoverMessage(comparison, position, isInFirst, odd, pairs[position]);
        conclude(message, step, pairing.fields[position].name, isKept);
        const bool stops = message.isQuestion || step.structure.strict;
        comparison.isKept[position] = isKept || stops;
        // A likely renaming is asked about once, at the field that is missing.
        if (!stops || pairs[position].empty() ||
            std::ranges::count(pairs[position], pairing.fields[position].name, &Fix::field) > 0)
            (stops ? comparison.questions : notes).push_back(message);
        for (const std::size_t file : odd)
            comparison.files[file].cells[position].question = stops ? std::optional(message) : std::nullopt;
    }
    std::ranges::stable_partition(comparison.questions, [](const Message& question) {
        return !question.fixes.empty() && question.fixes.front().action == Fix::Action::PairFields;
    });
    return notes;
}

QString filesInWords(const FileComparison& comparison, std::span<const std::size_t> files) {
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (const std::size_t file : files.first(std::min(files.size(), mostNamed)))
        names << comparison.files[file].info.place.table;
    if (files.size() <= mostNamed)
        return names.join(", ");
    return QObject::tr("%1 and %2 more").arg(names.join(", "), grouped(std::ssize(files) - names.size()));
}

} // namespace interfile
