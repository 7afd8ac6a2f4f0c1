#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace interfile {

class ElidedLabel;
class RowWindowModel;

/// Says how a grid's view differs from its table, and offers to keep or clear that. It is hidden while there is nothing
/// to say.
class ViewBar : public QFrame {
    Q_OBJECT

public:
    explicit ViewBar(RowWindowModel* rows, QWidget* parent = nullptr);

    void offerKeeping();
    /// Until the view changes.
    void showAsKept();

signals:
    void keepRequested();

private:
    QString rowsInWords() const;
    void showView();
    void showRows();

    RowWindowModel* rows_;
    QLabel* count_;
    ElidedLabel* settings_;
    QLabel* failure_;
    QPushButton* keep_;
    QPushButton* clear_;
    bool offersKeeping_ = false;
};

} // namespace interfile
