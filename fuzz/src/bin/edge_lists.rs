#![no_main]

const GAMES: [&str; 4] =
    ["hackenbush", "graph start=0", "hackenbush header=yes", "hackenbush ground=a header=no"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sprague_fuzz::read_file(GAMES[bytes.len() % GAMES.len()], bytes);
});
