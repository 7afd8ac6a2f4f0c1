#pragma once

#include "core/base/message.h"

#include <bitset>

namespace interfile {

/// What the user can say to a question about a table that needs no name or number.
enum class Answer {
    QuotesAreText,
    QuotesEncloseCells,
    FillShortRows,
    SkipTotalRows,
    KeepTotalRows,
    FillMergedCells,
    KeepFirstMergedCell,
    BlankIsZero,
    BlankStaysBlank,
};

/// An option whose words are the answers to one question. The command line, the job file, the window's buttons and the
/// report are all driven from this.
struct AnswerOption {
    struct Choice {
        Answer answer;
        QString word;
        /// "Leave total rows out", for a button or the report.
        QString effect;
    };

    /// "total-rows", without its dashes.
    QString name;
    /// What is in doubt: "Total rows that do not tie".
    QString subject;
    std::vector<Choice> choices;

    QStringList words() const;
    /// Empty for a word that is none of them.
    std::optional<Answer> answerOf(const QString& word) const;
};

const std::vector<AnswerOption>& answerOptions();

/// The fix that gives `answer`, and the choice that such a fix stands for.
Fix answering(Answer answer);
const AnswerOption::Choice& choiceOf(const Fix& fix);

/// The answers that were given for one table: at most one for each option.
class Answers {
public:
    Answers() = default;
    Answers(std::initializer_list<Answer> answers);

    bool has(Answer answer) const { return given_[static_cast<std::size_t>(answer)]; }
    /// Null while the option's question is open.
    const AnswerOption::Choice* to(const AnswerOption& option) const;
    /// In place of any other answer to the same question.
    void give(Answer answer);
    void withdraw(const AnswerOption& option);

    bool operator==(const Answers&) const = default;

private:
    std::bitset<32> given_;
};

} // namespace interfile
