#include "ui/document/forecaster.h"

#include "core/cluster/cluster.h"
#include "core/formats/open_writer.h"
#include "ui/document/job_document.h"

namespace interfile {
namespace {

/// Lets a burst of edits end before the tables are read for it.
constexpr std::chrono::milliseconds settlingTime(120);

std::optional<Forecaster::Request> forecastRequestOf(const JobDocument& document) {
    const Plan* plan = document.plan();
    if (!plan || plan->keys.primary.empty() || plan->keys.secondary.empty() || cluster::staysOnCluster(document.job()))
        return {};
    Job job = document.job();
    job.presort = {true, true};
    if (!namesWorkbook(job.output.path))
        job.output.path = OutputSpec().path;
    job.changesPath.clear();
    job.unmatchedPaths = {};
    return Forecaster::Request{std::move(job), document.prepared().scoped};
}

} // namespace

Forecaster::Forecaster(JobDocument* document, QObject* parent) : QObject(parent), document_(document) {
    delay_.setSingleShot(true);
    delay_.setInterval(settlingTime);
    connect(&delay_, &QTimer::timeout, this, &Forecaster::start);
    connect(document, &JobDocument::planChanged, this, &Forecaster::followDocument);
    followDocument();
}

void Forecaster::setPaused(bool isPaused) {
    if (std::exchange(isPaused_, isPaused) != isPaused)
        schedule();
}

void Forecaster::followDocument() {
    std::optional<Request> request = forecastRequestOf(*document_);
    if (request == request_)
        return;
    request_ = std::move(request);
    forecast_.reset();
    schedule();
}

void Forecaster::schedule() {
    task_.abandon();
    delay_.stop();
    if (request_ && !forecast_ && !isPaused_)
        delay_.start();
    emit changed();
}

void Forecaster::start() {
    task_.start(
        [request = *request_](Context context) {
            context.resources = request.job.resources;
            return forecastJob(request.job, request.tables, context);
        },
        [this](Outcome<Forecast> outcome) {
            if (auto* forecast = std::get_if<Forecast>(&outcome))
                forecast_ = std::move(*forecast);
            else if (const auto* failure = std::get_if<Failure>(&outcome))
                forecast_ = Forecast{.outcome = *failure};
            emit changed();
        });
}

} // namespace interfile
