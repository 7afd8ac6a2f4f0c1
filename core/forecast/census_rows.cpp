#include "core/forecast/census_rows.h"

#include "core/forecast/meeting.h"
#include "core/formats/open_writer.h"
#include "core/plan/opening.h"

namespace interfile {
namespace {

/// Writes one side's rows of one fate.
class RowPicker final : public MatchSink {
public:
    RowPicker(Side side, Fate fate, RowOutput& output) : side_(side), fate_(fate), output_(output) {}

    void pair(std::string_view primary, std::string_view /*secondary*/, bool /*isFirstPartner*/) override {
        take(Side::Primary, Fate::Matched, primary);
    }
    void primaryAlone(std::string_view row) override { take(Side::Primary, Fate::Unmatched, row); }
    void settleSecondary(std::string_view row, Fate fate) override {
        take(Side::Secondary, fate == Fate::Unmatched ? fate : Fate::Matched, row);
    }

private:
    void take(Side side, Fate fate, std::string_view row) {
        if (side == side_ && fate == fate_)
            output_.add(row);
    }

    Side side_;
    Fate fate_;
    RowOutput& output_;
};

} // namespace

void writeCensusRows(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys, Side side,
                     Fate fate, const QString& path, const Context& context, const SharedAliases& aliases) {
    const Fields& fields = tables[side]->info.fields;
    Meeting meeting{step, tables, keys, {}, aliases};
    meeting.fields[side] = firstFields(fields.size());
    MatchPolicy policy = meeting.policy();
    policy.reportsSecondary.fill(side == Side::Secondary);

    const auto file = context.files->createOutput(path, IfExists::Replace, tableFilesOf(step, *context.files));
    const auto writer = openWriter({}, *file, fields, {}, context);
    RowOutput output(*writer, context.resources);
    RowPicker picker(side, fate, output);
    meeting.hold(policy, picker, context);
    output.finish();
    file->flush();
    file->commit();
}

} // namespace interfile
