#![no_main]

const GAMES: [&str; 4] = ["forest", "nim", "silver-dollar header=yes", "welter header=no"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sprague_fuzz::read_file(GAMES[bytes.len() % GAMES.len()], bytes);
});
