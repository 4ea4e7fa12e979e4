pacman_test(transport-tests SHARED FOLDERS tests/protocol/transport
  LINKS pacman_transport pacman_allocations)
pacman_test(messages-tests FOLDERS tests/protocol/messages
  LINKS pacman_protocol flatbuffers::flatbuffers)
pacman_test(replay-tests FOLDERS tests/protocol/replay tests/protocol/replay_files
  LINKS pacman_replay_files pacman_system pacman_allocations)
pacman_test(net-tests FOLDERS tests/protocol/net LINKS pacman_net)
add_test(NAME net-tests-namespace COMMAND net-tests [namespace])
set_tests_properties(net-tests-namespace PROPERTIES LABELS unit SKIP_REGULAR_EXPRESSION "skipped:")

# Stored replays must outlive the wire, so their code may use none of its schemas or codecs.
add_test(NAME replay-uses-no-wire COMMAND ${CMAKE_NM} -C $<TARGET_FILE:pacman_replay>)
set_tests_properties(replay-uses-no-wire PROPERTIES LABELS unit
  PASS_REGULAR_EXPRESSION "replay_v1::decode_snapshots"
  FAIL_REGULAR_EXPRESSION
    "pacman::(wire::|SnapshotWriter|read_snapshot|read_news|read_notice|write_notice|carried_forward|game_of)")
