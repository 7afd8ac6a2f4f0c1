#include "ui/document/table_preparation.h"

namespace interfile {
namespace {

bool primaryComputes(const Job& job) {
    return std::ranges::count(job.conversions.primary, Conversion::Kind::Compute, &Conversion::kind) > 0;
}

Job requestFor(const Job& job) {
    Job request{.expected = job.expected, .conversions = job.conversions};
    request.structure.asIs = job.structure.asIs;
    // Only these two ask which fields are partners.
    if (job.structure.harmonize || primaryComputes(job)) {
        request.operation = job.operation;
        request.structure = job.structure;
        for (const KeyPart& part : job.key)
            request.key.push_back({.field = part.field});
    }
    return request;
}

bool readsRows(const Job& request) {
    return request.structure.harmonize || request.conversions != decltype(request.conversions)();
}

bool looksAlike(const TableInfo& left, const TableInfo& right) {
    const auto readsAlike = [](const Field& one, const Field& other) {
        return one.name == other.name && one.format == other.format && one.rivalDates == other.rivalDates &&
               one.expression == other.expression;
    };
    return left.conversions == right.conversions && left.notes == right.notes &&
           std::ranges::equal(left.fields, right.fields, readsAlike);
}

} // namespace

void TablePreparation::follow(const Job& job, const PerSide<SharedTable>& opened) {
    Job request = requestFor(job);
    Job scoping{.operation = job.operation, .scope = job.scope};
    const bool scopeIsNew = std::exchange(scoping_, scoping) != scoping;
    if (request != request_ || opened != opened_) {
        request_ = std::move(request);
        opened_ = opened;
        start();
    } else if (scopeIsNew && (tables_.harmonized.primary || tables_.harmonized.secondary)) {
        applyScope();
    }
}

void TablePreparation::start() {
    task_.abandon();
    tables_ = {};
    failure_.reset();
    for (const Side side : bothSides) {
        if (shown_[side].opened != opened_[side])
            shown_[side] = {opened_[side], opened_[side], {}};
    }
    const auto prepare = [request = request_, opened = opened_](const Context& context) {
        return prepareTables(request, opened, context);
    };
    if (readsRows(request_) && (opened_.primary || opened_.secondary)) {
        task_.start(prepare, [this](const Outcome<PreparedTables>& outcome) {
            finish(outcome);
            emit finished();
        });
    } else {
        finish(attempt([&] { return prepare({}); }));
    }
}

void TablePreparation::finish(const Outcome<PreparedTables>& outcome) {
    if (const auto* failure = std::get_if<Failure>(&outcome))
        failure_ = *failure;
    if (const auto* tables = std::get_if<PreparedTables>(&outcome)) {
        tables_ = *tables;
        applyScope();
    }
    for (const Side side : bothSides)
        show(side, tables_.harmonized[side] ? tables_.harmonized[side] : opened_[side]);
}

void TablePreparation::applyScope() {
    const auto outcome = attempt([&] { return prepareTables(scoping_, tables_.harmonized, {}).scoped; });
    const auto* failure = std::get_if<Failure>(&outcome);
    failure_ = failure ? std::optional(*failure) : std::nullopt;
    tables_.scoped = failure ? PerSide<SharedTable>() : std::get<PerSide<SharedTable>>(outcome);
}

void TablePreparation::show(Side side, const SharedTable& table) {
    Shown& shown = shown_[side];
    // The secondary computes the primary's fields from their partners, so other pairs give other cells.
    const bool pairsMatter = side == Side::Secondary && primaryComputes(request_) && shown.request != request_;
    if (!table || pairsMatter || !looksAlike(table->info, shown.table->info))
        shown.table = table;
    shown.request = request_;
}

} // namespace interfile
