#pragma once

#include "core/base/side.h"

#include <QWizardPage>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTableView;

namespace interfile {

class ComparisonModel;
class JobDocument;
class MessageView;
class PairEditor;
class SuggestedPairs;

/// Both tables' fields in one aligned grid, with a verdict on each pair and the means to change it.
class ComparePage : public QWizardPage {
    Q_OBJECT

public:
    explicit ComparePage(JobDocument* document, QWidget* parent = nullptr);

private:
    QLayout* createCaptions();
    QLayout* createRules();
    void setUpGrid();
    void refresh();
    void showRules();
    void showComparison();
    void showSelectedPair();
    void fitColumns();

    JobDocument* document_;
    ComparisonModel* model_;
    PerSide<QLabel*> captions_;
    QTableView* grid_;
    MessageView* errors_;
    PairEditor* pairEditor_;
    SuggestedPairs* suggestions_;
    QLabel* keptLabel_;
    QComboBox* kept_;
    QCheckBox* asIs_;
    QCheckBox* harmonize_;
    QCheckBox* strict_;
    QPushButton* resetPairs_;
};

} // namespace interfile
