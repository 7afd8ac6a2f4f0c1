#pragma once

#include "core/base/message.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace interfile {

class IconLabel;
class JobDocument;
class MessageView;
struct OrderSurvey;
enum class Colour;

/// Whether one table is in key order, what can be done if it is not, and its Presort box. Where the job needs no
/// order, it shows only the rows that cannot be read, and hides itself if there are none.
class OrderStatus : public QWidget {
    Q_OBJECT

public:
    OrderStatus(JobDocument* document, Side side, QWidget* parent);

signals:
    void lineRequested(interfile::Side side, qint64 line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void refresh();
    void showSurvey(const OrderSurvey& survey);
    void showProgress();
    void showVerdict(const QString& iconName, Colour meaning, const QString& text);

    JobDocument* document_;
    Side side_;
    QLabel* title_;
    QWidget* order_;
    IconLabel* mark_;
    QLabel* verdict_;
    QCheckBox* presort_;
    QLabel* followedOrder_;
    QPushButton* adoptOrder_;
    MessageView* obstacles_;
    QTimer progressTimer_;
    /// The key option under which the table is in order.
    std::optional<Fix> followed_;
};

} // namespace interfile
