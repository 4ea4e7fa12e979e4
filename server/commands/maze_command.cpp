#include "server/commands/maze_command.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <limits>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/base/spelling.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/maze/layout_tiles.hpp"
#include "common/maze/text/writer.hpp"
#include "common/modes/maze_fit.hpp"
#include "common/system/files.hpp"
#include "common/system/maze_file.hpp"
#include "protocol/transport/entropy.hpp"
#include "server/admin/json_text.hpp"
#include "server/settings/values.hpp"

namespace pacman::server {
namespace {

void print_maze_warnings(std::string_view path, const LoadedMaze& loaded) {
    for (const std::string& warning : loaded.warnings) {
        std::cerr << "warning: " << path << ": " << warning << '\n';
    }
}

LoadedMaze load_with_flags(std::string_view path, const MazeFlags& flags) {
    return load_maze(path,
                     Reading{flags.format, flags.legend ? parse_legend(*flags.legend) : Legend{}});
}

void print_or_save(const std::string& text, const MazeFlags& flags) {
    if (!flags.output) {
        std::cout << text;
        return;
    }
    // Saving replaces what is there, which must not happen to /dev/null.
    std::error_code ignored;
    const auto status = std::filesystem::status(*flags.output, ignored);
    if (flags.output->empty() || (exists(status) && !is_regular_file(status))) {
        throw UserError(fmt::format(
            "--output \"{}\" is not an ordinary file; name one, or leave it out to print",
            *flags.output));
    }
    write_file_atomically(*flags.output, text);
}

std::uint32_t parse_maze_seed(std::string_view text) {
    try {
        return static_cast<std::uint32_t>(
            parse_number(text, 0, std::numeric_limits<std::uint32_t>::max()));
    } catch (const UserError& error) {
        throw UserError{fmt::format("--seed: {}", error.what())};
    }
}

MazeSize parse_maze_size(std::string_view text) {
    constexpr MazeSize least = min_generated_size;
    constexpr MazeSize most = max_generated_size;
    const std::size_t cross = text.find_first_of("xX");
    const std::string_view height = cross == std::string_view::npos ? "" : text.substr(cross + 1);
    try {
        return {static_cast<int>(parse_number(text.substr(0, cross), least.width, most.width)),
                static_cast<int>(parse_number(height, least.height, most.height))};
    } catch (const UserError&) {
        throw UserError{
            fmt::format("--size: {} is not valid; give WIDTHxHEIGHT, from {}x{} to {}x{}",
                        in_quotes(text), least.width, least.height, most.width, most.height)};
    }
}

}  // namespace

void check_maze(std::string_view path, const MazeFlags& flags, bool json) {
    if (std::error_code ignored;
        flags.output && std::filesystem::equivalent(path, *flags.output, ignored)) {
        throw UserError("--output would replace the maze with its report; name another file");
    }
    const LoadedMaze loaded = load_with_flags(path, flags);
    const Layout& layout = loaded.maze->layout();
    const auto dots = std::ranges::count(layout.cells, Cell::Dot);
    const auto energizers = std::ranges::count(layout.cells, Cell::Energizer);
    const auto ghost_marks = std::ranges::count_if(layout.marks, is_ghost, &Mark::kind);
    const auto modes = modes_that_suit(*loaded.maze);
    if (json) {
        const nlohmann::json report{{"name", layout.name},
                                    {"format", loaded.format},
                                    {"width", layout.width},
                                    {"height", layout.height},
                                    {"dots", dots},
                                    {"energizers", energizers},
                                    {"ghost_spawns", ghost_marks},
                                    {"modes", modes},
                                    {"warnings", loaded.warnings}};
        return print_or_save(json_text(report), flags);
    }
    print_maze_warnings(path, loaded);
    print_or_save(
        fmt::format("{} can be played\n"
                    "  name          {}\n"
                    "  format        {}\n"
                    "  size          {}x{}\n"
                    "  dots          {}\n"
                    "  energizers    {}\n"
                    "  ghost starts  {}\n"
                    "  ghost house   {}\n"
                    "  for --mode    {}\n",
                    path, layout.name, loaded.format, layout.width, layout.height, dots, energizers,
                    ghost_marks, loaded.maze->has_house() ? "yes" : "no", fmt::join(modes, " ")),
        flags);
}

void convert_maze(std::string_view path, const MazeFlags& flags) {
    const LoadedMaze loaded = load_with_flags(path, flags);
    print_maze_warnings(path, loaded);
    print_or_save(write_maze(*loaded.maze, loaded.mode), flags);
}

void print_generated_maze(const MazeFlags& flags) {
    const std::uint32_t seed = flags.seed ? parse_maze_seed(*flags.seed)
                                          : static_cast<std::uint32_t>(system_entropy().number());
    const MazeSize size = flags.size ? parse_maze_size(*flags.size) : MazeSize{};
    print_or_save(write_maze(generate_maze(seed, size)), flags);
}

}  // namespace pacman::server
