#pragma once

#include "app/cli/option_group.h"
#include "app/cli/request.h"

namespace interfile::cli {

/// Gives one command its arguments and groups of options, which fill in the request.
class CommandOptions {
public:
    /// The options are those that suit `operation`. A saved job, which may be of any, has none.
    CommandOptions(CLI::App& command, Request& request, std::optional<Operation> operation)
        : command_(command), request_(request), job_(request.job), operation_(operation) {}

    CommandOptions& tables();
    CommandOptions& server();
    CommandOptions& savedJob();
    CommandOptions& keys(bool areRequired = true);
    CommandOptions& presort();
    CommandOptions& duplicates();
    CommandOptions& matching();
    CommandOptions& structure();
    CommandOptions& reading();
    CommandOptions& conversions();
    CommandOptions& scope();
    CommandOptions& writing();
    CommandOptions& evidence();
    CommandOptions& json();
    CommandOptions& layoutFile();
    CommandOptions& segmentFolder();
    void resources();

private:
    using Sides = std::span<const Side>;

    bool is(Operation operation) const { return operation_ == operation; }
    bool mayMatch() const { return !operation_ || Job{.operation = *operation_}.matches(); }
    Sides sides() const { return Job{.operation = operation_.value_or(Operation::Merge)}.sides(); }
    OptionGroup group(const std::string& heading) const { return {command_, heading}; }

    using SideOptions = void (CommandOptions::*)(const OptionGroup&, const std::string& prefix, Sides);
    /// Adds them bare, for both tables, and unlisted as `--primary-...` and `--secondary-...`.
    void addForSides(SideOptions add);
    void addEvidenceFile(const OptionGroup& options, const std::string& name, const std::string& help, QString& path);
    void addReading(const OptionGroup& options, const std::string& prefix, Sides sides);

    void addConversions(const OptionGroup& options, const std::string& prefix, Sides sides);
    void addAcceptance(const OptionGroup& options, const std::string& prefix, Sides sides);

    CLI::App& command_;
    Request& request_;
    Job& job_;
    std::optional<Operation> operation_;
};

} // namespace interfile::cli
