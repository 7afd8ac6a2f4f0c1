#include "app/cli/proposal_text.h"

#include "app/cli/console.h"
#include "app/cli/structure_text.h"
#include "core/base/wording.h"
#include "core/job/fixes.h"
#include "core/job/options.h"

namespace interfile::cli {
namespace {

/// In the order of Proposal::Kind. Scripts depend on these.
constexpr std::array kindNames{"date_format", "number_format", "serial_date", "leading_zeros",
                               "case",        "padding",       "length"};

QString optionFor(const PairSuggestion& suggestion, const Step& step) {
    return fixAsOption({Fix::Action::PairFields, suggestion.pair.primary, suggestion.pair.secondary}, {}, step);
}

/// Alternatives. What harmonizing does to a field can also be asked for alone.
QStringList optionsFor(const Proposal& proposal, const Step& step) {
    std::vector<Fix> fixes = proposal.fixes();
    if (proposal.losesNothing && proposal.conversion)
        fixes.push_back({Fix::Action::Convert, proposal.conversion->field, proposal.conversion->expression});
    QStringList options;
    for (const Fix& fix : fixes)
        options << fixAsOption(fix, {proposal.side}, step);
    return options;
}

QStringList trialAsLines(const ConversionTrial& trial) {
    constexpr std::size_t mostShown = 3;
    QStringList lines;
    for (const auto& [place, before, after] :
         std::span(trial.examples).first(std::min(mostShown, trial.examples.size())))
        lines << QObject::tr("line %1: %2 becomes %3").arg(QString::number(place.line), quoted(before), quoted(after));
    lines << QObject::tr("Changes %1 of %2, and cannot read %3.")
                 .arg(grouped(trial.changed), countedRows(trial.rows), grouped(trial.unreadable));
    for (const Message& failure : std::span(trial.failures).first(std::min(mostShown, trial.failures.size())))
        lines << failure.located();
    return lines;
}

QJsonObject trialAsJson(const ConversionTrial& trial, const Step& step) {
    QJsonArray examples;
    for (const auto& [place, before, after] : trial.examples)
        examples.append(QJsonObject{{"line", qint64{place.line}}, {"before", before}, {"after", after}});
    return {{"rows", qint64{trial.rows}},
            {"changed", qint64{trial.changed}},
            {"unreadable", qint64{trial.unreadable}},
            {"examples", examples},
            {"failures", messagesAsJson(trial.failures, step)}};
}

} // namespace

QString suggestionsAsText(const std::vector<PairSuggestion>& suggestions, const Step& step) {
    QList<QStringList> lines;
    QStringList options;
    for (const PairSuggestion& suggestion : suggestions) {
        lines << QStringList{"", suggestion.pair.primary, suggestion.pair.secondary, suggestion.reason};
        options << withVisibleControls(optionFor(suggestion, step));
    }
    return QObject::tr("Suggested pairs:") + '\n' + aligned(lines) + "\n  " + options.join(' ');
}

QJsonArray suggestionsAsJson(const std::vector<PairSuggestion>& suggestions, const Step& step) {
    QJsonArray json;
    for (const PairSuggestion& suggestion : suggestions) {
        json.append(QJsonObject{{"primary", suggestion.pair.primary},
                                {"secondary", suggestion.pair.secondary},
                                {"reason", suggestion.reason},
                                {"option", optionFor(suggestion, step)}});
    }
    return json;
}

QString proposalsAsText(const std::vector<TriedProposal>& proposals, const Step& step) {
    QStringList paragraphs;
    for (const auto& [proposal, trial] : proposals) {
        const QString heading = proposal.losesNothing ? QObject::tr("Fix for the %1's %2, which loses nothing: %3")
                                                      : QObject::tr("Fix for the %1's %2, if you choose: %3");
        QStringList lines{heading.arg(sideWord(proposal.side), quoted(proposal.pair[proposal.side]), proposal.title)};
        if (trial)
            lines << trialAsLines(*trial);
        lines << optionsFor(proposal, step).join(QObject::tr(", or "));
        std::ranges::transform(lines, lines.begin(), withVisibleControls);
        paragraphs << lines.join("\n  ");
    }
    return paragraphs.join("\n\n");
}

QJsonArray proposalsAsJson(const std::vector<TriedProposal>& proposals, const Step& step) {
    QJsonArray json;
    for (const auto& [proposal, trial] : proposals) {
        QJsonObject entry = trial ? trialAsJson(*trial, step) : QJsonObject();
        entry["kind"] = kindNames.at(static_cast<std::size_t>(proposal.kind));
        entry["primary"] = proposal.pair.primary;
        entry["secondary"] = proposal.pair.secondary;
        entry["side"] = sideWord(proposal.side);
        entry["title"] = proposal.title;
        entry["loses_nothing"] = proposal.losesNothing;
        entry["options"] = QJsonArray::fromStringList(optionsFor(proposal, step));
        if (proposal.conversion)
            entry["expression"] = proposal.conversion->expression;
        json.append(entry);
    }
    return json;
}

} // namespace interfile::cli
