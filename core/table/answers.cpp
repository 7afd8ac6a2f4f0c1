#include "core/table/answers.h"

#include <QObject>

#include <algorithm>

namespace interfile {
namespace {

const AnswerOption& optionOf(Answer answer) {
    return *std::ranges::find_if(answerOptions(), [answer](const AnswerOption& option) {
        return std::ranges::count(option.choices, answer, &AnswerOption::Choice::answer) > 0;
    });
}

} // namespace

const std::vector<AnswerOption>& answerOptions() {
    using enum Answer;
    static const std::vector<AnswerOption> options{
        {"quotes",
         QObject::tr("Quotes"),
         {{QuotesAreText, "none", QObject::tr("Read quotes as ordinary characters")},
          {QuotesEncloseCells, "standard", QObject::tr("Read what is in quotes as one cell")}}},
        {"short-rows",
         QObject::tr("Rows with too few cells"),
         {{FillShortRows, "fill", QObject::tr("Read missing cells as blank")}}},
        {"total-rows",
         QObject::tr("Total rows"),
         {{SkipTotalRows, "skip", QObject::tr("Leave total rows out, and report any difference")},
          {KeepTotalRows, "keep", QObject::tr("Read total rows as data")}}},
        {"merged-cells",
         QObject::tr("Numbers merged over rows"),
         {{FillMergedCells, "fill", QObject::tr("Repeat a merged number in each row")},
          {KeepFirstMergedCell, "first", QObject::tr("Keep a merged number in its first row")}}},
        {"blank-numbers",
         QObject::tr("Blanks in sums and differences"),
         {{BlankIsZero, "zero", QObject::tr("Count a blank as zero")},
          {BlankStaysBlank, "blank", QObject::tr("Leave the result blank")}}},
    };
    return options;
}

QStringList AnswerOption::words() const {
    QStringList words;
    std::ranges::transform(choices, std::back_inserter(words), &Choice::word);
    return words;
}

std::optional<Answer> AnswerOption::answerOf(const QString& word) const {
    const auto found = std::ranges::find(choices, word, &Choice::word);
    return found == choices.end() ? std::nullopt : std::optional(found->answer);
}

Fix answering(Answer answer) {
    const AnswerOption& option = optionOf(answer);
    return {Fix::Action::GiveAnswer, option.name, Answers{answer}.to(option)->word};
}

const AnswerOption::Choice& choiceOf(const Fix& fix) {
    const AnswerOption& option = *std::ranges::find(answerOptions(), fix.field, &AnswerOption::name);
    return *std::ranges::find(option.choices, fix.value, &AnswerOption::Choice::word);
}

Answers::Answers(std::initializer_list<Answer> answers) {
    for (const Answer answer : answers)
        give(answer);
}

const AnswerOption::Choice* Answers::to(const AnswerOption& option) const {
    const auto found = std::ranges::find_if(option.choices, [this](const auto& choice) { return has(choice.answer); });
    return found == option.choices.end() ? nullptr : &*found;
}

void Answers::give(Answer answer) {
    withdraw(optionOf(answer));
    given_.set(static_cast<std::size_t>(answer));
}

void Answers::withdraw(const AnswerOption& option) {
    for (const AnswerOption::Choice& choice : option.choices)
        given_.reset(static_cast<std::size_t>(choice.answer));
}

} // namespace interfile
