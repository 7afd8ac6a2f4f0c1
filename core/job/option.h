#pragma once

#include "core/base/side.h"
#include "core/base/spelling.h"

#include <QStringList>
#include <deque>
#include <functional>

namespace interfile {

/// An option as a command or a job file has it: its name without dashes, and its value unless it is a flag.
struct GivenOption {
    QString name;
    QString value;

    bool operator==(const GivenOption&) const = default;
};

/// The one description of a setting. The parser, the help, the man page, the command's text, the job file and the
/// report are all driven from it. It is made for one job's setting, which must outlive it and stay where it is.
struct Option {
    enum class Group { Keys, Shape, Structure, Reading, Conversions, Scope, Writing, Evidence, Resources };

    /// How the setting is written as text. The functions in option_values.h make these.
    struct Value {
        /// "FILE". Empty for a flag.
        QString placeholder;
        /// Throws a Failure that says what is expected.
        std::function<void(const QString&)> take;
        /// What would give the setting its present value. None for the default, and one empty text for a flag that is
        /// set. A name is empty where it is this option's own.
        std::vector<GivenOption> given;
        /// All that it takes, if it is one of a few words.
        QStringList choices;
        bool repeats = false;
        bool isPath = false;
    };

    /// A line of the report.
    struct Sentence {
        QString subject;
        QString text;
        /// An expression, which is shown to the letter.
        QString code;
        /// Whether it settles what Interfile would ask or guess.
        bool isAnswer = false;
    };

    /// Of an operation's option whose values start with a field's name.
    struct NamedFields {
        Side side = Side::Primary;
        /// One for each given value; empty where that names none.
        QStringList names;
        /// "the added field %1".
        QString one;
        /// "the choice of fields to add".
        QString all;
    };

    QString name;
    Group group = Group::Keys;
    Value value;
    QString help;
    /// The table that it is about, if it is about one.
    std::optional<Side> side;
    /// Whether the operation's command takes it, and whether its help shows it.
    bool isOffered = true;
    bool isListed = true;
    std::vector<Sentence> sentences;
    std::optional<NamedFields> fields;

    bool isGiven() const { return !value.given.empty(); }
    /// Throws a Failure for a wrong value.
    void take(const QString& text) const;

    // Each of these adds to the description, and returns it.
    Option& offeredIf(bool applies);
    /// An idle option has no effect as the other settings stand, so it is neither saved nor told.
    Option& idleIf(bool isIdle);
    Option& listedIf(bool shows);
    Option& told(const QString& subject, const QString& text, const QString& code = {});
    Option& toldIfGiven(const QString& subject, const QString& text, const QString& code = {});
    Option& answers(const QString& subject, const QString& text);
};

class Options {
public:
    /// Those that are added next are of this group.
    void start(Option::Group group) { group_ = group; }
    Option& add(const QString& name, Option::Value value, const QString& help);
    void add(Option option) { options_.push_back(std::move(option)); }

    /// Null if there is none of that name.
    const Option* find(const QString& name) const;
    /// Throws a Failure for an unknown name or a wrong value.
    void take(const GivenOption& given) const;
    /// Taking these in their order gives the settings their present values.
    std::vector<GivenOption> given() const;

    auto begin() const { return options_.begin(); }
    auto end() const { return options_.end(); }

private:
    Option::Group group_ = Option::Group::Shape;
    std::deque<Option> options_;
};

} // namespace interfile
