#pragma once

#include "core/combine/match_rules.h"
#include "core/job/option.h"
#include "core/structure/comparison.h"

#include <memory>

namespace interfile {

class Pipeline;
struct Planning;

/// What the code outside an operation's folder needs to know of it. Nothing there asks which operation it is.
struct Traits {
    enum class Tables {
        One,
        Two,
        Any, ///< They are gathered into one table, the primary.
    };
    enum class Order {
        Any,
        Checked, ///< The tables must be in key order, or be presorted.
        Made,    ///< They are sorted in any case.
    };

    Tables tables = Tables::One;
    bool takesKey = true;
    bool keyIsOptional = false;
    bool takesScope = true;
    Order order = Order::Any;
    /// What the fields of two tables are paired for.
    Purpose pairing = Purpose::Stacking;
    /// Empty unless it uses just one of the secondary's rows for each key. Then this is which, unless the step says.
    std::optional<Duplicates> usualDuplicates;
    /// Whether it needs only those of the secondary's rows that the primary's keys find.
    bool looksUp = false;
    /// Whether the key's last part finds the greatest value that is not above it.
    bool seeksLatest = false;
    /// Whether the result has every field of the secondary but its keys.
    bool addsEveryField = false;
    /// A key field on which it insists that the secondary is segmented.
    QString segmentedBy;
    /// Whether the result has one row for each key, with a field for each total.
    bool groups = false;
    /// Whether it uses each row of either table once, and calls those without a partner open.
    bool reconciles = false;
    /// The fields that it matches by, beside the key. The amounts are its first control total.
    NamedPair amount;
    NamedPair date;
    NamedPair reference;
    /// Whether the secondary's amounts count with the opposite sign.
    bool reversesSign = false;
    bool hasSql = false;

    /// Whether it makes partners of the rows of two tables.
    bool matches() const { return pairing != Purpose::Stacking; }
    /// Whether it puts the rows of several tables below each other.
    bool stacks() const { return tables != Tables::One && !matches(); }
    /// Whether it carries the secondary's values into the primary's cells.
    bool carries() const { return pairing == Purpose::Carrying; }
    /// Whether it tells how two versions of a table differ.
    bool compares() const { return pairing == Purpose::Comparing; }
    /// Whether fields other than the keys have partners.
    bool pairsFields() const { return tables != Tables::One && pairing != Purpose::Matching; }
    bool listsChanges() const { return carries() || compares(); }
    bool listsUnmatched() const { return matches() && !compares(); }
    /// Whether it can suggest matches, which wait for the user's decision: of rows if it reconciles, and else of names.
    bool suggests() const { return listsUnmatched(); }
    bool suggestsNames() const { return suggests() && !reconciles; }
    bool needsKey() const { return takesKey && !keyIsOptional; }
};

/// How an operation is spoken of.
struct Wording {
    /// As commands and job files spell it: "link".
    QString name;
    /// "Look up".
    QString title;
    /// What it is for, in a few words.
    QString purpose;
    /// The arguments of a typical command.
    QString example;
    /// "Lookup of %1 in %2", with a place for each table.
    QString subject;
    /// Which rows its result has, with its present settings.
    QString outcome;
};

/// Another value for one of an operation's options.
struct Alternative {
    GivenOption option;
    /// "allowing 7 days either way".
    QString inWords;
};

/// What a step does, with the settings that only this operation has. Each is a folder in core/operations, and derives
/// from `OperationOf`.
class Operation {
public:
    virtual ~Operation() = default;

    virtual Traits traits() const = 0;
    virtual Wording wording() const = 0;
    /// Adds the options for its own settings.
    virtual void describe(Options& /*options*/) {}
    /// Finds its keys, and says what the result's fields are and where they come from. Reads no file.
    virtual void bind(Planning& planning) const = 0;
    /// Writes the result's rows, and says which parts they fall into. Throws Failure or Cancelled.
    virtual void run(Pipeline& pipeline) const = 0;
    /// Those that might match more rows, for a forecast to try. Among values of one option the boldest comes last.
    virtual std::vector<Alternative> alternatives() const { return {}; }
    /// The tables change places. It need only see to settings that its options do not give as `fields`.
    virtual void swapSides() {}

    virtual std::shared_ptr<Operation> copy() const = 0;
    virtual std::shared_ptr<Operation> withDefaults() const = 0;

protected:
    Operation() = default;
    Operation(const Operation&) = default;
    Operation& operator=(const Operation&) = default;
};

template <typename Self>
class OperationOf : public Operation {
public:
    std::shared_ptr<Operation> copy() const final { return std::make_shared<Self>(static_cast<const Self&>(*this)); }
    std::shared_ptr<Operation> withDefaults() const final { return std::make_shared<Self>(); }

private:
    friend Self;
    OperationOf() = default;
};

/// Any operation, as a value. Two are equal if they have the same name and their options the same values.
class AnyOperation {
public:
    /// None yet. It must be given one before any other use.
    AnyOperation() = default;
    AnyOperation(const Operation& operation) : operation_(operation.copy()) {} // NOLINT(*-explicit-*)
    AnyOperation(const AnyOperation& other) : operation_(other.operation_ ? other->copy() : nullptr) {}
    AnyOperation(AnyOperation&&) = default;
    AnyOperation& operator=(AnyOperation other) noexcept {
        operation_.swap(other.operation_);
        return *this;
    }
    ~AnyOperation() = default;

    const Operation* operator->() const { return operation_.get(); }
    Operation* operator->() { return operation_.get(); }
    QString name() const { return operation_->wording().name; }

    /// For an operation's own panel, and for tests. Null if it is another one.
    template <typename Kind>
    const Kind* as() const {
        return dynamic_cast<const Kind*>(operation_.get());
    }
    template <typename Kind>
    Kind* as() {
        return dynamic_cast<Kind*>(operation_.get());
    }

    /// Its own options, which change it.
    Options options();

    bool operator==(const AnyOperation& other) const;

private:
    std::shared_ptr<Operation> operation_;
};

} // namespace interfile
