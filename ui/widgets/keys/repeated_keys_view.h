#pragma once

#include <QWidget>

class QLabel;
class QTableWidget;

namespace interfile {

class JobDocument;

/// The keys that are on the most rows, and what the job's operation makes of them.
class RepeatedKeysView : public QWidget {
    Q_OBJECT

public:
    explicit RepeatedKeysView(const JobDocument* document, QWidget* parent = nullptr);

private:
    void showCensus();
    QString effectInWords() const;

    const JobDocument* document_;
    QLabel* effect_;
    QTableWidget* keys_;
};

} // namespace interfile
