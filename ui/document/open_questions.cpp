#include "ui/document/open_questions.h"

#include "ui/document/job_document.h"

namespace interfile {
namespace {

void addQuestions(std::vector<Message>& questions, const std::vector<Message>& messages) {
    std::ranges::copy_if(messages, std::back_inserter(questions), &Message::isQuestion);
}

void addQuestions(std::vector<Message>& questions, const Failure* failure) {
    if (failure)
        addQuestions(questions, failure->messages());
}

/// Until there is a key, the operation may not be the one that the user means, and a key pairs fields too.
void addQuestionsOfPlan(std::vector<Message>& questions, const Findings& found) {
    if (!found.plan.value() || found.step.lacksCriteria())
        return;
    for (const Problem& problem : found.plan.value()->problems)
        addQuestions(questions, {problem.message});
}

} // namespace

OpenQuestions::OpenQuestions(const JobDocument* document, QObject* parent) : QObject(parent), document_(document) {
    connect(document, &JobDocument::edited, this, [this] { metByRun_.reset(); });
    connect(document, &JobDocument::findingsChanged, this, &OpenQuestions::refresh);
    refresh();
}

void OpenQuestions::setMetInRows(Side side, const std::optional<Message>& question) {
    if (std::exchange(metInRows_[side], question) != question)
        refresh();
}

void OpenQuestions::setMetByRun(const std::optional<Message>& question) {
    metByRun_ = question;
    refresh();
}

std::vector<Message> questionsOf(const Findings& found, const PerSide<std::optional<Message>>& metInRows) {
    std::vector<Message> questions;
    for (const Side side : bothSides) {
        const SharedTable& opened = found.opened[side];
        // While the header is in doubt, so is all that is found in the rows.
        if (opened && !opened->info.questions.empty())
            addQuestions(questions, opened->info.questions);
        else if (found.shown[side] && metInRows[side])
            questions.push_back(*metInRows[side]);
    }
    if (!found.alignment.isPending() && found.differences().empty())
        addQuestions(questions, found.preparing.failure());
    addQuestionsOfPlan(questions, found);
    for (const Side side : bothSides) {
        addQuestions(questions, found.survey[side].failure());
        if (const OrderSurvey* survey = found.survey[side].value())
            addQuestions(questions, survey->questions);
    }
    addQuestions(questions, found.foreseenFailure());
    return questions;
}

std::vector<Message> OpenQuestions::foreseen() const {
    const std::vector<Findings>& all = document_->allFindings();
    std::vector<Message> questions;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool isShown = index == document_->currentStep();
        std::vector<Message> own = isShown ? questionsOf(all[index], metInRows_) : questionsOf(all[index]);
        for (Message& question : own)
            question.place.step = all.size() > 1 ? std::optional(index) : std::nullopt;
        questions.insert(isShown ? questions.begin() : questions.end(), own.begin(), own.end());
    }
    return questions;
}

void OpenQuestions::refresh() {
    std::vector<Message> questions = foreseen();
    bool isNew = std::exchange(holdUpTheRun_, !questions.empty()) == questions.empty();
    if (metByRun_)
        questions.push_back(*metByRun_);
    const bool isOtherStep = std::exchange(shownStep_, document_->currentStep()) != document_->currentStep();
    if (!current_ || isOtherStep || std::ranges::count(questions, *current_) == 0) {
        isNew = isNew || current_ || !questions.empty();
        current_ = questions.empty() ? std::nullopt : std::optional(questions.front());
    }
    if (isNew)
        emit changed();
}

bool asksQuestion(const Failure* failure) {
    return failure && failure->messages().front().isQuestion;
}

std::vector<Message> withoutQuestions(std::vector<Message> messages) {
    std::erase_if(messages, [](const Message& message) { return message.isQuestion; });
    return messages;
}

} // namespace interfile
