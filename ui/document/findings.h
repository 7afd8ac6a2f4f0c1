#pragma once

#include "core/table/field_names.h"
#include "ui/document/requests.h"
#include "ui/tasks/derived.h"

namespace interfile {

/// All that is known of one step, as it and its files are now.
struct Findings {
    /// As `Job::stepToRun` gives it.
    Step step;
    /// Those that its tables are read from.
    PerSide<FileStates> files;
    /// Idle for a side without a table, or that waits for a step in whose way something stands.
    PerSide<Finding<SharedTable>> opening;
    /// As its file has it. It is replaced if its later rows show other types than its first.
    PerSide<SharedTable> opened;
    /// Harmonized, with all its rows, or as it was opened where preparing fails. It is replaced only by one that
    /// differs from it, and stays while that is being prepared.
    PerSide<SharedTable> shown;
    /// Of a step that gathers many tables.
    Finding<AlignedFiles> alignment;
    /// Of its conversions, and then of its scope.
    Finding<PreparedTables> preparing;
    /// A side is null until it is prepared. A scope in error leaves only `scoped` null.
    PreparedTables prepared;
    /// Once all its tables are prepared.
    Finding<Plan> plan;
    /// Of the rows in scope under the key. Idle without a usable one.
    PerSide<Finding<OrderSurvey>> survey;
    Finding<std::vector<KeySuggestion>> suggestions;
    Finding<Forecast> forecast;
    /// Of a step before the last, and of any that compares. Idle while something stands in its way.
    Finding<StepResult> result;
    /// Of a step that summarizes. Idle while something stands in its way.
    Finding<Overview> overview;
    /// The same, of one that suggests matches. Idle too where similar names are neither asked for nor worth seeking.
    Finding<Review> review;

    Rows rows(Side side) const { return {shown[side], side == Side::Primary ? step.scope : Scope()}; }
    /// Whether its tables are on their way.
    bool awaitsTables() const {
        return opening.primary.isPending() || opening.secondary.isPending() || alignment.isPending() ||
               preparing.isPending();
    }

    /// The same, but for the results of other steps.
    bool awaitsFiles() const;
    bool isFolder(Side side) const;
    /// The opened table if it is one file or folder, or on a server. Otherwise null.
    SharedTable source(Side side) const {
        return step.gathers() || stepIn(step.tables[side].path) ? nullptr : opened[side];
    }
    /// All that keeps gathered files from being stacked.
    std::span<const Message> differences() const {
        return alignment.value() ? alignment.value()->comparison.questions : std::span<const Message>();
    }

    /// The fields that the step can name on one side, computed ones included. None until that table is open.
    QStringList fieldNames(Side side) const { return shown[side] ? namesOf(shown[side]->info.fields) : QStringList(); }
    QStringList fieldNamesBesideKey(Side side) const;

    /// The forecast's parts. Each is null until it is known.
    const KeyCensus* census() const {
        return forecast.value() && forecast.value()->census ? &*forecast.value()->census : nullptr;
    }
    const Summary* summary() const {
        return forecast.value() ? std::get_if<Summary>(&forecast.value()->outcome) : nullptr;
    }
    /// Why the run would stop.
    const Failure* foreseenFailure() const {
        const Failure* failure =
            forecast.value() ? std::get_if<Failure>(&forecast.value()->outcome) : forecast.failure();
        return failure ? failure : result.failure();
    }
};

} // namespace interfile
