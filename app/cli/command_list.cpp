#include "app/cli/call.h"
#include "core/operations/operations.h"

namespace interfile::cli {

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        using enum Option::Group;
        using Kind = Request::Kind;
        std::vector<Command> list;
        for (const AnyOperation& operation : allOperations()) {
            const Wording wording = operation->wording();
            list.push_back({wording.name, Kind::Run, operation, wording.purpose, wording.example});
        }
        const AnyOperation two = operationNamed("merge");
        const AnyOperation one = operationNamed("export");
        const AnyOperation keyed = operationNamed("sort");
        // clang-format off
        list.insert(list.end(), {
            {"run", Kind::Run, two, QObject::tr("Run a saved job"),
             "monthly.interfile --secondary april.csv -o april-merged.csv",
             {Structure, Reading, Writing, Evidence, Resources},
             {"primary", "secondary", "table", "step", "accept", "presort", "duplicates", "decisions", "accept-likely"}},
            {"compare", Kind::Compare, two, QObject::tr("Show two structures side by side, with fixes"),
             "north.csv south.csv", {Structure, Reading, Conversions, Resources}, {"key", "json"}},
            {"inspect", Kind::Inspect, one, QObject::tr("Show how a table is read, with its fields, types and counts"),
             "ledger.csv --json", {Structure, Reading, Conversions, Resources}, {"json"}},
            {"profile", Kind::Profile, one, QObject::tr("Show each field's blanks, distinct values, range and the values that do not fit"),
             "ledger.csv", {Structure, Reading, Conversions, Scope, Resources}, {"json"}},
            {"layout", Kind::Layout, one, QObject::tr("Suggest a layout for a file of fixed width"),
             "payroll.txt -o layout.csv", {Resources}, {"encoding", "skip", "output", "force"}},
            {"check", Kind::Check, keyed, QObject::tr("Check a table's order, and list the first ten rows that break it"),
             "ledger.csv --key Date:date", {Structure, Reading, Conversions, Scope, Resources}, {"key", "json"}},
            {"index", Kind::Index, keyed,
             QObject::tr("Index a file, or check a folder of segments and write its manifest"),
             "ledger.csv --key Invoice", {Reading, Resources}, {"key"}},
            {"segment", Kind::Segment, keyed,
             QObject::tr("Split a table into sorted files, so that a look-up reads only those that it needs"),
             "vendors.csv --key Vendor --rows 100000 -o vendors",
             {Structure, Reading, Conversions, Scope, Resources}, {"key", "output", "rows", "force", "rejects"}},
            {"tables", Kind::Tables, one, QObject::tr("List the tables on a server, as addresses"),
             "postgresql://ann@localhost/books", {Resources}, {"json"}},
        });
        // clang-format on
        return list;
    }();
    return all;
}

} // namespace interfile::cli
