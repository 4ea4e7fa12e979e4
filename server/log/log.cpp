#include "server/log/log.hpp"

#include <memory>
#include <string>

#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "protocol/messages/text.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_waiting_lines = 1024;
constexpr std::size_t max_line_characters = 1000;

constexpr std::array spdlog_levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};

/// Tidy text has no control characters, which leaves these two.
std::string json_escaped(std::string_view tidy) {
    std::string escaped;
    for (const char c : tidy) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return escaped;
}

}  // namespace

Log console_log(LogLevel least, LogFormat format) {
    const bool json = format == LogFormat::Json;
    const auto thread = std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1);
    const auto logger = std::make_shared<spdlog::async_logger>(
        "server", std::make_shared<spdlog::sinks::stderr_sink_mt>(), thread,
        spdlog::async_overflow_policy::overrun_oldest);
    logger->set_pattern(
        json ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":"%v"})" : "%Y-%m-%d %T %l: %v",
        json ? spdlog::pattern_time_type::utc : spdlog::pattern_time_type::local);
    // The logger's own hold on its thread is a weak one.
    return {[thread, logger, least, json](LogLevel level, std::string_view line) {
        if (level < least) return;
        const std::string tidy = tidy_text(line, max_line_characters);
        const std::string text = json ? json_escaped(tidy) : tidy;
        logger->log(spdlog_levels.at(static_cast<std::size_t>(level)), spdlog::string_view_t{text});
    }};
}

}  // namespace pacman::server
