#pragma once

#include "core/forecast/forecast.h"
#include "core/forecast/largest_groups.h"
#include "core/names/similar_keys.h"
#include "core/plan/file_alignment.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/review/review.h"
#include "core/run/step_result.h"
#include "core/sort/order_survey.h"
#include "core/structure/key_suggestion.h"
#include "ui/document/file_states.h"

// All that each of a step's findings depends on, and the work that finds it. A step in a request has only the settings
// that matter to that work, so that other edits leave the request as it is. The work throws Failure or Cancelled.

namespace interfile {

/// A step without settings, of the first operation that takes so many tables.
Step plainStep(Traits::Tables tables = Traits::Tables::Two);

struct Opening {
    Opening(const Step& whole, Side side);

    std::vector<TableSpec> sources() const;
    static SharedTable find(const Opening& request, const Context& context);
    bool operator==(const Opening&) const = default;

    Step step;
    Side side;
    std::vector<SharedTable> earlier;
    FileStates files;
    /// For the rows of workbooks and servers.
    QString tempFolder;
};

/// `opened` with the types that all its rows show: the same table, if its first rows have shown them.
SharedTable retypedByAllRows(const SharedTable& opened, const Context& context);

/// A step with its tables at some stage.
struct Stage {
    Step step;
    PerSide<SharedTable> tables;
    Resources resources;

    static Stage toPrepare(const Step& whole, const PerSide<SharedTable>& opened);
    static Stage toScope(const Step& whole, const PerSide<SharedTable>& harmonized);
    /// Without its presorts, its lists and the name of a text file, which change no row.
    static Stage toRead(Step whole, const PerSide<SharedTable>& tables, const Resources& resources);

    bool preparingReadsRows() const;
    /// Whether the secondary computes the primary's fields from their partners, so that other pairs give other cells.
    bool primaryComputes() const;

    static PreparedTables prepare(const Stage& request, const Context& context);
    static AlignedFiles align(const Stage& request, const Context& context);
    static Plan plan(const Stage& request, const Context& context);
    static Forecast forecast(const Stage& request, const Context& context);
    bool operator==(const Stage&) const = default;
};

struct Computing {
    /// Its opened tables stand for the state of their files.
    Stage stage;
    std::size_t index = 0;
    std::vector<SharedTable> earlier;

    static StepResult find(const Computing& request, const Context& context);
    bool operator==(const Computing&) const = default;
};

/// A summary before any choice of its fields, with what a chart shows of it.
struct Overview {
    StepResult groups;
    /// Of the number of rows, and then of each sum.
    std::vector<Ranking> rankings;

    static Overview find(const Computing& request, const Context& context);
};

/// Of a step that chooses no fields.
Review reviewOfStep(const Computing& request, const Context& context);

/// The search for similar names, which no decision repeats.
struct NameSeeking {
    /// The prepared ones, in scope.
    PerSide<SharedTable> tables;
    std::vector<KeyPart> key;
    similar::Spellings spellings;
    Resources resources;

    /// Whether it is worth making though the step does not ask for it.
    static bool isInvited(const NameSeeking& request, const Context& context);
    static std::shared_ptr<const SimilarKeys> find(const NameSeeking& request, const Context& context);
    bool operator==(const NameSeeking&) const = default;
};

struct NameDeciding {
    NameDeciding(const Step& whole, const NameSeeking& seeking, std::shared_ptr<const SimilarKeys> found);

    static Review find(const NameDeciding& request, const Context& context);
    bool operator==(const NameDeciding&) const = default;

    Stage stage;
    std::shared_ptr<const SimilarKeys> found;
};

/// A table's rows in scope.
struct Rows {
    SharedTable table;
    Scope scope;

    SharedTable inScope() const { return scope == Scope() ? table : withScope(table, scope); }
    bool operator==(const Rows&) const = default;
};

struct Surveying {
    Rows rows;
    std::vector<KeyPart> key;

    static OrderSurvey find(const Surveying& request, const Context& context);
    bool operator==(const Surveying&) const = default;
};

struct Suggesting {
    PerSide<Rows> rows;
    Purpose purpose = Purpose::Stacking;

    static std::vector<KeySuggestion> find(const Suggesting& request, const Context& context);
    bool operator==(const Suggesting&) const = default;
};

} // namespace interfile
