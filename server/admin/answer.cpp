#include "server/admin/answer.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/base/utf8.hpp"
#include "common/base/words.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/text.hpp"
#include "server/admin/json_text.hpp"

namespace pacman::server {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& cell) {
    if (cell.is_string()) return tidy_text(cell.get<std::string>(), max_chat_characters);
    return cell.is_null() ? "-" : cell.dump();
}

}  // namespace

AdminAnswer action_answer(const std::string& sentence) {
    return {.text = sentence, .json = json_text(Json{{"message", sentence}}), .is_action = true};
}

AdminAnswer table_answer(const std::vector<std::string>& columns, const AdminRows& rows,
                         std::string_view when_empty) {
    Json list = Json::array();
    if (rows.empty()) return {std::string(when_empty), json_text(list)};
    std::vector<std::string> lines(rows.size() + 1);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::vector<std::string> cells{columns[column]};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            Json& cell = list[row][columns[column]];
            std::visit([&](const auto& value) { cell = value; }, rows[row].at(column));
            cells.push_back(text_of(cell));
        }
        const std::size_t width = characters_in(std::ranges::max(cells, {}, characters_in)) + 2;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            lines[i].append(cells[i]).append(width - characters_in(cells[i]), ' ');
        }
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return {joined(lines, "\n"), json_text(list)};
}

}  // namespace pacman::server
