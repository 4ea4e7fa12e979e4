#include <limits>

#include <fmt/format.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include "server/status/documents.hpp"

namespace pacman::server {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

MetricFamily gauge(const char* name, const char* help, double value) {
    ClientMetric metric;
    metric.gauge.value = value;
    return {fmt::format("pacman_{}", name), help, MetricType::Gauge, {metric}};
}

MetricFamily counter(const char* name, const char* help, std::uint64_t value) {
    ClientMetric metric;
    metric.counter.value = static_cast<double>(value);
    return {fmt::format("pacman_{}_total", name), help, MetricType::Counter, {metric}};
}

MetricFamily tick_histogram(const TickTimes& times) {
    ClientMetric metric;
    metric.histogram.sample_count = times.count;
    metric.histogram.sample_sum = times.sum_seconds;
    for (std::size_t i = 0; i < times.within.size(); ++i) {
        metric.histogram.bucket.push_back({times.within.at(i), TickTimes::bounds_seconds.at(i)});
    }
    metric.histogram.bucket.push_back({times.count, std::numeric_limits<double>::infinity()});
    return {"pacman_tick_seconds",
            "Work in one tick, all rooms together",
            MetricType::Histogram,
            {metric}};
}

}  // namespace

std::string metrics_text(const Report& report) {
    const TransportCounters& traffic = report.traffic;
    const WebCounters& web = report.web;
    return prometheus::TextSerializer{}.Serialize({
        gauge("players", "People connected", report.all_players),
        gauge("rooms", "Rooms open", report.all_rooms),
        gauge("busy_ratio", "Share of the last second spent working", report.load.busy_share),
        gauge("overloaded", "1 while new rooms are refused", report.load.overloaded ? 1 : 0),
        gauge("draining", "1 while matches finish before a stop", report.draining ? 1 : 0),
        gauge("storing", "0 while results or bans cannot be written", report.is_storing ? 1 : 0),
        counter("ticks", "Ticks of all matches", report.ticks.ticks),
        counter("ticks_late", "Ticks run more than one tick late", report.ticks.late),
        tick_histogram(report.load.tick_times),
        counter("matches", "Matches begun", report.ticks.matches),
        counter("connections", "Connections made", traffic.connections),
        counter("handshakes", "Key exchanges begun", traffic.handshakes),
        counter("refusals", "Connections refused", traffic.refusals),
        counter("timeouts", "Connections that timed out", traffic.timeouts),
        counter("migrations", "Connections that changed address", traffic.migrations),
        counter("status_queries", "Status queries", traffic.status_queries),
        counter("received_datagrams", "Datagrams received", traffic.datagrams_in),
        counter("received_bytes", "Bytes received", traffic.bytes_in),
        counter("sent_datagrams", "Datagrams sent", traffic.datagrams_out),
        counter("sent_bytes", "Bytes sent", traffic.bytes_out),
        counter("rejected_datagrams", "Junk, forgeries and replays", traffic.rejected),
        counter("limited_datagrams", "Datagrams over a rate limit", traffic.rate_limited),
        counter("kernel_drops", "Datagrams lost to a full socket buffer", report.kernel_drops),
        counter("send_failures", "Datagrams that the system would not send", report.send_failures),
        gauge("websockets", "WebSockets that carry a game connection",
              static_cast<double>(web.players)),
        gauge("web_visitors", "Other TCP connections to the game's port",
              static_cast<double>(web.visitors)),
        counter("web_requests", "HTTP requests to the game's port", web.requests),
        counter("web_foreign_origins", "Requests refused for their origin", web.foreign_origins),
        counter("web_over_limit", "TCP connections refused or displaced", web.over_limit),
        counter("web_timeouts", "TCP connections closed for being idle or slow", web.timeouts),
        counter("web_dropped_datagrams", "Lost to a WebSocket's queue or rate", web.dropped),
        counter("store_failures", "Writes to the store that failed", report.failed_writes),
    });
}

}  // namespace pacman::server
