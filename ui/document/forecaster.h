#pragma once

#include "core/forecast/forecast.h"
#include "ui/tasks/task.h"

#include <QTimer>

namespace interfile {

class JobDocument;

/// Keeps the forecast of a document's job, and makes it again in the background when it could differ. It is
/// never seen stale: it is empty until the new one is there.
class Forecaster : public QObject {
    Q_OBJECT

public:
    /// All that a forecast depends on.
    struct Request {
        /// Without its presorts, its lists and the name of a text file, which change no count.
        Job job;
        PerSide<SharedTable> tables;

        bool operator==(const Request&) const = default;
    };

    explicit Forecaster(JobDocument* document, QObject* parent = nullptr);

    /// Empty while the job lacks a table or a usable key.
    const std::optional<Request>& request() const { return request_; }

    // Each of these is null until it is known, and lasts until the next edit.
    const Forecast* forecast() const { return forecast_ ? &*forecast_ : nullptr; }
    const KeyCensus* census() const { return forecast_ && forecast_->census ? &*forecast_->census : nullptr; }
    /// What the run will do, or why it would stop.
    const Summary* summary() const { return forecast_ ? std::get_if<Summary>(&forecast_->outcome) : nullptr; }
    const Failure* failure() const { return forecast_ ? std::get_if<Failure>(&forecast_->outcome) : nullptr; }

    /// Leaves the machine to a run. A forecast that is under way starts again afterwards.
    void setPaused(bool isPaused);
    bool isPaused() const { return isPaused_; }

signals:
    void changed();

private:
    void followDocument();
    void schedule();
    void start();

    JobDocument* document_;
    std::optional<Request> request_;
    std::optional<Forecast> forecast_;
    bool isPaused_ = false;
    QTimer delay_;
    Task task_;
};

} // namespace interfile
