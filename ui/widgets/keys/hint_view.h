#pragma once

#include <QFrame>

namespace interfile {

class JobDocument;

/// The forecast's best hints, each applied at a click, as one undo step, and a way to any similar names. Hidden
/// while there are none.
class HintView : public QFrame {
    Q_OBJECT

public:
    HintView(JobDocument* document, std::size_t mostHints, QWidget* parent);

signals:
    void reviewRequested();

private:
    QWidget* createLine(const char* name, const QString& action, const std::function<void()>& act);
    void showHints();
    void apply(std::size_t rank);

    JobDocument* document_;
    std::vector<QWidget*> lines_;
    QWidget* similarNames_;
};

} // namespace interfile
