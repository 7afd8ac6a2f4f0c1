#include "core/formats/trino/new_table.h"

#include "core/base/wording.h"
#include "core/formats/trino/catalog.h"
#include "core/formats/trino/sql_text.h"
#include "core/formats/trino/statement.h"

#include <QUuid>

namespace interfile::trino {
namespace {

/// In characters. A cluster takes a million in a statement, and plans long ones slowly.
constexpr qsizetype insertLength = 200'000;

} // namespace

NewTable::NewTable(const ServerAddress& address, Fields fields, IfExists ifExists, const Context& context)
    : address_(address), fields_(std::move(fields)), ifExists_(ifExists), context_(context), draft_(sibling("draft")),
      // A program that is being stopped waits for work in this phase, and so for the draft to be dropped.
      onStop_(context.stop, [progress = context.progress] { progress->phase = Phase::Saving; }) {
    if (!findTable(address, context.stop))
        return;
    if (ifExists == IfExists::Refuse)
        throw existingTableFailure(address);
    if (const QStringList grantees = granteesOf(address, context.stop); !grantees.isEmpty())
        throw guardedTableFailure(address, QObject::tr("%1 would lose the rights to it").arg(grantees.join(", ")));
}

NewTable::~NewTable() {
    // On a cluster that is out of reach the draft stays, under a name that says what it is.
    if (mayHaveDraft_)
        attempt([this] { return change("DROP TABLE IF EXISTS " + draft_), true; });
}

void NewTable::write(std::string_view rows) {
    Bytes scratch;
    while (!rows.empty()) {
        QStringList values;
        while (values.size() < std::ssize(fields_)) {
            const std::string_view cell = cellText(takeStoredCell(rows), scratch);
            values << (cell.empty() ? "NULL" : literal(toQString(cell)));
        }
        heldRows_ += sql(heldRows_.isEmpty() ? "ROW(%1)" : ",\nROW(%1)", values.join(", "));
        if (heldRows_.size() >= insertLength)
            insertHeldRows();
    }
}

void NewTable::finish() {
    insertHeldRows();
}

void NewTable::insertHeldRows() {
    const Context unreported{.stop = context_.stop};
    if (!std::exchange(mayHaveDraft_, true)) {
        QStringList columns;
        for (const Field& field : fields_)
            columns << identifier(field.name) + " varchar";
        execute(address_, sql("CREATE TABLE %1 (%2)", draft_, columns.join(", ")), Effect::Writes, unreported);
    }
    if (!heldRows_.isEmpty())
        execute(address_, sql("INSERT INTO %1 VALUES\n%2", draft_, std::exchange(heldRows_, {})), Effect::Writes,
                unreported);
}

void NewTable::fillWith(const QString& query, const ServerAddress& session) {
    mayHaveDraft_ = true;
    execute(session, sql("CREATE TABLE %1 AS\n%2", draft_, query), Effect::Writes, context_);
    const auto columnsIn = [&](const QString& select) {
        ServerAddress address = session;
        address.query = select;
        return columnsOf(address, context_.stop);
    };
    const std::vector<Column> given = columnsIn(query);
    const std::vector<Column> stored = columnsIn("SELECT * FROM " + draft_);
    for (std::size_t column = 0; column < given.size(); ++column)
        checkStored(given[column], stored.at(column).type);
}

/// A catalog takes the nearest type that it has, and rounds the values to it without a word.
void NewTable::checkStored(const Column& given, const Type& stored) {
    const Place place{.table = address_.table, .field = given.name};
    const QString text = QObject::tr("The catalog stores %1 as %2").arg(given.type.name, stored.name);
    if (!stored.holds(given.type)) {
        throw Failure(Failure::Kind::Data,
                      Message{place, text + QObject::tr(", which could change values."), {{Fix::Action::RunLocally}}});
    }
    if (stored.name != given.type.name && stored.kind != Type::Kind::Text)
        notes_.push_back({place, text + QObject::tr(", which keeps every value.")});
}

void NewTable::commit() {
    const auto rename = [this](const QString& from, const QString& to) {
        change(sql("ALTER TABLE %1 RENAME TO %2", from, to));
    };
    const QString name = relationOf(address_);
    const QString older =
        ifExists_ == IfExists::Replace && findTable(address_, context_.stop) ? sibling("replaced") : QString();
    if (!older.isEmpty())
        rename(name, older);
    try {
        rename(draft_, name);
    } catch (const Failure& failure) {
        if (older.isEmpty() || std::holds_alternative<bool>(attempt([&] { return rename(older, name), true; })))
            throw;
        throw serverFailure(
            address_, QObject::tr("%1 The older table is kept as %2.").arg(failure.messages().front().text, older));
    }
    // The older table now goes as a draft would.
    mayHaveDraft_ = !older.isEmpty();
    draft_ = older;
}

QString NewTable::sibling(const QString& purpose) const {
    ServerAddress other = address_;
    other.table = "interfile_" + purpose + '_' + QUuid::createUuid().toString(QUuid::Id128);
    return relationOf(other);
}

void NewTable::change(const QString& statement) const {
    execute(address_, statement, Effect::Writes, {});
}

} // namespace interfile::trino
