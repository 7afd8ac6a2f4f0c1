#pragma once

#include "ui/widgets/expression/trial_runner.h"
#include "ui/wizard/change_card.h"

#include <QWizardPage>

class QPushButton;

namespace interfile {

class ChangeList;
class StatusLine;

/// The proposed fixes beside the job's conversions and computed fields, each proved on the real values.
class HarmonizePage : public QWizardPage {
    Q_OBJECT

public:
    explicit HarmonizePage(JobDocument* document, QWidget* parent = nullptr);

signals:
    /// The place has a side and a line.
    void placeChosen(const interfile::Place& place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ChangeList* createList(const char* name);
    QLayout* createProposedHeading();
    QLayout* createAppliedHeading();
    void refresh();
    void finishProposing(const Outcome<std::vector<Proposal>>& outcome);
    void showChanges();
    void act(ChangeCard::Action action, const Change& change);
    void openEditor(Side side, const Conversion& conversion, std::optional<std::size_t> position);

    JobDocument* document_;
    TrialRunner trials_;
    Task proposing_;
    /// The earlier ones stay in view while new ones are sought.
    std::vector<Proposal> proposals_;
    std::vector<Message> proposingErrors_;
    StatusLine* summary_;
    MessageView* errors_;
    QPushButton* applyAll_;
    ChangeList* proposed_;
    ChangeList* applied_;
};

} // namespace interfile
