#pragma once

#include "ui/widgets/table/table_view.h"

class QLabel;
class QStackedLayout;
class QToolButton;

namespace interfile {

class EncodingChooser;
class TableMessages;

/// What reading a table gives: its errors and notes above its rows, or above a choice of encodings where decoding
/// failed.
class TableContents : public QWidget {
    Q_OBJECT

public:
    /// What a run would do at a bad row.
    enum class BadRows { Stop, SetAside, NotDecidedHere };

    explicit TableContents(QWidget* parent = nullptr);

    /// With neither a table nor a failure, it is being opened. Of gathered files, `spec` is that of the one that
    /// failed.
    void showTable(const TableSpec& spec, SharedTable table, const Failure* failure, BadRows badRows);

    /// For gathered files, whose messages each keep the name of theirs.
    void setNamesFiles(bool names) { namesFiles_ = names; }

    TableView* view() const { return view_; }
    /// Counts the messages, and shows or hides them. It is for the owner to lay out.
    QToolButton* messagesToggle() const { return toggle_; }
    /// "1,204 rows · UTF-8, comma".
    QString factsInWords() const;

signals:
    void factsChanged();
    void fixChosen(const interfile::Fix& fix, const interfile::Place& place);
    void encodingChosen(const QString& name, const interfile::Place& place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Failure* failure() const;
    void showReading();
    void showBody();
    void showMessages();

    bool namesFiles_ = false;
    TableSpec spec_;
    SharedTable table_;
    std::optional<Failure> openingFailure_;
    BadRows badRows_ = BadRows::Stop;
    QToolButton* toggle_;
    TableMessages* messages_;
    QLabel* placeholder_;
    EncodingChooser* encodings_;
    TableView* view_;
    QStackedLayout* body_;
};

/// The name of the table's file or folder.
QString nameOf(const TableSpec& spec);

} // namespace interfile
