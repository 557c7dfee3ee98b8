#![no_main]

use std::ops::ControlFlow;
use std::time::Duration;

use sprague_engine::Sequencer;
use sprague_fuzz::{accepted, file};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let run = |checkpoint: Option<&std::path::Path>| {
        let mut sequencer = Sequencer::default();
        (sequencer.to, sequencer.checkpoint) = (Some(600), checkpoint.map(Into::into));
        (sequencer.time_limit, sequencer.memory_limit) = (Duration::from_secs(1), 64 << 20);
        accepted(sequencer.run("officers", |_| ControlFlow::Continue(())))
            .map(|sequence| Vec::from_iter(sequence.values()))
    };
    // With a true checksum, the fuzzer gets past it.
    for bytes in [content, &[content, &crc32fast::hash(content).to_le_bytes()].concat()] {
        let file = file(bytes);
        match run(Some(file.path())) {
            Some(values) => assert_eq!(Some(values), run(None)),
            None => {
                assert_eq!(std::fs::read(&file).unwrap(), bytes, "a refused file is left alone")
            }
        }
    }
});
