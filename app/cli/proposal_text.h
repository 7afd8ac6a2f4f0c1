#pragma once

#include "core/job/step.h"
#include "core/structure/conversion_trial.h"
#include "core/structure/pair_suggestion.h"
#include "core/structure/proposal.h"

#include <QJsonArray>

namespace interfile::cli {

/// A proposal, with what its conversion does to the whole table if it has one.
struct TriedProposal {
    Proposal proposal;
    std::optional<ConversionTrial> trial;
};

/// A paragraph with the pairs, their reasons, and one `--map` for all.
QString suggestionsAsText(const std::vector<PairSuggestion>& suggestions, const Step& step);
QJsonArray suggestionsAsJson(const std::vector<PairSuggestion>& suggestions, const Step& step);

/// A paragraph for each, with the option that applies it, values before and after, and its counts.
QString proposalsAsText(const std::vector<TriedProposal>& proposals, const Step& step);
QJsonArray proposalsAsJson(const std::vector<TriedProposal>& proposals, const Step& step);

} // namespace interfile::cli
