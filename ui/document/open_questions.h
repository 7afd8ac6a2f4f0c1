#pragma once

#include "core/base/failure.h"

#include <QObject>

namespace interfile {

class JobDocument;
struct Findings;

/// The questions that a job has yet to answer, from wherever they come: opening, reading, preparing, the plan, the
/// forecast or a run. They are put one at a time, since an answer often settles others too.
class OpenQuestions : public QObject {
    Q_OBJECT

public:
    OpenQuestions(const JobDocument* document, QObject* parent = nullptr);

    /// The one to put, from any step: in a job of several, its place says which. It stays the same for as long as it is
    /// open, so that no button changes under the user's hand.
    const std::optional<Message>& current() const { return current_; }
    /// A question that only a run has met does not, since it may not arise for another kind of file.
    bool holdUpTheRun() const { return holdUpTheRun_; }

    /// The first that counting the rows of the side's shown table has met so far.
    void setMetInRows(Side side, const std::optional<Message>& question);
    /// Until the job changes.
    void setMetByRun(const std::optional<Message>& question);

signals:
    void changed();

private:
    /// Those of the step that is shown come first.
    std::vector<Message> foreseen() const;
    void refresh();

    const JobDocument* document_;
    PerSide<std::optional<Message>> metInRows_;
    std::optional<Message> metByRun_;
    std::optional<Message> current_;
    bool holdUpTheRun_ = false;
    std::size_t shownStep_ = 0;
};

/// Those that would stop a run of the step, in the order in which it would meet them. The differences between gathered
/// files are not among them, since those are shown all at once.
std::vector<Message> questionsOf(const Findings& found, const PerSide<std::optional<Message>>& metInRows = {});

/// Whether there is a failure, and it is a question.
bool asksQuestion(const Failure* failure);

/// For a view beside which the questions are put.
std::vector<Message> withoutQuestions(std::vector<Message> messages);

} // namespace interfile
