#pragma once

// Reading .fbs files with FlatBuffers' own parser.

#include <set>
#include <string>
#include <vector>

#include "tests/released/releases.hpp"

namespace pacman::test::released {

/// A line for each thing in a folder of schemas that a program built from them relies on. Later
/// schemas must give all the same lines, and may give more.
[[nodiscard]] std::set<std::string> schema_promises(const path& folder);

[[nodiscard]] std::vector<std::string> union_members(const path& schema, const std::string& name);

/// Today's schemas as a later version might have them: every table has gained the text field
/// `later`, and every union the member `Later`.
class LaterSchemas {
public:
    LaterSchemas();

    [[nodiscard]] const path& folder() const { return folder_.path; }
    /// The table `root` of that schema, from FlatBuffers' form of JSON.
    [[nodiscard]] Bytes encode(const char* schema, const std::string& root,
                               const std::string& json) const;

private:
    TemporaryFolder folder_;
};

[[nodiscard]] const LaterSchemas& later_schemas();

}  // namespace pacman::test::released
