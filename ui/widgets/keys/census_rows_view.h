#pragma once

#include "ui/document/job_document.h"
#include "ui/widgets/keys/match_chart.h"

class QPushButton;

namespace interfile {

class StatusLine;
class TableView;

/// The rows behind a bar of the MatchChart. They are written to a temporary file in the background, and shown from
/// there; and again for each new forecast, while the view is in sight.
class CensusRowsView : public QWidget {
    Q_OBJECT

public:
    explicit CensusRowsView(const JobDocument* document, QWidget* parent = nullptr);

    void showGroup(RowGroup group);
    void allowExport(bool isAllowed);
    TableView* view() const { return view_; }
    /// Usable while there are rows. It is for the owner to lay out.
    QPushButton* exportButton() const { return export_; }

signals:
    /// `rows` keeps its CSV file for as long as it is held.
    void exportRequested(const interfile::SharedTable& rows, interfile::RowGroup group);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Request = std::tuple<Stage, RowGroup, SharedAliases>;

    static SharedTable gather(const Request& request, const Context& context);
    void showRows();

    const JobDocument* document_;
    RowGroup group_ = MatchChart::groups.front();
    bool mayExport_ = true;
    QPushButton* export_;
    StatusLine* status_;
    TableView* view_;
    SharedTable rows_;
    Derived<Request, SharedTable> gathered_{Priority::Foresight, gather, [this] { showRows(); }};
};

} // namespace interfile
