#include "core/index/segment_survey.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/index/key_identity.h"
#include "core/sort/order_check.h"

namespace interfile {
namespace {

constexpr std::size_t mostObstacles = 10;

class Surveyor {
public:
    Surveyor(const Table& folder, const KeyField& field, const Context& context)
        : folder_(folder), key_{field}, context_(context), encoder_(key_) {
        survey_.manifest = {field.field.name, field.options.words(), collationVersionOf(field.options)};
        for (std::size_t position = 0; position < folder.info.fields.size(); ++position) {
            for (const FieldType type : {FieldType::Number, FieldType::Date})
                survey_.manifest.formats.claim(position, folder.info.fields[position], type);
        }
    }

    SegmentSurvey survey() && {
        std::vector<Segment>& segments = survey_.manifest.segments;
        for (const auto& file : folder_.files)
            segments.push_back(measure({.info = folder_.info, .files = {file}, .stages = folder_.stages}));
        for (const auto& [one, other] : overlapsIn(segments))
            addObstacle(overlapMessage(segments[one], segments[other]));
        return std::move(survey_);
    }

private:
    Segment measure(const Table& file) {
        Segment segment{.file = file.files.front()->info().place.table};
        TableReader reader(file, {context_.resources.batchBytes(), context_.stop});
        OrderCheck order(file, key_, 1, context_.stop);
        StringColumn keys;
        for (RowBatch rows; reader.read(rows);) {
            encoder_.encode(rows, keys);
            for (const BadRow& row : rows.findings.badRows)
                addObstacle(row.reason);
            stopAtQuestions(rows);
            order.check(rows, keys);
            survey_.manifest.formats.test(rows);
            extend(segment, rows, keys);
            context_.progress->advance(rows.findings.work, rows.size());
        }
        for (Message message : order.messages()) {
            std::erase(message.fixes, Fix{Fix::Action::Presort});
            message.text += QObject::tr(" Each segment must be sorted.");
            addObstacle(message);
        }
        segment.hasOtherLines =
            reader.counts().skipped > file.files.front()->skippedLines() || !reader.counts().totalRows.empty();
        survey_.counts.read += reader.counts().read;
        survey_.counts.skipped += segment.skipped = reader.counts().skipped;
        survey_.counts.emptyLines += segment.emptyLines = reader.counts().emptyLines;
        std::ranges::copy(reader.notes(), std::back_inserter(survey_.notes));
        return segment;
    }

    void extend(Segment& segment, const RowBatch& rows, const StringColumn& keys) const {
        if (rows.size() == 0)
            return;
        std::size_t least = 0;
        std::size_t greatest = 0;
        segment.hasRepeats |= keys[0] == segment.last.encoded;
        for (std::size_t row = 1; row < keys.size(); ++row) {
            const int order = compareKeys(keys[row], keys[greatest]);
            segment.hasRepeats |= order == 0;
            if (order > 0)
                greatest = row;
            else if (keys[row] < keys[least])
                least = row;
        }
        const auto boundAt = [&](std::size_t row) {
            return Segment::Bound{std::string(keys[row]), rows.cellString(row, key_.front().position)};
        };
        if (segment.rows == 0 || keys[least] < segment.first.encoded)
            segment.first = boundAt(least);
        if (keys[greatest] > segment.last.encoded)
            segment.last = boundAt(greatest);
        segment.rows += static_cast<std::int64_t>(rows.size());
        segment.hasBlanks |= encoder_.countBlanks(keys) > 0;
    }

    Message overlapMessage(const Segment& one, const Segment& other) const {
        return {folder_.info.place.at(0, key_.front().field.name),
                QObject::tr("%1 (%2 to %3) and %4 (%5 to %6) overlap, and segments must not. Split the folder into "
                            "new segments.")
                    .arg(one.file, quoted(one.first.label), quoted(one.last.label), other.file,
                         quoted(other.first.label), quoted(other.last.label))};
    }

    void addObstacle(const Message& message) {
        if (survey_.obstacles.size() < mostObstacles)
            survey_.obstacles.push_back(message);
    }

    const Table& folder_;
    Key key_;
    const Context& context_;
    KeyEncoder encoder_;
    SegmentSurvey survey_;
};

} // namespace

SegmentSurvey surveySegments(const Table& folder, const KeyField& field, const Context& context) {
    return Surveyor(folder, field, context).survey();
}

std::vector<std::size_t> inKeyOrder(const std::vector<Segment>& segments) {
    std::vector<std::size_t> order;
    for (std::size_t position = 0; position < segments.size(); ++position) {
        if (segments[position].rows > 0)
            order.push_back(position);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t at) -> std::string_view { return segments[at].first.encoded; });
    return order;
}

std::vector<std::pair<std::size_t, std::size_t>> overlapsIn(const std::vector<Segment>& segments) {
    std::vector<std::pair<std::size_t, std::size_t>> overlaps;
    std::optional<std::size_t> farthest;
    for (const std::size_t at : inKeyOrder(segments)) {
        if (farthest && segments[at].first.encoded <= segments[*farthest].last.encoded)
            overlaps.emplace_back(*farthest, at);
        if (!farthest || segments[at].last.encoded > segments[*farthest].last.encoded)
            farthest = at;
    }
    return overlaps;
}

} // namespace interfile
