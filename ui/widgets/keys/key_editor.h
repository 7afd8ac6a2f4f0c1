#pragma once

#include "core/base/side.h"

#include <QWidget>

#include <vector>

class QBoxLayout;
class QPushButton;

namespace interfile {

class FieldBox;
class JobDocument;
class KeyPartEditor;
class MessageView;

/// The job's key: its parts and their problems, and whether each table is in that order.
class KeyEditor : public QWidget {
    Q_OBJECT

public:
    explicit KeyEditor(JobDocument* document, QWidget* parent = nullptr);

signals:
    /// The user wants to see this line of a table's file.
    void lineRequested(interfile::Side side, qint64 line);

private:
    QLayout* createOrders();
    void refresh();
    void showParts();
    void showProblems();
    void addPart();
    void addPartOn(std::size_t position);

    JobDocument* document_;
    QWidget* suggestions_;
    /// One table has no suggestions, and starts with this instead.
    FieldBox* firstField_;
    QBoxLayout* partsLayout_;
    std::vector<KeyPartEditor*> parts_;
    QPushButton* addPart_;
    MessageView* problems_;
};

} // namespace interfile
