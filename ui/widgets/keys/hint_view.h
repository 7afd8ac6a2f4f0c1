#pragma once

#include <QFrame>

namespace interfile {

class JobDocument;

/// The forecast's best hints, each applied at a click, as one undo step. Hidden while there are none.
class HintView : public QFrame {
    Q_OBJECT

public:
    HintView(JobDocument* document, std::size_t mostHints, QWidget* parent);

private:
    QWidget* createLine(std::size_t rank);
    void showHints();
    void apply(std::size_t rank);

    JobDocument* document_;
    std::vector<QWidget*> lines_;
};

} // namespace interfile
