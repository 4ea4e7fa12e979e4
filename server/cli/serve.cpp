#include "server/cli/serve.hpp"

#include <csignal>

#include "server/host/server.hpp"

namespace pacman::server {

void serve(Settings settings) {
    std::signal(SIGPIPE, SIG_IGN);
    const Log log = settings.host.log = console_log(settings.log_level, settings.log_format);
    for (const std::string& warning : settings.warnings) log.warning(warning);
    Server server{settings.host};
    server.loop().on_stop_signal([&] {
        const bool at_once = settings.drain.count() == 0 || server.game().is_draining();
        at_once ? server.loop().stop() : server.drain(settings.drain);
    });
    server.run();
}

}  // namespace pacman::server
