#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in ["cram", "clobber", "toads-and-frogs"] {
        sprague_fuzz::read_file(game, bytes);
    }
});
