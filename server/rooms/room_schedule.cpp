#include "server/rooms/room_schedule.hpp"

#include <algorithm>

#include "server/rooms/prefetch.hpp"
#include "server/rooms/room.hpp"

namespace pacman::server {

int RoomSchedule::emptiest_slice() const {
    const auto size_of = [](const Slice& slice) { return slice.entries.size(); };
    return static_cast<int>(std::ranges::min_element(slices_, {}, size_of) - slices_.begin());
}

Time RoomSchedule::first_update(Time now) const {
    return start_of_slice(slices_per_tick + emptiest_slice(), now);
}

void RoomSchedule::add(Room& room) {
    Slice& slice = slices_[emptiest_slice()];
    slice.entries.push_back({&room, room.next_update()});
    slice.due = std::min(slice.due, room.next_update());
}

void RoomSchedule::remove(const Room& room) {
    for (Slice& slice : slices_) {
        if (std::erase_if(slice.entries, [&](const Entry& e) { return e.room == &room; }) == 0)
            continue;
        slice.due = Time::max();
        for (const Entry& entry : slice.entries) slice.due = std::min(slice.due, entry.due);
    }
}

void RoomSchedule::update(Time now) {
    while (true) {
        Slice& slice = *std::ranges::min_element(slices_, {}, &Slice::due);
        if (slice.due > now) return;
        slice.due = Time::max();
        std::vector<Entry>& entries = slice.entries;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            Entry& entry = entries[i];
            if (entry.due <= now) {
                if (i + 2 < entries.size()) prefetch_object(*entries[i + 2].room);
                if (i + 1 < entries.size()) entries[i + 1].room->prefetch();
                entry.room->update(now);
                entry.due = entry.room->next_update();
            }
            slice.due = std::min(slice.due, entry.due);
        }
    }
}

std::optional<Time> RoomSchedule::next_update() const {
    const Time due = std::ranges::min_element(slices_, {}, &Slice::due)->due;
    return due == Time::max() ? std::nullopt : std::optional{due};
}

}  // namespace pacman::server
