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
    if (!found.plan.value() || (found.step.traits().takesKey && found.step.key.empty()))
        return;
    for (const Problem& problem : found.plan.value()->problems)
        addQuestions(questions, {problem.message});
}

} // namespace

OpenQuestions::OpenQuestions(const JobDocument* document, QObject* parent) : QObject(parent), document_(document) {
    connect(document, &JobDocument::jobChanged, this, [this] { metByRun_.reset(); });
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

std::vector<Message> OpenQuestions::foreseen() const {
    std::vector<Message> questions;
    for (const Side side : bothSides) {
        const SharedTable opened = document_->opened(side);
        // While the header is in doubt, so is all that is found in the rows.
        if (opened && !opened->info.questions.empty())
            addQuestions(questions, opened->info.questions);
        else if (opened && metInRows_[side])
            questions.push_back(*metInRows_[side]);
    }
    addQuestions(questions, document_->preparingFailure());
    addQuestionsOfPlan(questions, document_->findings());
    for (const Side side : bothSides) {
        addQuestions(questions, document_->surveyFailure(side));
        if (const OrderSurvey* survey = document_->survey(side))
            addQuestions(questions, survey->questions);
    }
    addQuestions(questions, document_->findings().foreseenFailure());
    return questions;
}

void OpenQuestions::refresh() {
    std::vector<Message> questions = foreseen();
    bool isNew = std::exchange(holdUpTheRun_, !questions.empty()) == questions.empty();
    if (metByRun_)
        questions.push_back(*metByRun_);
    if (!current_ || std::ranges::count(questions, *current_) == 0) {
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
