#pragma once

#include "core/formats/server/server.h"
#include "core/formats/trino/column.h"

#include <functional>

namespace interfile::trino {

/// Few of Trino's connectors have transactions, so a table is filled as a draft under another name, and renamed when it
/// is complete. It takes either rows from here, as text, or one query's.
class NewTable final : public NewServerTable {
public:
    NewTable(const ServerAddress& address, Fields fields, IfExists ifExists, const Context& context);
    ~NewTable() override;

    void write(std::string_view rows) override;
    void finish() override;
    /// In place of those two. The query's rows never leave the cluster. Its names are those of `session`'s schema.
    /// Refuses a type that the catalog would narrow.
    void fillWith(const QString& query, const ServerAddress& session);
    void commit() override;
    std::vector<Message> notes() const override { return notes_; }

    /// What a query calls the table until it is committed.
    const QString& draft() const { return draft_; }

private:
    void checkStored(const Column& given, const Type& stored);
    QString sibling(const QString& purpose) const;
    void insertHeldRows();
    /// Goes through whether or not the work has been stopped.
    void change(const QString& statement) const;

    ServerAddress address_;
    Fields fields_;
    IfExists ifExists_;
    Context context_;
    QString draft_;
    bool mayHaveDraft_ = false;
    /// As SQL.
    QString heldRows_;
    std::vector<Message> notes_;
    std::stop_callback<std::function<void()>> onStop_;
};

} // namespace interfile::trino
