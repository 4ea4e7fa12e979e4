#include "server/store/sqlite.hpp"

#include <utility>

#include <sqlite3.h>

namespace pacman::server::sql {
namespace {

/// How long to wait for another server that shares the file.
constexpr int busy_timeout_ms = 3000;

int bind_value(sqlite3_stmt* statement, int index, const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return sqlite3_bind_int64(statement, index, *number);
    }
    const auto text = std::get<std::string_view>(value);
    // A null pointer would be bound as NULL. The null destructor is SQLITE_STATIC.
    return sqlite3_bind_text(statement, index, text.empty() ? "" : text.data(),
                             static_cast<int>(text.size()), nullptr);
}

}  // namespace

std::int64_t Row::number(int column) const {
    return sqlite3_column_int64(statement, column);
}

std::string Row::text(int column) const {
    const unsigned char* text = sqlite3_column_text(statement, column);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

Connection::Connection(std::filesystem::path path)
    : path_(std::move(path)), handle_(nullptr, sqlite3_close) {
    sqlite3* handle = nullptr;
    const int code = sqlite3_open(path_.c_str(), &handle);
    handle_.reset(handle);
    check(code);
    sqlite3_busy_timeout(handle, busy_timeout_ms);
    // A later version may keep a write-ahead log, which closing would otherwise fold into its file.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // The rollback journal keeps the store in one file, which a read-only folder can still serve.
    // It commits by deleting the journal, and only EXTRA makes that outlast a power cut.
    run("PRAGMA synchronous = EXTRA");
}

void Connection::run(const char* statement, std::initializer_list<Value> values,
                     const std::function<void(const Row&)>& each_row) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), statement, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner{prepared, sqlite3_finalize};
    int index = 0;
    for (const Value& value : values) check(bind_value(prepared, ++index, value));
    int code = SQLITE_OK;
    while ((code = sqlite3_step(prepared)) == SQLITE_ROW) {
        if (each_row) each_row(Row{prepared});
    }
    check(code);
}

std::int64_t Connection::number(const char* statement) {
    std::int64_t result = 0;
    run(statement, {}, [&](const Row& row) { result = row.number(0); });
    return result;
}

void Connection::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Connection::migrate(std::span<const char* const> steps) {
    const auto missing_steps = [&] {
        const auto version = static_cast<std::size_t>(number("PRAGMA user_version"));
        if (version <= steps.size()) return steps.subspan(version);
        throw UserError{path_.string() + " is from a newer version (schema " +
                        std::to_string(version) + ", and this one knows " +
                        std::to_string(steps.size()) +
                        "): update pacman-server, or choose another --data-dir"};
    };
    if (missing_steps().empty()) return;
    transaction([&] {
        // Asked again under the lock, since another server may have got there first.
        for (const char* step : missing_steps()) {
            check(sqlite3_exec(handle_.get(), step, nullptr, nullptr, nullptr));
        }
        run(("PRAGMA user_version = " + std::to_string(steps.size())).c_str());
    });
}

void Connection::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_DONE) return;
    const std::string cause = path_.string() + " (" + sqlite3_errmsg(handle_.get()) + ")";
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
        throw UserError{"cannot read " + cause +
                        ": restore it from a backup, or move it away to start afresh"};
    }
    const char* remedy = code == SQLITE_BUSY ? "close the program that has locked it"
                                             : "check the folder's permissions and free space";
    throw Unavailable{"cannot use " + cause + ": " + remedy};
}

}  // namespace pacman::server::sql
